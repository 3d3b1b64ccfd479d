// A ReLU network that connects dots: each neuron adds the change of slope at its dot.
#pragma once

#include "network/network.hpp"
#include "numeric/rounding.hpp"

namespace uat {

/// A rounded weight tilts everything to its right. So each piece starts from where the network
/// really is, with the slope it really has, and aims at the next dot: no error is passed on.
class Dots {
public:
    /// Adds one neuron for each dot but the first. A dot that is not further right is skipped.
    void connect(Network& network, double x, double y);

private:
    bool started_ = false;
    double x_ = 0;
    double y_ = 0;
    /// The network's value at the last dot, less `y_`.
    double miss_ = 0;
    CompensatedSum slope_;
};

} // namespace uat
