#pragma once

#include "numeric/job.hpp"
#include "target/target.hpp"

namespace uat {

/// Contains every value of f, and is tight to about twelve digits where the budget allows. It is
/// entire when f cannot be proven to exist.
Job<Interval> range(const Target& target);

} // namespace uat
