// The flat form of a network with one input and one hidden layer: N(x) = c + Σ aᵢ·σ(wᵢx + bᵢ).
#pragma once

#include "network/activation.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace uat {

inline constexpr std::size_t most_neurons = 20'000'000;

struct Network {
    Activation activation = Activation::step;
    std::vector<double> weights;        // wᵢ
    std::vector<double> biases;         // bᵢ
    std::vector<double> output_weights; // aᵢ
    double output_bias = 0;             // c

    Network() = default;
    explicit Network(Activation kind) : activation(kind) {}

    [[nodiscard]] std::size_t size() const { return weights.size(); }
    void reserve(std::size_t neurons);
    void add(double weight, double bias, double output_weight) {
        weights.push_back(weight);
        biases.push_back(bias);
        output_weights.push_back(output_weight);
    }

    struct Neuron {
        double weight;
        double bias;
        double output_weight;
    };
    /// Adds `neuron_for(item)` for each item. A run of them is gathered first, since growing the
    /// three lists takes longer than making a neuron.
    void add_each(const auto& items, auto neuron_for) {
        constexpr std::size_t run = 256;
        std::array<std::array<double, run>, 3> lists; // NOLINT(*-member-init): filled just below
        for (std::size_t first = 0; first < items.size(); first += run) {
            const std::size_t count = std::min<std::size_t>(run, items.size() - first);
            for (std::size_t i = 0; i < count; ++i) {
                const Neuron neuron = neuron_for(items[static_cast<std::ptrdiff_t>(first + i)]);
                lists[0][i] = neuron.weight;
                lists[1][i] = neuron.bias;
                lists[2][i] = neuron.output_weight;
            }
            weights.insert(weights.end(), lists[0].data(), lists[0].data() + count);
            biases.insert(biases.end(), lists[1].data(), lists[1].data() + count);
            output_weights.insert(output_weights.end(), lists[2].data(), lists[2].data() + count);
        }
    }
};

/// Refuses lists of unequal length, numbers that are not finite, and too many neurons.
void validate(const Network& network);

} // namespace uat
