#include "lesson/solution.hpp"

#include "proof/certify.hpp"
#include "support/targets.hpp"

namespace uat {

namespace {

using Numbers = std::vector<double>;

std::string refused(Activation activation, std::size_t pieces, const Numbers& xs) {
    const auto attempt = [&] { solution(activation, pieces, {0, 4}, xs, Numbers(xs.size())); };
    return std::string(test::refusal_of(attempt).detail.key);
}

TEST_CASE("steps halfway up a line miss it by half a step") {
    const Network network = solution(Activation::step, 2, {0, 4}, Numbers{0, 2}, Numbers{1, 3});
    CHECK(network.output_weights == Numbers{1, 2});
    CHECK(certify(test::formula("x", 0, 4), network).finish().upper == test::about(1, 1e-3));
}

TEST_CASE("lines run through their knots, at one neuron a piece") {
    const Network network =
        solution(Activation::relu, 2, {0, 4}, Numbers{0, 1, 4}, Numbers{1, 0, 3});
    CHECK(network.size() == 2);
    CHECK(certify(test::formula("|x - 1|", 0, 4), network).finish().upper < 1e-12);
}

TEST_CASE("outer knots written with few digits go to the ends of the domain") {
    const Network network =
        solution(Activation::relu, 1, {0, 4}, Numbers{0.001, 3.999}, Numbers{0, 4});
    CHECK(certify(test::formula("x", 0, 4), network).finish().upper < 1e-12);
}

TEST_CASE("a solution with another number of pieces is refused") {
    CHECK(refused(Activation::step, 2, {0, 1, 2}) == "knot-count");
    CHECK(refused(Activation::relu, 2, {0, 4}) == "knot-count");
}

TEST_CASE("knots must cross the domain in order") {
    CHECK(refused(Activation::step, 3, {0, 2, 1}) == "knot-misplaced");
    CHECK(refused(Activation::step, 3, {0, 2, 2}) == "knot-misplaced");
    CHECK(refused(Activation::step, 2, {1, 2}) == "knot-misplaced");
    CHECK(refused(Activation::step, 2, {0, 4}) == "knot-misplaced");
    CHECK(refused(Activation::relu, 2, {0, 2, 3}) == "knot-misplaced");
}

} // namespace

} // namespace uat
