// Sigmoids that are computed at the same places, forward and back, in single precision.
#pragma once

#include "train/aligned.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace uat {

/// The places fill whole batches.
struct SigmoidGroup {
    struct Neuron {
        std::size_t index = 0;
        float weight = 0;
        float bias = 0;
        float output = 0;
        double by_value = 0; // Σr·σ
        double by_slope = 0; // Σr·σ′
        double by_slope_x = 0;
    };

    void take_from(SigmoidGroup& other);
    /// Adds Σ output·σ at each place.
    void add_outputs(std::span<const float> xs, float* sums);
    /// Adds to each neuron's sums, given the pull r at the same places.
    void add_pulls(std::span<const float> xs, const float* pulls);

    std::vector<Neuron> neurons;
    Aligned<float> values; // at the latest places, neuron by neuron
};

} // namespace uat
