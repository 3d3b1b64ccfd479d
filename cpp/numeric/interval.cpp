// Both ends are computed at once, and without a branch on any sign: signs in a long formula are as
// good as random, and a wrong guess costs the processor more than the arithmetic does.
#include "numeric/interval.hpp"

#include "numeric/simd.hpp"

#include <array>
#include <bit>

namespace uat {

namespace {

/// An interval as (−lo, hi), so that rounding outward is rounding up in each lane.
using Ends = xsimd::make_sized_batch_t<double, 2>;
using Lanes = Ends::batch_bool_type;

Ends ends_of(const Interval& a) { return Ends(a.lo, a.hi) ^ Ends(-0.0, 0.0); }

/// The next double up, except in the lanes that are high enough already. For ordinary sizes.
Interval rounded_up(Ends value, Lanes high_enough) {
    const Ends next = value + xsimd::abs(value) * (unit_roundoff + 0x1p-105);
    std::array<double, 2> ends{};
    (xsimd::select(high_enough, value, next) ^ Ends(-0.0, 0.0)).store_unaligned(ends.data());
    return std::bit_cast<Interval>(ends);
}

Lanes ordinary(Ends value) {
    return (xsimd::abs(value) > 0x1p-900) & (xsimd::abs(value) < 0x1p900);
}

/// Two operands whose product and quotient are those of a and b, with the second turned positive.
/// Then the sign of each end of the first picks the end of the second that moves it outward.
struct Oriented {
    Ends first;
    Ends least;
    Ends greatest;

    /// For a b that keeps its sign.
    Oriented(const Interval& a, const Interval& b) {
        const Lanes negative = Ends(b.lo) < 0;
        first = xsimd::select(negative, ends_of(-a), ends_of(a));
        least = xsimd::select(negative, -Ends(b.hi), Ends(b.lo));
        greatest = xsimd::select(negative, -Ends(b.lo), Ends(b.hi));
    }
};

bool straddles_zero(const Interval& a) { return xsimd::all(ends_of(a) > 0); }

/// Does the two lanes one by one, with an operation that also minds zeros, underflow and overflow.
[[gnu::noinline]] Interval by_lane(double (*up)(double, double), Ends a, Ends b) {
    return {-up(a.get(0), b.get(0)), up(a.get(1), b.get(1))};
}

Interval product_of(Ends a, Ends b) {
    const Ends product = a * b;
    return xsimd::all(ordinary(product)) ? rounded_up(product, product_error(a, b) <= 0)
                                         : by_lane(multiply_up, a, b);
}

} // namespace

// Copies of these in their callers would make the module larger, and no faster.

[[gnu::noinline]] Interval operator+(const Interval& a, const Interval& b) {
    const Ends left = ends_of(a);
    const Ends right = ends_of(b);
    const Ends sum = left + right;
    const Lanes high_enough = sum_error(left, right) <= 0;
    return xsimd::all(high_enough | ordinary(sum)) ? rounded_up(sum, high_enough)
                                                   : by_lane(add_up, left, right);
}

[[gnu::noinline]] Interval operator*(const Interval& left, const Interval& right) {
    const bool swapped = straddles_zero(right);
    if (swapped && straddles_zero(left)) {
        return hull(product_of(ends_of(left), right.hi), product_of(ends_of(-left), -right.lo));
    }
    const auto [ends, least, greatest] = Oriented(swapped ? right : left, swapped ? left : right);
    return product_of(ends, xsimd::select(ends > 0, greatest, least));
}

[[gnu::noinline]] Interval operator/(const Interval& dividend, const Interval& divisor) {
    if (xsimd::all(ends_of(divisor) >= 0)) {
        return entire;
    }
    const auto [ends, least, greatest] = Oriented(dividend, divisor);
    const Ends divisors = xsimd::select(ends > 0, least, greatest);
    if (const Ends quotient = ends / divisors; xsimd::all(ordinary(ends) & ordinary(quotient))) {
        // Multiplying back lands so near the dividend that the subtraction is exact.
        const Ends excess = (quotient * divisors - ends) + product_error(quotient, divisors);
        return rounded_up(quotient, excess >= 0);
    }
    return by_lane(divide_up, ends, divisors);
}

} // namespace uat
