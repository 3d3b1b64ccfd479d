#include "proof/certify.hpp"
#include "support/layered.hpp"
#include "support/reference.hpp"
#include "support/surfaces.hpp"

namespace uat::test {

namespace {

using enum Activation;

void check_tight(const Bound& bound, double exact) {
    CHECK(bound.lower <= exact * (1 + 1e-9));
    CHECK(bound.upper >= exact * (1 - 1e-9));
    CHECK(bound.upper <= 1.001 * bound.lower);
    CHECK_FALSE(bound.doubt.has_value());
}

/// The bound is above the gap at many points, also close to its witness, which is real.
void check_against_precise(Dice& dice, const char* text, const LayeredNetwork& network, Box domain,
                           const Bound& bound) {
    const Syntax syntax = parse(text);
    const auto gap_at = [&](Point p) {
        return std::abs(reference(syntax, p.x, p.y).value - precise_output(network, p));
    };
    const Point witness{bound.at, bound.at_y.value_or(0)};
    REQUIRE(domain.contains(witness));
    CHECK(bound.lower <= gap_at(witness) * (1 + 1e-15L));
    for (int k = 0; k < 60; ++k) {
        const Interval near = plus_or_minus(k < 30 ? 9 : std::pow(10, dice.between(-9, -1)));
        const Box box(intersect(witness.x + near, domain.x), intersect(witness.y + near, domain.y));
        REQUIRE(gap_at(random_point(dice, box)) <= bound.upper * (1 + 1e-15L));
    }
}

} // namespace

TEST_CASE("bounds on random layered networks of one input hold in higher precision") {
    int loose = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const LayeredNetwork network = random_layers(dice, 1);
        const char* text = dice.pick({"sin(3x)", "abs(x - 0.3)", "x^2", "floor(2x)", "0.1"});
        const Interval domain = dice.pick<Interval>({{-1, 1}, {-2.3, 0.7}, {0, 4}});
        const Bound bound = certify(formula(text, domain.lo, domain.hi), network).finish();
        check_against_precise(dice, text, network, domain, bound);
        loose += bound.doubt ? 1 : 0;
    }
    CHECK(loose <= 3);
}

TEST_CASE("however deep a network is, its bounds keep to the range of its last activation") {
    LayeredNetwork network;
    network.layers.assign(3000, {.activation = Activation::tanh, .weights = {1.01}, .biases = {0}});
    const Interval values = Evaluator(network).bounds(Interval(-2, 2));
    CHECK(Interval(-1.001, 1.001).contains(values));
    for (const double x : {-2, 2}) {
        CHECK(values.contains(static_cast<double>(precise_output(network, x))));
    }
}

TEST_CASE("bounds on random layered networks of two inputs hold in higher precision") {
    int loose = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const LayeredNetwork network = random_layers(dice, 2);
        const char* text = dice.pick({"sin(x)*cos(y)", "abs(x - y)", "x*y", "sqrt(x^2 + y^2)"});
        const Box domain = dice.pick<Box>({around_origin, {{-0.3, 1.7}, {0.1, 0.9}}});
        const Bound bound = certify(surface(text, domain), network).finish();
        check_against_precise(dice, text, network, domain, bound);
        loose += bound.doubt ? 1 : 0;
    }
    CHECK(loose <= 2);
}

TEST_CASE("the sorted forms of one hidden layer agree with the general path") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        Network network(dice.pick({step, relu, sigmoid, Activation::tanh}));
        for (std::size_t i = dice.below(30); i > 0; --i) {
            const double w = dice.between(-1, 1) * dice.pick({1, 10, 1000});
            network.add(w, w * dice.between(-7, 1), dice.between(-1, 1));
        }
        const Evaluator sorted = Evaluator::prepare(network).finish();
        const Evaluator general(to_layers(network));
        REQUIRE(sorted.layers() == nullptr);
        const Bound fast = certify(default_target(), sorted).finish();
        const Bound slow = certify(default_target(), general).finish();
        CHECK(fast.lower <= slow.upper);
        CHECK(slow.lower <= fast.upper);
        CHECK_FALSE(slow.doubt.has_value());

        const std::array xs{dice.between(0, 6), dice.between(0, 6)};
        std::array<double, 2> first{};
        std::array<double, 2> second{};
        sorted.evaluate(xs, first);
        general.evaluate(xs, second);
        CHECK(first[0] == doctest::Approx(second[0]).epsilon(1e-10));
        CHECK(first[1] == doctest::Approx(second[1]).epsilon(1e-10));
    }
}

TEST_CASE("a spike that only the second layer makes is found, on one input and on two") {
    const LayeredNetwork line{
        1, {{relu, {1, -1}, {-0.31337, 0.31337}}, {relu, {-1e7, -1e7}, {1}}, {identity, {1}, {0}}}};
    check_tight(certify(formula("0", 0, 1), line).finish(), 1);
    const LayeredNetwork plane{2,
                               {{relu, {1, 1, -1, -1, 1, -1, -1, 1}, {-0.7, 0.7, -0.1, 0.1}},
                                {relu, {-1e6, -1e6, -1e6, -1e6}, {1}},
                                {identity, {1}, {0}}}};
    check_tight(certify(surface("0", unit_square), plane).finish(), 1);
}

TEST_CASE("a sawtooth with more pieces than can be listed is still bounded") {
    check_tight(certify(formula("x", 0, 1), sawtooth(40)).finish(), 1);
    check_tight(certify(formula("x/2 + 0.25", 0, 0.5), sawtooth(12)).finish(), 0.75 - 0x1p-13);
}

TEST_CASE("steps are followed only in the cases that can occur") {
    // Of three lines through one point, the third is on whenever the first two are.
    const LayeredNetwork meeting{
        2, {{step, {1, 2, 2, -1, 3, 1}, {0, 0, 0}}, {identity, {1, 1, -1}, {0}}}};
    check_tight(certify(surface("0.5", {{-1, 2}, {-2, 1}}), meeting).finish(), 0.5);
    const LayeredNetwork twice{
        2, {{step, {0.3, 0.7, 0.6, 1.4}, {-0.1, -0.2}}, {identity, {5, -5}, {1}}}};
    check_tight(certify(surface("0", unit_square), twice).finish(), 1);
    const LayeredNetwork slab{
        2, {{step, {0.3, 0.7, 0.3, 0.7}, {-0.5, -0.5 - 1e-9}}, {identity, {1, -1}, {0}}}};
    check_tight(certify(surface("0", unit_square), slab).finish(), 1);
}

TEST_CASE("an error that is largest all along slanted lines is bounded tightly") {
    LayeredNetwork stairs{2, {{step}, {identity, {}, {-0.01}}}};
    LayeredNetwork chords{2, {{relu}, {identity, {}, {-0.25e-4}}}};
    for (int i = 0; i < 100; ++i) {
        for (LayeredNetwork* network : {&stairs, &chords}) {
            network->layers[0].weights.insert(network->layers[0].weights.end(), {1, 1});
            network->layers[0].biases.push_back(-i / 50.0);
        }
        stairs.layers[1].weights.push_back(0.02);
        chords.layers[1].weights.push_back(i == 0 ? 0.02 : 0.04);
    }
    stairs.layers[0].biases[0] = 1;
    check_tight(certify(surface("x + y", unit_square), stairs).finish(), 0.01);
    check_tight(certify(surface("(x + y)^2", unit_square), chords).finish(), 0.75e-4);
}

TEST_CASE("a network that is exactly a kinked surface has no error but rounding") {
    const LayeredNetwork larger{2, {{relu, {1, -1, 0, 1}, {0, 0}}, {identity, {1, 1}, {0}}}};
    const Bound bound = certify(surface("max(x, y)", {{0, 1}, {0, 1.7}}), larger).finish();
    CHECK(bound.upper < 1e-12);
    CHECK_FALSE(bound.doubt.has_value());
}

TEST_CASE("huge weights that cancel leave a small error provable") {
    // A million times a second difference of sigmoids with spacing 1e-3 is σ″, to within 1e-7.
    const LayeredNetwork bend{
        2, {{sigmoid, {1, 2, 1, 2, 1, 2}, {-1e-3, 0, 1e-3}}, {identity, {1e6, -2e6, 1e6}, {1e-4}}}};
    const char* text = "sigmoid(x + 2y)*sigmoid(-x - 2y)*(1 - 2*sigmoid(x + 2y))";
    const Bound bound = certify(surface(text, {{0, 0.5}, {0, 0.5}}), bend).finish();
    CHECK(bound.lower == about(1e-4, 1e-3));
    CHECK(bound.upper <= 1.001 * bound.lower);
}

TEST_CASE("a network that overflows is refused") {
    const LayeredNetwork huge{1, {{Activation::square, {1e200}, {0}}, {identity, {1}, {0}}}};
    CHECK(refusal_of([&] { certify(default_target(), huge).finish(); }).detail.key ==
          "network-overflow");
}

TEST_CASE("one step between two doubles may set off many in later layers") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        LayeredNetwork network{1};
        for (const std::size_t size : {8, 16, 16, 1}) {
            Layer layer{size > 1 ? step : identity};
            layer.weights.resize(size * network.size_before(network.layers.size()));
            layer.biases.resize(size);
            std::ranges::generate(layer.weights, [&] { return dice.between(-1, 1); });
            std::ranges::generate(layer.biases, [&] { return dice.between(-0.5, 0.5); });
            network.layers.push_back(layer);
        }
        CHECK_FALSE(certify(formula("x", -1, 1), network).finish().doubt.has_value());
    }
}

TEST_CASE("a step whose sum is exactly zero is on") {
    const LayeredNetwork both{
        2, {{step, {1, 0, 0, -1}, {-0.3, 0.6}}, {step, {1, 1}, {-2}}, {identity, {3}, {0}}}};
    check_tight(certify(surface("x - y", unit_square), both).finish(), 3.3);
}

TEST_CASE("a deep curved network is followed through a table's rows") {
    Dice dice(5);
    LayeredNetwork network{1, {{Activation::tanh, {1, -2, 0.5}, {0, 1, -1}}}};
    for (std::size_t l = 0; l < 24; ++l) {
        Layer layer{.activation = Activation::tanh, .biases = {0.1, -0.2, 0}, .add = l};
        for (int k = 0; k < 9; ++k) {
            layer.weights.push_back(dice.between(-0.7, 0.7));
        }
        network.layers.push_back(layer);
    }
    network.layers.push_back({identity, {0.1, 0.1, 0.1}, {0}});
    std::vector<double> xs(2000);
    std::vector<double> ys(xs.size());
    for (std::size_t i = 0; i < xs.size(); ++i) {
        xs[i] = static_cast<double>(i) / 2000;
        ys[i] = static_cast<double>(precise_output(network, xs[i])) + (i == 777 ? 0.25 : 0);
    }
    check_tight(certify(Polyline(xs, ys), network).finish(), 0.25);
}

TEST_CASE("a network is refused for a target with another number of inputs") {
    CHECK(refusal_of([] { certify(egg_box(), sawtooth(2)).finish(); }).detail.key ==
          "network-has-one-input");
}

} // namespace uat::test
