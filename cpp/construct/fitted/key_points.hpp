// The points of a target that a fit must not overlook: its spikes, kinks and jumps.
#pragma once

#include "numeric/job.hpp"
#include "target/target.hpp"
#include "train/samples.hpp"

namespace uat::fitted {

/// Whether a gap is too narrow to look into, so that any change across it counts as a jump.
bool unresolved(Interval gap, Interval domain);

/// Points on the target, both ends among them, that crowd wherever it is not smooth.
Job<Samples> key_points(const Target& target);

} // namespace uat::fitted
