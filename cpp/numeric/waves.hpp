// Sine and cosine of whole batches of numbers. Most targets contain one or the other, and in
// WebAssembly this is faster and much smaller than xsimd's own.
// Proofs never rely on it.
#pragma once

#include <span>

namespace uat {

void sines(std::span<const double> xs, std::span<double> ys);
void cosines(std::span<const double> xs, std::span<double> ys);

} // namespace uat
