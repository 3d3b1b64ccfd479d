#pragma once

#include "firmware/tube.hpp"

namespace uat {

/// The bytes of the usual table, for comparison: f rounded to the output's type at every 2ⁿ-th
/// position, and joined by lines. It is checked at samples, and not proven.
Job<std::optional<double>> plain_bytes(const Demand& demand, const Tube& tube);

} // namespace uat
