#include "lesson/xor.hpp"

#include <doctest/doctest.h>

#include <random>

namespace uat {

namespace {

TwoLayers two_relus() { return {{Affine{1, -1, 0}, Affine{-1, 1, 0}}, {1, 1, 0}, true}; }

TEST_CASE("two ReLUs are XOR, and the same weights without them cancel") {
    TwoLayers network = two_relus();
    CHECK(xor_error(network) == 0);
    CHECK(forward(network, 1, 0).h1 == 1);
    CHECK(forward(network, 1, 0).h2 == 0);
    network.relu = false;
    CHECK(forward(network, 1, 0).h2 == -1);
    CHECK(xor_error(network) == 1);
    network.output.bias = 0.5;
    CHECK(xor_error(network) == 0.5);
}

TEST_CASE("without an activation two layers are one, and miss XOR by at least a half") {
    // Quarters multiply without rounding.
    std::seed_seq seed{7};
    std::mt19937 random(seed);
    const auto quarter = [&] { return static_cast<double>(random() % 13) / 4 - 1.5; };
    const auto layer = [&] { return Affine{quarter(), quarter(), quarter()}; };
    for (int trial = 0; trial < 2000; ++trial) {
        const TwoLayers network{{layer(), layer()}, layer(), false};
        const double x1 = quarter();
        const double x2 = quarter();
        REQUIRE(collapse(network)(x1, x2) == forward(network, x1, x2).y);
        REQUIRE(xor_error(network) >= 0.5);
    }
}

TEST_CASE("a heat map goes column by column, at the middles of its cells") {
    const TwoLayers network{{Affine{1, 0, 0}, Affine{0, 1, 0}}, {10, 1, 0}, false};
    CHECK(heat_map(network, {0, 4}, 2) == std::vector<double>{11, 13, 31, 33});
}

} // namespace

} // namespace uat
