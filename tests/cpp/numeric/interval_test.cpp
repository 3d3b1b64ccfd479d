#include "numeric/grid.hpp"
#include "numeric/libm.hpp"
#include "support/dice.hpp"
#include "support/precision.hpp"

#include <doctest/doctest.h>

#include <array>
#include <cmath>
#include <vector>

using namespace uat;

namespace {

bool holds(Interval enclosure, long double exact) {
    return enclosure.lo <= exact && exact <= enclosure.hi;
}

bool is_exactly(Interval enclosure, double value) {
    return enclosure.lo == value && enclosure.hi == value;
}

double any_size(test::Dice& dice) {
    return std::ldexp(dice.between(-1, 1), static_cast<int>(dice.below(2098)) - 1074);
}

} // namespace

TEST_CASE("exact results stay exact, and others get one double of room") {
    CHECK(is_exactly(Interval(1) - Interval(1) * 1, 0));
    CHECK(is_exactly(Interval(0.75) / 3, 0.25));
    CHECK(is_exactly(sqrt(Interval(6.25)), 2.5));
    CHECK(is_exactly(sine_and_cosine(0).cosine, 1));
    for (const Interval rounded : {Interval(1) / 3, Interval(0.1) + 0.2, Interval(0.1) * 0.1}) {
        CHECK(rounded.hi == next_up(rounded.lo));
    }
}

TEST_CASE("arithmetic holds the exact result at every scale, overflow and underflow included" *
          test::needs_long_double()) {
    test::Dice dice(1);
    for (int i = 0; i < 20'000; ++i) {
        const double a = any_size(dice);
        const double b = dice.one_in(2) ? any_size(dice) : a * dice.between(-1, 1);
        const long double wide = a;
        REQUIRE(holds(Interval(a) + b, wide + b));
        REQUIRE(holds(Interval(a) * b, wide * b));
        REQUIRE((b == 0 || holds(Interval(a) / b, wide / b)));
        REQUIRE(holds(sqrt(Interval(std::abs(a))), std::sqrt(std::abs(wide))));
    }
}

TEST_CASE("each end of a sum, a product and a quotient is the nearest double outside") {
    test::Dice dice(5);
    const auto any_interval = [&] {
        const auto end = [&] {
            return dice.one_in(8) ? 0 : dice.between(-4, 4) * dice.pick({1.0, 1e-150});
        };
        const double first = end();
        return hull(first, end());
    };
    const auto from_corners = [](Interval a, Interval b, auto down, auto up) {
        Interval all{infinity, -infinity};
        for (const double x : {a.lo, a.hi}) {
            for (const double y : {b.lo, b.hi}) {
                all = hull(all, {down(x, y), up(x, y)});
            }
        }
        return all;
    };
    const auto same = [](Interval a, Interval b) { return a.contains(b) && b.contains(a); };
    for (int i = 0; i < 20'000; ++i) {
        const Interval a = any_interval();
        const Interval b = any_interval();
        REQUIRE(same(a + b, from_corners(a, b, add_down, add_up)));
        REQUIRE(same(a * b, from_corners(a, b, multiply_down, multiply_up)));
        const Interval quotient =
            b.contains(0) ? entire
                          : from_corners(b.lo < 0 ? -a : a, abs(b), divide_down, divide_up);
        REQUIRE(same(a / b, quotient));
    }
}

TEST_CASE("a product takes the right ends for every mix of signs") {
    const std::array<Interval, 5> kinds{{{-3, -2}, {-3, 0}, {-3, 5}, {0, 5}, {2, 5}}};
    for (const Interval a : kinds) {
        for (const Interval b : kinds) {
            const auto corners = {a.lo * b.lo, a.lo * b.hi, a.hi * b.lo, a.hi * b.hi};
            CHECK((a * b).lo == std::min(corners));
            CHECK((a * b).hi == std::max(corners));
        }
    }
}

TEST_CASE("products are compared exactly, even where they round to the same double") {
    CHECK(compare_products(1.0 / 3, 3, 1, 1) == -1);
    CHECK(compare_products(0.1, 10, 1, 1) == 1);
    CHECK(compare_products(0.1, 6, 0.2, 3) == 0);
    CHECK(compare_products(1e-300, 1e-300, 0, 1) == 1);
    CHECK(compare_products(1e300, 1e300, 1e300, next_up(1e300)) == -1);
}

TEST_CASE("a compensated sum keeps what huge terms would swallow") {
    CompensatedSum sum;
    for (const double term : {1e100, 1.0, -1e100}) {
        sum.add(term);
    }
    CHECK(sum.value() == 1);
}

TEST_CASE("a cut is zero, or the roundest double near the middle") {
    CHECK(round_cut({-1, 1000}) == 0);
    CHECK(round_cut({0.9, 1.13}) == 1);
    CHECK(round_cut({-7, -1}) == -4);
    CHECK(round_cut({1, next_up(next_up(1))}) == next_up(1));
    CHECK_FALSE(round_cut({1, next_up(1)}).has_value());
}
