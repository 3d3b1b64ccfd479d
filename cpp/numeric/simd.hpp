// Several doubles at once: one kernel serves both native and WebAssembly SIMD.
#pragma once

#include <xsimd/xsimd.hpp>

namespace uat {

using Batch = xsimd::batch<double>;

} // namespace uat
