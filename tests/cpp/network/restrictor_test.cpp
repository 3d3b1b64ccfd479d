#include "network/switch_cases.hpp"
#include "support/layered.hpp"

#include <doctest/doctest.h>

#include <numeric>

namespace uat::test {

namespace {

constexpr std::uint64_t seeds = 1000;

/// Whether the model on a box allows for this value at a point, up to the reference's own rounding.
bool allows(const SurfaceModel& model, const Box& box, Point point, long double value) {
    const auto position = [](long double place, Interval side) {
        return side.is_point() ? 0 : (place - side.mid()) / side.radius();
    };
    const long double s = position(point.x, box.x);
    const long double t = position(point.y, box.y);
    long double polynomial = 0;
    for (int i = model.degree; i >= 0; --i) {
        long double in_t = 0;
        for (int j = model.degree - i; j >= 0; --j) {
            in_t = in_t * t + model.coefficients[SurfaceModel::term(i, j)];
        }
        polynomial = polynomial * s + in_t;
    }
    const long double slack =
        256 * std::numeric_limits<long double>::epsilon() * (1 + std::abs(value));
    const Interval range = model.range();
    return std::abs(value - polynomial) <= model.remainder + slack && range.lo - slack <= value &&
           value <= range.hi + slack;
}

/// A part of the box, often far smaller, that may keep one of its edges.
Box shrunk(Dice& dice, const Box& box) {
    const Point centre = random_point(dice, box);
    const double share = dice.pick({0.5, 0.5, 0.1, 1e-3});
    return {intersect(centre.x + plus_or_minus(share * box.x.width()), box.x),
            intersect(centre.y + plus_or_minus(share * box.y.width()), box.y)};
}

Box domain_for(const LayeredNetwork& network) {
    return {{-2, 2}, network.inputs == 2 ? Interval(-1, 3) : 0};
}

} // namespace

TEST_CASE("a network restricted again and again stays within its model, down to rounding") {
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const LayeredNetwork network = random_layers(dice, 1 + seed % 2, seed % 3 == 0 ? 10 : 3);
        Graph graph = graph_of(network);
        Restrictor restrictor;
        for (Box box = domain_for(network); box.x.width() > 1e-14; box = shrunk(dice, box)) {
            const int order = dice.pick({1, 2, 6, 6});
            restrictor.run(graph, box, {.order = order, .splits_lines = !dice.one_in(5)});
            const SurfaceModel model = restrictor.model();
            for (int k = 0; k < 2; ++k) {
                const Point point = random_point(dice, box);
                const long double value = precise_output(network, point);
                REQUIRE((!(std::abs(value) < 1e300) || allows(model, box, point, value)));
            }
            if (!restrictor.overflowed()) {
                graph = restrictor.graph();
            }
        }
    }
}

TEST_CASE("every point of a box falls under one of the cases of its switches") {
    constexpr std::array kinds{Activation::step, Activation::relu, Activation::leaky_relu,
                               Activation::relu, Activation::tanh};
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const LayeredNetwork network = random_layers(dice, 2, kinds);
        const Box box = shrunk(dice, domain_for(network));
        Restrictor restrictor;
        SwitchCases cases(restrictor, box, box, {});
        cases.run(graph_of(network));
        const Graph graph = restrictor.graph();
        if (!has_switch_to_follow(graph)) {
            continue;
        }
        const std::vector<SwitchCase> all = cases.follow(graph);
        for (int k = 0; k < 20; ++k) {
            const Point point = random_point(dice, box);
            const long double value = precise_output(network, point);
            REQUIRE(std::ranges::any_of(all, [&](const SwitchCase& one) {
                return allows(one.model, box, point, value) &&
                       std::abs(value) <= one.part.peak(one.model).ceiling + 1e-17L;
            }));
        }
    }
}

TEST_CASE("the peak on a part of a box is the largest value there") {
    const Box box{{1, 3}, {-1, 1}};
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        SurfaceModel model;
        model.degree = 2;
        model.enclosure = entire;
        std::generate_n(model.coefficients.begin(), 6, [&] { return dice.between(-1, 1); });
        std::array<Plane, 3> sides;
        BoxPart part(box);
        for (Plane& side : sides) {
            side = {0, dice.between(-1, 1), dice.between(-1, 1)};
            side.level = -side.at(random_point(dice, box));
            part = part.within(side);
        }
        const auto size_at = [&](Point p) { return std::abs(model.polynomial({p.x - 2, p.y})); };
        for (int k = 0; k < 50; ++k) {
            const Point p = random_point(dice, box);
            if (std::ranges::all_of(sides, [&](const Plane& side) { return side.at(p) >= 0; })) {
                REQUIRE_FALSE(part.empty());
                const auto [ceiling, place] = part.peak(model);
                REQUIRE(size_at(p) <= ceiling);
                REQUIRE(ceiling <= size_at(place) + 1e-3);
            }
        }
    }
}

TEST_CASE("a batch norm after each sum leaves a wide, deep network's model as tight as before") {
    constexpr std::size_t width = 128;
    Dice dice(1);
    LayeredNetwork plain{2};
    LayeredNetwork normed{2};
    for (std::size_t depth = 0, reads = 2; depth <= 8; ++depth, reads = width) {
        Layer layer{Activation::tanh, std::vector<double>(reads * width),
                    std::vector<double>(width)};
        for (double& weight : layer.weights) {
            weight = dice.between(-1, 1) / std::sqrt(reads);
        }
        plain.layers.push_back(layer);
        layer.activation = Activation::identity;
        normed.layers.push_back(layer);
        Layer norm{Activation::tanh, std::vector<double>(width, 1), layer.biases,
                   std::vector<std::uint32_t>(width)};
        std::iota(norm.sources.begin(), norm.sources.end(), 0U);
        normed.layers.push_back(norm);
    }
    const auto remainder = [&](LayeredNetwork network) {
        network.layers.push_back({Activation::identity, std::vector<double>(width, 1), {0}});
        Restrictor restrictor;
        restrictor.run(graph_of(network), {{0.1, 0.2}, {0.3, 0.4}});
        return restrictor.model().remainder;
    };
    CHECK(remainder(normed) < 1.5 * remainder(plain));
}

} // namespace uat::test
