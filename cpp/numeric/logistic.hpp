// The sigmoid of a whole batch, for evaluating and fitting. No proof relies on it.
#pragma once

#include "numeric/simd.hpp"

#include <cstdint>
#include <numbers>

namespace uat {

/// eˣ = scale·eʳ, where scale is a power of two, and r = high − low is at most ½·ln 2 in size.
struct ReducedExponent {
    Batch scale;
    Batch high;
    Batch low;
};

/// For |x| ≤ 700.
inline ReducedExponent reduce_exponent(Batch x) {
    // Adding this rounds to an integer k, and leaves the exponent field of 2ᵏ in the lowest bits.
    const Batch shifter = 0x1.8p52 + 1023;
    const Batch shifted = x * std::numbers::log2e + shifter;
    const Batch k = shifted - shifter;
    // The first part of ln 2 has 32 bits, so its multiples are exact.
    return {xsimd::bitwise_cast<double>(xsimd::bitwise_cast<std::uint64_t>(shifted) << 52),
            x - k * 0x1.62e42feep-1, k * 0x1.a39ef35793c76p-33};
}

/// 1/(1 + e⁻ᶻ), to a few roundings for |z| ≤ `reach`, and constant beyond. `reach` is at most 700.
///
/// Padé's quotient of degree 6 is within 10⁻¹⁸ of eʳ, and it shares its one division with the
/// sigmoid's.
inline Batch logistic(Batch z, double reach) {
    const auto [scale, high, low] =
        reduce_exponent(xsimd::min(xsimd::max(-z, Batch(-reach)), Batch(reach)));
    const Batch r = high - low;
    const Batch r2 = r * r;
    const Batch r4 = r2 * r2;
    const Batch even = (1 + r2 * (5.0 / 44)) + r4 * (1.0 / 792 + r2 * (1.0 / 665'280));
    const Batch odd = r * ((0.5 + r2 * (1.0 / 66)) + r4 * (1.0 / 15'840));
    return (even - odd) / ((even - odd) + scale * (even + odd));
}

} // namespace uat
