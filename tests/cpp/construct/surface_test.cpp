#include "construct/methods.hpp"
#include "network/forward.hpp"
#include "network/knots.hpp"
#include "network/regions.hpp"
#include "proof/certify.hpp"
#include "support/dice.hpp"
#include "support/precision.hpp"
#include "support/reference.hpp"
#include "support/surfaces.hpp"

namespace uat {
namespace {

using test::about;
using test::around_origin;
using test::surface;
using test::unit_square;

Approximation built(const SurfaceTarget& target, const char* method, Request request) {
    return approximate_surface(target, method, request).finish();
}

Fault refusal(std::string_view text, const char* method, Request request) {
    return test::refusal_of([&] { built(surface(text, unit_square), method, request); });
}

LayeredNetwork& layers_of(Approximation& result) {
    return std::get<LayeredNetwork>(result.network);
}

double output_at(const LayeredNetwork& network, Point point) {
    double output = 0;
    forward(network, {&point.x, 1}, {&point.y, 1}, {&output, 1});
    return output;
}

bool is_tight(const Bound& bound) {
    return !bound.doubt && bound.upper <= 1.001 * bound.lower + 1e-12;
}

} // namespace

TEST_CASE("towers and tents have their known sizes and errors") {
    const Approximation steps = built(surface("x + y", unit_square), "towers", {.neurons = 142});
    CHECK(steps.neurons() == 120);
    CHECK(steps.error.lower == about(1.0 / 10, 1e-9));
    const Approximation planes = built(surface("x*y", unit_square), "tents", {.neurons = 160});
    CHECK(planes.neurons() == 160);
    CHECK(planes.error.lower == about(1.0 / 400, 1e-9));
    CHECK(is_tight(steps.error));
    CHECK(is_tight(planes.error));
}

TEST_CASE("towers and tents evaluate as their layers do, on the grid and off it") {
    for (const char* method : {"towers", "tents"}) {
        Approximation result =
            built(surface("sin(3x + y^2)", unit_square), method, {.neurons = 120});
        std::vector<double> xs{not_a_number, infinity};
        std::vector<double> ys{0.5, 0.5};
        for (int i = -4; i <= 24; ++i) {
            for (int j = -4; j <= 24; ++j) {
                xs.push_back(i / 20.0);
                ys.push_back(j / 20.0);
            }
        }
        std::vector<double> outputs(xs.size());
        Evaluator(layers_of(result)).evaluate(xs, ys, outputs);
        CHECK(std::isnan(outputs[0]));
        CHECK(std::isnan(outputs[1]));
        double furthest = 0;
        for (std::size_t k = 2; k < xs.size(); ++k) {
            furthest += std::abs(outputs[k] - output_at(layers_of(result), {xs[k], ys[k]}));
        }
        CHECK(furthest < 1e-11);
    }
}

TEST_CASE("a grid's regions are counted at once, and as a walk through its layers counts them") {
    for (const char* method : {"towers", "tents"}) {
        const Approximation small = built(test::egg_box(), method, {.neurons = 200});
        const auto& network = std::get<LayeredNetwork>(small.network);
        const auto [x, y] = test::egg_box().domain();
        for (const double cut : {0.0, 0.01, 0.05, 0.3}) {
            const Box domain({x.lo + cut * x.width(), x.hi}, {y.lo, y.hi - cut * y.width()});
            CHECK(regions(network, domain).finish() ==
                  count_regions(graph_of(network), domain).finish());
        }
    }
    const Approximation large = built(test::egg_box(), "tents", {.neurons = 200'000});
    CHECK(regions(std::get<LayeredNetwork>(large.network), test::egg_box().domain()).finish() ==
          2 * large.cells);
}

TEST_CASE("a kink or a jump that lies on the grid leaves no error") {
    for (const char* text : {"max(x, y)", "abs(x - 0.5) - abs(y - x)", "3"}) {
        CHECK(built(surface(text, unit_square), "tents", {.neurons = 160}).error.upper < 1e-12);
    }
    const auto stairs = surface("floor(x) - step(y - 1)", {{0, 2.5}, {0, 2.5}});
    CHECK(built(stairs, "towers", {.neurons = 35}).error.upper < 1e-12);
}

TEST_CASE("a jump that cancels costs nothing where it grazes the edge of a cell") {
    const auto petals = surface("sin(3*atan2(y, x))*(x^2 + y^2)", {{-1, 1}, {-1, 1}});
    CHECK(is_tight(built(petals, "tents", {.neurons = 1000}).error));
}

TEST_CASE("by ε, a grid is the smallest that will do") {
    const auto target = test::egg_box();
    for (const char* method : {"towers", "tents"}) {
        const Approximation enough = built(target, method, {.epsilon = 0.03});
        const auto fewer = static_cast<double>(enough.neurons() - 1);
        CHECK(enough.error.upper <= 0.03);
        CHECK(built(target, method, {.neurons = fewer}).error.upper > 0.03);
        CHECK(certify(target, enough.network).finish().upper <= 0.03);
    }
}

TEST_CASE("one hidden layer of sigmoids reaches 1e-4") {
    Approximation fit = built(test::egg_box(), "fitted-sigmoids", {.epsilon = 1e-4});
    CHECK(layers_of(fit).layers.size() == 2);
    CHECK(fit.neurons() <= 40);
    CHECK(fit.error.upper <= 1e-4);
    const auto cone = surface("sqrt(x^2 + y^2)", around_origin);
    CHECK(built(cone, "fitted-sigmoids", {.neurons = 20}).error.upper < 0.05);
}

TEST_CASE("fitted ridges go on moving through widths at which a wave has no shape yet") {
    const auto wave = surface("sin(10*x*y)", around_origin);
    CHECK(built(wave, "fitted-sigmoids", {.neurons = 56}).error.upper < 0.5);
}

TEST_CASE("a needle between all samples, and one bad tower, are found") {
    const auto needle = surface("exp(-((x - 0.31337)^2 + (y - 0.71771)^2)/1e-10)", unit_square);
    for (const char* method : {"towers", "tents", "fitted-sigmoids"}) {
        const Bound error = built(needle, method, {.neurons = 20}).error;
        CHECK(error.lower > 0.999);
        CHECK(error.at_y == about(0.71771, 1e-5));
    }
    Approximation city = built(test::egg_box(), "towers", {.neurons = 90'600});
    layers_of(city).layers.back().weights[54'321] += 0.5;
    CHECK(certify(test::egg_box(), city.network).finish().lower > 0.5);
}

TEST_CASE("what cannot be built on two inputs is refused with the cause") {
    CHECK(refusal("x + y", "towers", {.epsilon = 1e-6}).detail.key == "too-many-neurons");
    CHECK(refusal("x + y", "tents", {.neurons = 6}).detail.key == "neuron-count");
    CHECK(refusal("x + y", "staircase", {.neurons = 6}).detail.key == "method-needs-one");
    CHECK(refusal("1e9 + x*y", "tents", {.epsilon = 1e-5}).detail.key == "sum-rounds");
    const Fault jump = refusal("step(x^2 + y^2 - 0.3)", "towers", {.epsilon = 0.1});
    CHECK(jump.detail.key == "surface-stalls");
    CHECK(std::hypot(jump.x.value_or(0), jump.y.value_or(0)) == about(std::sqrt(0.3), 0.01));
}

TEST_CASE("random grids hold to higher precision, in plain doubles, and on the general path" *
          test::needs_long_double()) {
    for (std::uint64_t seed = 1; seed <= 120; ++seed) {
        test::Dice dice(seed);
        const std::string text =
            dice.pick({"sin(2*x)*cos(3*y)", "x^3 - 2*x*y^2 + y", "sqrt(x^2 + y^2)", "exp(x*y/4)",
                       "max(x, 0.7*y) + y^2", "abs(sin(x + 2*y))", "1/(1 + (x - y)^2)"});
        const auto side = [&] {
            const double lo = dice.pick({-1.0, 0.0, dice.between(-2, 1)});
            return Interval(lo, lo + dice.pick({2.0, 0.01, dice.between(0.1, 2)}));
        };
        const Box domain{side(), side()};
        const Syntax syntax = parse(text);
        const SurfaceTarget target(syntax, domain);
        const bool small = seed % 8 == 0;
        const double neurons = std::floor(small ? dice.between(7, 70) : dice.between(70, 2500));
        Approximation result = built(target, dice.pick({"towers", "tents"}), {.neurons = neurons});
        LayeredNetwork& network = layers_of(result);
        CAPTURE(seed);
        if (dice.one_in(3)) {
            std::vector<double>& heights = network.layers.back().weights;
            heights[dice.below(heights.size())] += result.error.upper * dice.between(-1, 1);
            result.error = certify(target, network).finish();
        }
        const Bound bound = result.error;
        const auto gap_at = [&](Point p) {
            return std::abs(test::reference(syntax, p.x, p.y).value - output_at(network, p));
        };
        CHECK(is_tight(bound));
        CHECK(gap_at({bound.at, bound.at_y.value_or(0)}) >= bound.lower - 1e-10);
        for (int probe = 0; probe < 100; ++probe) {
            const Point position(dice.between(-1.1, 1.1), dice.between(-1.1, 1.1));
            CHECK(gap_at(domain.point_at(position)) <= bound.upper + 1e-10);
        }
        if (small) {
            // With a bias in the output it is no longer known for a grid.
            network.layers.back().biases[0] = 1e-300;
            const Bound general = certify(target, network).finish();
            CHECK(general.lower <= bound.upper + 1e-250);
            CHECK(bound.lower <= general.upper + 1e-250);
        }
    }
}

} // namespace uat
