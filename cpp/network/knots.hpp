// A step or ReLU network on a domain is a short table: its value wherever a new piece starts.
#pragma once

#include "network/network.hpp"
#include "numeric/interval.hpp"
#include "numeric/job.hpp"

#include <vector>

namespace uat {

/// x rises from one end of the domain to the other. For steps, y[k] holds from x[k] up to
/// x[k + 1]; for ReLUs, the network runs straight from each knot to the next.
struct Knots {
    std::vector<double> x;
    std::vector<double> y;
};

/// Refuses sigmoid and tanh networks, which have no knots.
Job<Knots> knots(const Network& network, Interval domain);

} // namespace uat
