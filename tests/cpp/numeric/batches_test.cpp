#include "numeric/batch_functions.hpp"
#include "numeric/grid.hpp"
#include "numeric/logistic.hpp"
#include "support/dice.hpp"

#include <doctest/doctest.h>

#include <numbers>
#include <vector>

using namespace uat;

TEST_CASE("the sigmoid of a batch is within a few roundings, also far down its tail") {
    for (int step = -60'000; step <= 60'000; ++step) {
        const double z = step * 0.00999;
        const double exact = 1 / (1 + std::exp(-z));
        REQUIRE(std::abs(logistic(z, 600).get(0) - exact) <= 8 * unit_roundoff * exact);
    }
    CHECK(logistic(infinity, 600).get(0) == 1);
    CHECK(logistic(-infinity, 600).get(0) < 1e-260);
}

TEST_CASE("the SIMD sine and cosine are within four units in the last place") {
    test::Dice dice(3);
    std::vector<double> xs(4096);
    for (std::size_t i = 0; i < xs.size(); ++i) {
        // Multiples of π/2 are the hard cases, where nearly all digits cancel.
        const double crest = static_cast<double>(dice.below(100'000)) * 1.5707963267948966;
        xs[i] = i % 3 == 0 ? crest : dice.between(-1, 1) * dice.pick({1e-9, 1.0, 30.0, 9e5, 1e18});
    }
    std::vector<double> sine(xs.size());
    std::vector<double> cosine(xs.size());
    sines(xs, sine);
    cosines(xs, cosine);
    for (std::size_t i = 0; i < xs.size(); ++i) {
        REQUIRE(std::abs(sine[i] - std::sin(xs[i])) <= 8 * unit_roundoff * std::abs(sine[i]));
        REQUIRE(std::abs(cosine[i] - std::cos(xs[i])) <= 8 * unit_roundoff * std::abs(cosine[i]));
    }
}

TEST_CASE("the SIMD exponential is the library's or next to it, out to its overflow") {
    std::vector<double> xs{0, 1, infinity, not_a_number};
    for (int step = -80'000; step < 80'000; ++step) {
        xs.push_back(step * 0.00999);
    }
    std::vector<double> ys(xs.size());
    exponentials(xs, ys);
    CHECK(ys[0] == 1);
    CHECK(ys[1] == std::numbers::e);
    CHECK(ys[2] == infinity);
    CHECK(std::isnan(ys[3]));
    std::size_t unlike = 0;
    for (std::size_t i = 4; i < xs.size(); ++i) {
        const double expected = std::exp(xs[i]);
        REQUIRE(Interval(next_down(expected), next_up(expected)).contains(ys[i]));
        unlike += ys[i] != expected ? 1 : 0;
    }
    CHECK(unlike < xs.size() / 50);
}

TEST_CASE("a number that is not finite, or not like the rest, is found at any place of a list") {
    for (std::size_t size = 1; size < 8; ++size) {
        std::vector<double> numbers(size, 1e308);
        CHECK((all_finite(numbers) && all_equal(numbers, 1e308)));
        for (double& number : numbers) {
            for (const double odd : {infinity, -infinity, not_a_number}) {
                number = odd;
                CHECK((!all_finite(numbers) && !all_equal(numbers, 1e308)));
            }
            number = 1e308;
        }
    }
}

TEST_CASE("a run of grid points has the same bits as each on its own") {
    const Interval span{-0.3, 7.1};
    constexpr std::size_t cells = 37;
    for (std::size_t first = 0; first <= cells; ++first) {
        std::vector<double> edges(cells + 1 - first);
        grid_points(span, first, cells, edges);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            REQUIRE(edges[i] == grid_point(span, first + i, cells));
        }
    }
}
