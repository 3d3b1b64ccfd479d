// Intervals around the maths library's results. This is the one assumption behind every proof:
// a library function is within `libm_ulps` units in the last place of the exact value.
#pragma once

#include "numeric/interval.hpp"

#include <cstdint>

namespace uat {

inline constexpr double libm_ulps = 8;

/// Contains the exact value for which the library returned y. It keeps y's sign, and takes zero to
/// be exact: `around_positive` is for functions that can underflow.
Interval around(double y);
Interval around_positive(double y);

Interval exp(const Interval& u);
/// For u ≥ 0.
Interval log(const Interval& u);
Interval sqrt(const Interval& u);

/// How a power treats a negative base.
enum class Parity : std::uint8_t { none, even, odd };

/// baseᵉ, with 0⁰ = 1. Without a parity the base is not negative.
Interval power(const Interval& base, const Interval& exponent, Parity parity = Parity::none);

/// The parity of an exponent that is exactly an integer.
Parity parity_of(const Interval& exponent);

struct SineAndCosine {
    Interval sine;
    Interval cosine;
};
SineAndCosine sine_and_cosine(const Interval& u);

/// The range of a rising function, from its enclosures at points.
template <class AtPoint>
Interval rising(const Interval& u, AtPoint at) {
    const Interval low = at(u.lo);
    return u.is_point() ? low : Interval(low.lo, at(u.hi).hi);
}

} // namespace uat
