// Lists for SIMD.
#pragma once

#include "numeric/simd.hpp"

#include <span>
#include <vector>

namespace uat {

/// It starts on a cache line, so that no load from it straddles two.
template <class Number>
using Aligned = std::vector<Number, xsimd::aligned_allocator<Number, 64>>;

/// The batch that begins with this entry of a list.
inline Batch load(const double& first) { return Batch::load_unaligned(&first); }

/// Σ aᵢbᵢ over the length of `a`.
inline double dot(std::span<const double> a, const double* b) {
    Batch even = 0;
    Batch odd = 0;
    std::size_t i = 0;
    for (; i + 2 * Batch::size <= a.size(); i += 2 * Batch::size) {
        even += load(a[i]) * load(b[i]);
        odd += load(a[i + Batch::size]) * load(b[i + Batch::size]);
    }
    double sum = xsimd::reduce_add(even + odd);
    for (; i < a.size(); ++i) {
        sum += a[i] * b[i];
    }
    return sum;
}

} // namespace uat
