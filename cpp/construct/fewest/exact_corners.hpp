#pragma once

#include "construct/method.hpp"

namespace uat {

/// If a ReLU fit leaves only rounding, f is itself a polyline. Then its own corners and slopes are
/// the better answer: |x| gets the weights −1 and 2, not −0.9999999999999998.
Job<Approximation> with_exact_corners(const Target& target, Job<Approximation> fitting);

} // namespace uat
