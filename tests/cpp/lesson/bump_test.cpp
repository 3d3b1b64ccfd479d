#include "lesson/bump.hpp"

#include "support/targets.hpp"

#include <cmath>

namespace uat {

namespace {

double value_at(const Network& network, double x) {
    double sum = network.output_bias;
    for (std::size_t i = 0; i < network.size(); ++i) {
        const double z = network.weights[i] * x + network.biases[i];
        sum += network.output_weights[i] * activate(network.activation, z);
    }
    return sum;
}

Bump rectangle(Activation activation) {
    return {.activation = activation,
            .left = 1,
            .right = 3,
            .height = -2,
            .sharpness = 40,
            .ramp = 0.25};
}

TEST_CASE("a rectangle takes two steps, two sigmoids or four ReLUs") {
    for (const Activation activation : {Activation::step, Activation::sigmoid, Activation::relu}) {
        const Network network = network_of(rectangle(activation));
        CHECK(network.size() == (activation == Activation::relu ? 4 : 2));
        CHECK(std::abs(value_at(network, 0)) < 1e-12);
        CHECK(std::abs(value_at(network, 2) + 2) < 1e-12);
        CHECK(std::abs(value_at(network, 4)) < 1e-12);
    }
}

TEST_CASE("one neuron switches at the left edge, wherever the right edge is") {
    Bump bump = rectangle(Activation::sigmoid);
    bump.right = -5;
    CHECK(test::refusal_of([&] { network_of(bump); }).detail.key == "edges-crossed");
    bump.rectangle = false;
    CHECK(value_at(network_of(bump), 1) == -1);
    bump.activation = Activation::relu;
    CHECK(value_at(network_of(bump), 3) == -4);
}

TEST_CASE("the slope agrees with a difference quotient") {
    for (const Activation activation : {Activation::step, Activation::sigmoid, Activation::relu}) {
        const Network network = network_of(rectangle(activation));
        for (const double x : {0.5, 0.9, 1.02, 2.0, 2.8, 3.05}) {
            const double rise = value_at(network, x + 1e-6) - value_at(network, x - 1e-6);
            CHECK(std::abs(slope_at(network, x) - rise / 2e-6) < 1e-6);
        }
    }
}

TEST_CASE("a sharp sigmoid's slope is s/4 at its edge, and s·e^−s one away on either side") {
    const Network network = network_of({.rectangle = false, .sharpness = 80});
    CHECK(slope_at(network, 0) == 20);
    CHECK(slope_at(network, -1) == test::about(80 * std::exp(-80.0), 1e-12));
    CHECK(slope_at(network, 1) == test::about(80 * std::exp(-80.0), 1e-12));
}

} // namespace

} // namespace uat
