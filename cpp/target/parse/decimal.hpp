#pragma once

#include <string>

namespace uat {

/// The double nearest to a decimal such as `1.5e-3`, or infinity if it is too large.
double nearest_double(const std::string& decimal);

} // namespace uat
