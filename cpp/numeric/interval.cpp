#include "numeric/interval.hpp"

#include "numeric/simd.hpp"

#include <array>

namespace uat {

namespace {

/// Both ends at once, as (−lo, hi), so that rounding outward is rounding up in each lane.
using Ends = xsimd::make_sized_batch_t<double, 2>;

/// The next double up, except in the lanes that are high enough already. For ordinary sizes.
Interval rounded_up(Ends value, Ends::batch_bool_type high_enough) {
    const Ends next = value + xsimd::abs(value) * (unit_roundoff + 0x1p-105);
    std::array<double, 2> ends{};
    xsimd::select(high_enough, value, next).store_unaligned(ends.data());
    return {-ends[0], ends[1]};
}

Ends::batch_bool_type ordinary(Ends value) {
    return (xsimd::abs(value) > 0x1p-900) & (xsimd::abs(value) < 0x1p900);
}

} // namespace

Interval operator+(const Interval& a, const Interval& b) {
    return {add_down(a.lo, b.lo), add_up(a.hi, b.hi)};
}

Interval operator*(const Interval& left, const Interval& right) {
    Interval a = left;
    Interval b = right;
    if (!b.keeps_sign()) {
        std::swap(a, b);
    }
    if (!b.keeps_sign()) {
        return {std::min(multiply_down(a.lo, b.hi), multiply_down(a.hi, b.lo)),
                std::max(multiply_up(a.lo, b.lo), multiply_up(a.hi, b.hi))};
    }
    if (b.lo < 0) {
        a = -a;
        b = -b;
    }
    // Now b ≥ 0, so the sign of each end of a picks the end of b that moves it outward.
    const Ends ends(-a.lo, a.hi);
    const Ends factors = xsimd::select(ends > 0, Ends(b.hi), Ends(b.lo));
    if (const Ends product = ends * factors; xsimd::all(ordinary(product))) {
        return rounded_up(product, product_error(ends, factors) <= 0);
    }
    return {multiply_down(a.lo, a.lo < 0 ? b.hi : b.lo), multiply_up(a.hi, a.hi > 0 ? b.hi : b.lo)};
}

Interval operator/(const Interval& dividend, const Interval& divisor) {
    if (divisor.contains(0)) {
        return entire;
    }
    const Interval a = divisor.lo < 0 ? -dividend : dividend;
    const Interval b = divisor.lo < 0 ? -divisor : divisor;
    const Ends ends(-a.lo, a.hi);
    const Ends divisors = xsimd::select(ends > 0, Ends(b.lo), Ends(b.hi));
    if (const Ends quotient = ends / divisors; xsimd::all(ordinary(ends) & ordinary(quotient))) {
        // Multiplying back lands so near the dividend that the subtraction is exact.
        const Ends excess = (quotient * divisors - ends) + product_error(quotient, divisors);
        return rounded_up(quotient, excess >= 0);
    }
    return {divide_down(a.lo, a.lo < 0 ? b.lo : b.hi), divide_up(a.hi, a.hi > 0 ? b.lo : b.hi)};
}

} // namespace uat
