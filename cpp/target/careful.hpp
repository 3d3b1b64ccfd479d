// Two slower ways to run a tape on series, for where the plain run cannot decide.
#pragma once

#include "target/series_arithmetic.hpp"

namespace uat {

/// Intervals forget that both x in x − x² are the same, and so would doubt sqrt(x − x²) near 0. But
/// whatever is monotone on an open box lies between its values at the ends, and that holds for
/// each intermediate result and each of its derivatives.
Series run_between_ends(const Tape& tape, Interval box, int order, double unit);

/// The range where a branch changes at a place that doubles cannot pin down. Each outcome is
/// followed through on its own, so |mod(3x, 2) − 1| is near 1 on both sides of x = 2/3.
Series run_by_cases(const Tape& tape, Interval x, Where where);

} // namespace uat
