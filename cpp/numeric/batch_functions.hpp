// The functions that most targets contain, for whole batches of numbers. In WebAssembly these are
// faster and much smaller than xsimd's own. Proofs never rely on them.
#pragma once

#include <span>

namespace uat {

void sines(std::span<const double> xs, std::span<double> ys);
void cosines(std::span<const double> xs, std::span<double> ys);
void exponentials(std::span<const double> xs, std::span<double> ys);

} // namespace uat
