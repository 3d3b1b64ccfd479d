// Several doubles at once: one kernel serves both native and WebAssembly SIMD.
#pragma once

#include <xsimd/xsimd.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace uat {

using Batch = xsimd::batch<double>;

/// Calls `visit` on each run of the numbers. The last batch is filled with `padding`.
inline void for_each_batch(std::span<const double> numbers, double padding, auto visit) {
    std::size_t place = 0;
    for (; place + Batch::size <= numbers.size(); place += Batch::size) {
        visit(Batch::load_unaligned(&numbers[place]));
    }
    std::array<double, Batch::size> rest{};
    for (std::size_t k = 0; k < rest.size(); ++k) {
        rest[k] = place + k < numbers.size() ? numbers[place + k] : padding;
    }
    visit(Batch::load_unaligned(rest.data()));
}

inline bool all_finite(std::span<const double> numbers) {
    Batch::batch_bool_type finite(true);
    for_each_batch(numbers, 0, [&](Batch x) { finite &= xsimd::isfinite(x); });
    return xsimd::all(finite);
}

inline bool all_equal(std::span<const double> numbers, double value) {
    Batch::batch_bool_type equal(true);
    for_each_batch(numbers, value, [&](Batch x) { equal &= x == value; });
    return xsimd::all(equal);
}

} // namespace uat
