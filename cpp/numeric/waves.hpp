// Sine and cosine of many numbers, in place. Most targets contain one or the other, and in
// WebAssembly this is several times as fast as xsimd's own, which converts integers lane by lane.
// Proofs never rely on it.
#pragma once

#include "numeric/simd.hpp"

#include <span>

namespace uat {

void sines(std::span<Batch> values);
void cosines(std::span<Batch> values);

} // namespace uat
