#include "network/knots.hpp"
#include "numeric/fault.hpp"
#include "numeric/rounding.hpp"

#include <doctest/doctest.h>

using namespace uat;
using Doubles = std::vector<double>;

TEST_CASE("knots of steps are the ends of the domain and the switches inside it") {
    Network network(Activation::step);
    network.output_bias = 10;
    network.add(1, -2, 4);
    network.add(1, 5, 1);    // on throughout
    network.add(1, -9, 100); // off throughout
    network.add(2, -2, 2);
    network.add(1, -1.5, 0); // changes nothing
    const Knots table = knots(network, {0, 3}).finish();
    CHECK(table.x == Doubles{0, 1, 2, 3});
    CHECK(table.y == Doubles{11, 13, 17, 17});
}

TEST_CASE("knots keep a spike one double wide, and a switch at either end") {
    Network network(Activation::step);
    network.add(1, -1, 1);
    network.add(-1, 1, 1);
    network.add(1, 0, 4);
    network.add(1, -2, 8);
    const Knots table = knots(network, {0, 2}).finish();
    CHECK(table.x == Doubles{0, 1, next_up(1), 2});
    CHECK(table.y == Doubles{5, 6, 5, 13});
}

TEST_CASE("knots of ReLUs are the corners") {
    Network network(Activation::relu);
    network.add(1, -1, 1);
    network.add(-2, 2, 1);
    network.add(1, -2, -1);
    const Knots table = knots(network, {0, 4}).finish();
    REQUIRE(table.x.size() == 4);
    CHECK(table.x == Doubles{0, 1, 2, 4});
    CHECK(table.y == Doubles{2, 0, 1, 1});
}

TEST_CASE("knots do not spread a steep corner that lies between two doubles") {
    Network network(Activation::relu);
    network.add(3, -1, 0x1p60);
    const Knots table = knots(network, {0, 1}).finish();
    REQUIRE(table.x.size() == 4);
    CHECK(table.x[1] == 1.0 / 3);
    CHECK(table.y[1] == 0);
    CHECK(table.x[2] == next_up(1.0 / 3));
    CHECK(table.y[2] == doctest::Approx(128));
}

TEST_CASE("knots of a network with no neurons are the two ends") {
    Network network(Activation::relu);
    network.output_bias = 7;
    const Knots table = knots(network, {-1, 1}).finish();
    CHECK(table.x == Doubles{-1, 1});
    CHECK(table.y == Doubles{7, 7});
}

TEST_CASE("knots are refused for a smooth network") {
    const Network network(Activation::tanh);
    CHECK_THROWS_WITH_AS(knots(network, {0, 1}).finish(), "no-knots", Fault);
}
