// An interval stands for a real number that is known only to lie between two doubles. Each
// operation rounds outward, so its result contains every value that the exact one could take.
#pragma once

#include "numeric/rounding.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

struct Interval {
    double lo = 0;
    double hi = 0;

    constexpr Interval() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): a number is an interval, as in 1 - u
    constexpr Interval(double point) : lo(point), hi(point) {}
    constexpr Interval(double low, double high) : lo(low), hi(high) {}

    [[nodiscard]] double width() const { return hi - lo; }
    [[nodiscard]] double mid() const { return std::clamp(lo / 2 + hi / 2, lo, hi); }
    /// Every member lies within this of `mid()`.
    [[nodiscard]] double radius() const { return std::max(add_up(hi, -mid()), add_up(mid(), -lo)); }
    /// The largest absolute value.
    [[nodiscard]] double magnitude() const { return std::max(-lo, hi); }
    /// The smallest absolute value.
    [[nodiscard]] double clearance() const { return std::max({0.0, lo, -hi}); }

    [[nodiscard]] bool contains(double x) const { return lo <= x && x <= hi; }
    [[nodiscard]] bool contains(const Interval& other) const {
        return lo <= other.lo && other.hi <= hi;
    }
    [[nodiscard]] bool overlaps(const Interval& other) const {
        return lo <= other.hi && other.lo <= hi;
    }
    [[nodiscard]] bool bounded() const { return lo > -infinity && hi < infinity; }
    [[nodiscard]] bool is_point() const { return lo == hi; }
    [[nodiscard]] bool is_zero() const { return lo == 0 && hi == 0; }
    [[nodiscard]] bool keeps_sign() const { return lo >= 0 || hi <= 0; }
};

inline constexpr Interval entire{-infinity, infinity};
inline constexpr Interval nonnegative{0, infinity};

inline Interval hull(const Interval& a, const Interval& b) {
    return {std::min(a.lo, b.lo), std::max(a.hi, b.hi)};
}

/// The part of a within b, or the nearest end of b when there is none.
inline Interval intersect(const Interval& a, const Interval& b) {
    return {std::clamp(a.lo, b.lo, b.hi), std::clamp(a.hi, b.lo, b.hi)};
}

inline Interval plus_or_minus(double radius) { return {-radius, radius}; }
inline Interval abs(const Interval& a) { return {a.clearance(), a.magnitude()}; }
inline Interval max(const Interval& a, const Interval& b) {
    return {std::max(a.lo, b.lo), std::max(a.hi, b.hi)};
}
inline Interval floor(const Interval& a) { return {std::floor(a.lo), std::floor(a.hi)}; }
inline Interval operator-(const Interval& a) { return {-a.hi, -a.lo}; }

Interval operator+(const Interval& a, const Interval& b);
inline Interval operator-(const Interval& a, const Interval& b) { return a + -b; }
Interval operator*(const Interval& left, const Interval& right);
/// Entire when the divisor contains zero.
Interval operator/(const Interval& dividend, const Interval& divisor);

/// Tighter than a·a, whose two factors would vary apart.
inline Interval square(const Interval& a) { return abs(a) * abs(a); }

} // namespace uat
