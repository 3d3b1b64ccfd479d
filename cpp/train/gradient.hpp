// The mean squared error of a network and its gradient, by backpropagation.
//
// With r = N(x) − y and z = w·x + b, averaged over the rows:
//   ∂/∂c = 2r     ∂/∂a = 2r·σ(z)     ∂/∂b = 2r·a·σ′(z)     ∂/∂w = 2r·a·σ′(z)·x
#pragma once

#include "network/network.hpp"
#include "numeric/job.hpp"
#include "train/samples.hpp"

#include <cstddef>
#include <vector>

namespace uat {

/// Works in single precision, four rows at a time, inside the samples' unit frame.
class Backpropagation {
public:
    explicit Backpropagation(const Samples& samples);

    /// Gives the RMS error, and writes each derivative where `gradient` keeps that weight.
    Job<double> run(const Network& network, Network& gradient);

private:
    struct Neuron {
        float weight = 0;
        float bias = 0;
        float output = 0;
        double shrink = 1; // z was divided by this, to fit single precision
        double sum_value = 0;
        double sum_slope = 0;
        double sum_slope_x = 0;
    };

    void load(const Network& network);
    template <class Unit>
    void pass(std::size_t first_row);
    void store(const Network& network, Network& gradient) const;

    Frame frame_;
    std::size_t rows_;
    std::vector<float> x_;
    std::vector<float> y_;
    std::vector<float> activations_; // of one block of rows, neuron by neuron

    Network unit_;
    std::vector<Neuron> neurons_;
    double largest_ = 1; // outputs were divided by this, to fit single precision
    double sum_residual_ = 0;
    double sum_squares_ = 0;
};

} // namespace uat
