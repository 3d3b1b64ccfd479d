// The loss in plain double arithmetic, neuron by neuron: the yardstick for the fast kernels.
#pragma once

#include "network/network.hpp"
#include "train/samples.hpp"

#include <cmath>

namespace uat::test {

inline double output_at(const Network& network, double x) {
    double sum = network.output_bias;
    for (std::size_t j = 0; j < network.size(); ++j) {
        sum += network.output_weights[j] *
               activate(network.activation, network.weights[j] * x + network.biases[j]);
    }
    return sum;
}

inline double mean_square(const Network& network, const Samples& samples) {
    double sum = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        sum += std::pow(output_at(network, samples.x[i]) - samples.y[i], 2);
    }
    return sum / static_cast<double>(samples.size());
}

inline bool same_bits(const Network& a, const Network& b) {
    return a.weights == b.weights && a.biases == b.biases && a.output_weights == b.output_weights &&
           a.output_bias == b.output_bias;
}

} // namespace uat::test
