#pragma once

#include "network/layered.hpp"
#include "numeric/job.hpp"
#include "train/samples.hpp"

#include <span>
#include <vector>

namespace uat {

/// Whether no weight or bias is larger than this, or NaN.
bool is_within(const LayeredNetwork& network, double limit);

/// Whether every weight is finite, as `residuals` demands.
bool is_finite(const LayeredNetwork& network);

/// N(x) − y at every row, in double precision.
Job<std::vector<double>> residuals(const Samples& samples, const LayeredNetwork& network);
/// The work of that.
double residuals_work(const Samples& samples, const LayeredNetwork& network);

double largest_size(std::span<const double> values);

/// The root of the mean square, without overflow or underflow on the way.
double root_mean_square(std::span<const double> values);

} // namespace uat
