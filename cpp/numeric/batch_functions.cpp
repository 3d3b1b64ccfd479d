#include "numeric/batch_functions.hpp"

#include "numeric/logistic.hpp"
#include "numeric/rounding.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace uat {

namespace {

/// Σ signᵏ·r²ᵏ/(first + 2k)! for k = 0 to 7, which is enough for |r| ≤ π/4.
template <int first, int sign>
Batch every_other_term(Batch r2) {
    constexpr auto c = [] {
        std::array<double, 8> terms{};
        double factorial = first == 2 ? 2 : 6;
        for (int k = 0; k < 8; ++k) {
            terms[static_cast<std::size_t>(k)] = 1 / factorial;
            factorial *= sign * (first + 2 * k + 1) * (first + 2 * k + 2);
        }
        return terms;
    }();
    // In pairs rather than by Horner's rule, so that the products need not wait for one another.
    const Batch r4 = r2 * r2;
    return ((c[0] + c[1] * r2) + r4 * (c[2] + c[3] * r2)) +
           (r4 * r4) * ((c[4] + c[5] * r2) + r4 * (c[6] + c[7] * r2));
}

/// y = sin(x + quarter_turns·π/2).
void waves(std::span<const double> xs, std::span<double> ys, double quarter_turns) {
    // Adding this rounds to an integer, and leaves that integer in the lowest bits.
    const Batch shifter = 0x1.8p52 + quarter_turns;
    for (std::size_t i = 0; i < xs.size(); i += Batch::size) {
        const Batch x = Batch::load_unaligned(&xs[i]);
        if (!xsimd::all(xsimd::abs(x) < 1e6)) {
            for (std::size_t j = i; j < i + Batch::size; ++j) {
                ys[j] = quarter_turns == 0 ? std::sin(xs[j]) : std::cos(xs[j]);
            }
            continue;
        }
        // x = k·π/2 + r. The first two parts of π/2 have 33 bits, so their multiples are exact.
        const Batch shifted = x * (2 * std::numbers::inv_pi) + shifter;
        const Batch k = shifted - shifter;
        const Batch r =
            ((x - k * 0x1.921fb544p0) - k * 0x1.0b4611a6p-34) - k * 0x1.3198a2e037073p-69;
        const Batch r2 = r * r;

        const auto quadrant = xsimd::bitwise_cast<std::uint64_t>(shifted);
        const auto odd = (xsimd::bitwise_cast<double>(quadrant << 63) | Batch(1)) < 0;
        const auto sine = [&] { return r - r * r2 * every_other_term<3, -1>(r2); };
        const auto cosine = [&] { return 1 - r2 * every_other_term<2, -1>(r2); };
        // Neighbouring x nearly always share a quadrant, and then one series is enough.
        const Batch size = xsimd::any(odd) ? cosine() : sine();
        const bool mixed = xsimd::any(odd) && !xsimd::all(odd);
        const Batch sign = xsimd::bitwise_cast<double>((quadrant >> 1) << 63);
        ((mixed ? xsimd::select(odd, size, sine()) : size) ^ sign).store_unaligned(&ys[i]);
    }
}

} // namespace

void sines(std::span<const double> xs, std::span<double> ys) { waves(xs, ys, 0); }

void cosines(std::span<const double> xs, std::span<double> ys) { waves(xs, ys, 1); }

void exponentials(std::span<const double> xs, std::span<double> ys) {
    for (std::size_t i = 0; i < xs.size(); i += Batch::size) {
        const Batch x = Batch::load_unaligned(&xs[i]);
        const auto [scale, high, low] = reduce_exponent(x);
        const Batch r = high - low;
        const Batch r2 = r * r;
        const Batch rest = r2 * (every_other_term<2, 1>(r2) + r * every_other_term<3, 1>(r2));
        // eʳ = 1 + r + rest. Keeping what 1 + r loses leaves little more than the last rounding.
        const Batch lost = sum_error(Batch(1), high) - low;
        (scale * ((1 + high) + (lost + rest))).store_unaligned(&ys[i]);
        if (!xsimd::all(xsimd::abs(x) <= 700)) {
            for (std::size_t j = i; j < i + Batch::size; ++j) {
                ys[j] = std::abs(xs[j]) <= 700 ? ys[j] : std::exp(xs[j]);
            }
        }
    }
}

} // namespace uat
