// What the training experiments measure in a network.
#pragma once

#include "network/network.hpp"

#include <vector>

namespace uat {

struct Findings {
    /// Where each neuron switches, −b/w. It is not finite when w is zero.
    std::vector<double> switch_points;
    std::vector<double> start_points;
    /// The length of each neuron's gradient in (w, b), which is what moves its switch point.
    std::vector<double> edge_gradients;
    /// The standard deviation of the biases.
    double bias_spread = 0;
    /// How far the median neuron's switch point has moved since the start.
    double median_shift = 0;
};

Findings examine(const Network& start, const Network& network, const Network& gradient);

} // namespace uat
