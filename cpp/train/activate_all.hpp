// An activation and its derivative on a list of numbers, in either precision.
#pragma once

#include "network/activation.hpp"

#include <span>

namespace uat {

/// Turns each z into σ(z), and writes σ′(z) beside it.
inline void activate_all(const ActivationRow& row, double slope, std::span<float> zs,
                         std::span<float> derivatives) {
    row.kernel(zs, derivatives, static_cast<float>(slope));
}

/// The same to double precision. There must be a multiple of eight of them.
void activate_all(const ActivationRow& row, double slope, std::span<double> zs,
                  std::span<double> derivatives);

/// The work of that, for so many numbers.
inline std::size_t activation_work(const ActivationRow& row, std::size_t count) {
    return row.sigmoid_gain != 0 || row.lines != nullptr ? count / 6 : 3 * count;
}

} // namespace uat
