// Many samples of one input, as the means of far fewer groups of neighbours.
//
// A network cannot tell close samples apart, so least squares on the means finds nearly the same
// weights as on all the samples. Groups are small wherever the samples bend or jump.
#pragma once

#include "numeric/job.hpp"
#include "train/samples.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace uat {

/// Where each of about `count` groups ends. There must be more samples than that.
Job<std::vector<std::size_t>> group_ends(const Samples& samples, std::size_t count);

/// Each group's mean x and mean value, with a weight that stands for all its members.
Samples group_means(std::span<const double> xs, std::span<const double> values,
                    std::span<const std::size_t> ends);

} // namespace uat
