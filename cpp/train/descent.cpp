#include "train/descent.hpp"

#include <cmath>

namespace uat {
namespace {

/// Calls `update(index, weight, derivative)` for each of the 3m + 1 weights.
template <class Update>
void each_weight(Network& network, const Network& gradient, Update update) {
    std::size_t index = 0;
    for (const auto layer : {&Network::weights, &Network::biases, &Network::output_weights}) {
        for (std::size_t j = 0; j < network.size(); ++j) {
            update(index++, (network.*layer)[j], (gradient.*layer)[j]);
        }
    }
    update(index, network.output_bias, gradient.output_bias);
}

} // namespace

void descend(Network& network, const Network& gradient, double rate) {
    each_weight(network, gradient,
                [rate](std::size_t, double& weight, double g) { weight -= rate * g; });
}

void Adam::descend(Network& network, const Network& gradient, double rate) {
    constexpr double beta1 = 0.9;
    constexpr double beta2 = 0.999;
    constexpr double epsilon = 1e-8;
    mean_unfilled_ *= beta1;
    square_unfilled_ *= beta2;
    const double pace = rate / (1 - mean_unfilled_);
    const double square_scale = 1 / (1 - square_unfilled_);
    each_weight(network, gradient, [&](std::size_t i, double& weight, double g) {
        means_[i] = beta1 * means_[i] + (1 - beta1) * g;
        squares_[i] = beta2 * squares_[i] + (1 - beta2) * g * g;
        weight -= pace * means_[i] / (std::sqrt(squares_[i] * square_scale) + epsilon);
    });
}

} // namespace uat
