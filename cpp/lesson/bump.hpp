// One neuron, or the few that make one rectangle, and the gradient that they pass on.
#pragma once

#include "network/network.hpp"
#include "numeric/interval.hpp"

namespace uat {

struct Bump {
    Activation activation = Activation::sigmoid;
    /// Otherwise it is one neuron, which switches on at `left`.
    bool rectangle = true;
    double left = 0;
    double right = 1;
    double height = 1;
    /// A sigmoid's weight.
    double sharpness = 1;
    /// The width of a ReLU rectangle's edges.
    double ramp = 1;
};

/// Refuses a rectangle whose left edge is not left of its right edge.
Network network_of(const Bump& bump);

/// N′(x), which is zero for steps. Moving all of N to the right changes N(x) at minus this rate,
/// so it is also the gradient by which a sample at x pulls on an edge.
double slope_at(const Network& network, double x);

} // namespace uat
