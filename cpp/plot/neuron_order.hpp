// A neuron switches at x = −b/w. These are a network's neurons in that order, from left to right.
#pragma once

#include "network/network.hpp"
#include "numeric/interval.hpp"
#include "numeric/job.hpp"

#include <cstdint>
#include <vector>

namespace uat {

/// Infinite for a neuron that never switches.
inline double switch_point(const Network& network, std::size_t neuron) {
    const double weight = network.weights[neuron];
    return weight == 0 ? infinity : -network.biases[neuron] / weight;
}

class NeuronOrder {
public:
    /// The network must outlive the result.
    static Job<NeuronOrder> sort(const Network& network);

    [[nodiscard]] const Network& network() const { return *network_; }
    [[nodiscard]] std::size_t size() const { return network_->size(); }
    [[nodiscard]] std::size_t neuron(std::size_t rank) const {
        return order_.empty() ? rank : order_[rank];
    }
    [[nodiscard]] double point(std::size_t rank) const {
        return switch_point(*network_, neuron(rank));
    }
    /// How many neurons switch to the left of x.
    [[nodiscard]] std::size_t rank_of(double x) const;

    /// The neurons that switch nearest to x, from left to right.
    [[nodiscard]] std::vector<std::size_t> nearest(double x, std::size_t count) const;
    /// All neurons if there are at most `most`. Otherwise an even choice of those that switch
    /// within `span`, and just beside it.
    [[nodiscard]] std::vector<std::size_t> choose(Interval span, std::size_t most) const;

private:
    explicit NeuronOrder(const Network& network) : network_(&network) {}

    const Network* network_;
    std::vector<std::uint32_t> order_; // empty when the network is already in order
};

} // namespace uat
