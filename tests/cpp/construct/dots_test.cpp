#include "construct/dots.hpp"

#include <doctest/doctest.h>

using namespace uat;

TEST_CASE("dots: each neuron adds the change of slope, and a repeated x adds none") {
    Network network;
    Dots dots;
    for (const auto& [x, y] : {std::pair{-1.0, 1.0}, {0.0, 0.0}, {0.0, 0.0}, {2.0, 6.0}}) {
        dots.connect(network, x, y);
    }
    CHECK(network.activation == Activation::relu);
    CHECK(network.output_bias == 1);
    CHECK(network.biases == std::vector<double>{1, 0});
    CHECK(network.output_weights == std::vector<double>{-1, 4});
}

TEST_CASE("dots: the rounding of steep pieces does not tilt the rest") {
    Network network;
    Dots dots;
    for (int i = 0; i < 1000; ++i) {
        dots.connect(network, i * 1e-9, std::sin(i * i));
    }
    dots.connect(network, 1e-5, 0);
    dots.connect(network, 1000, 0.25);
    CompensatedSum end;
    end.add(network.output_bias);
    for (std::size_t i = 0; i < network.size(); ++i) {
        end.add_product(network.output_weights[i], 1000);
        end.add_product(network.output_weights[i], network.biases[i]);
    }
    CHECK(std::abs(end.value() - 0.25) < 1e-7);
}
