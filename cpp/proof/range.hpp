#pragma once

#include "numeric/job.hpp"
#include "target/target.hpp"

namespace uat {

class SurfaceTarget;

/// Contains every value of f, and is tight to about twelve digits where the budget allows. It is
/// entire when f cannot be proven to exist.
Job<Interval> range(const Target& target);
/// The same, to about nine digits.
Job<Interval> surface_range(const SurfaceTarget& target);

/// Either, for a quarter of the work.
Job<Interval> rough_range(const Target& target);
Job<Interval> rough_range(const SurfaceTarget& target);

} // namespace uat
