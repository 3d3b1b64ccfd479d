// Takes from a network the neurons that it misses least.
#pragma once

#include "network/layered.hpp"
#include "numeric/job.hpp"

#include <cstddef>
#include <vector>

namespace uat::fitted {

/// For one dense hidden layer, whose output layer has been solved. `slack` is from `Marquardt`.
Job<LayeredNetwork> pruned(LayeredNetwork network, std::vector<std::vector<double>> slack,
                           std::size_t width);

} // namespace uat::fitted
