#pragma once

#include "firmware/need.hpp"

namespace uat {

/// Enough needs, in order, for f to be nearly straight from each to the next; or else enough to
/// show that no table within the limit can follow f.
Job<std::vector<Need>> sample_needs(const Demand& demand);

} // namespace uat
