#include "lesson/xor.hpp"

#include "network/network.hpp"
#include "numeric/grid.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

Pass forward(const TwoLayers& network, double x1, double x2) {
    const auto neuron = [&](const Affine& weights) {
        const double z = weights(x1, x2);
        return network.relu ? activate(Activation::relu, z) : z;
    };
    const double h1 = neuron(network.hidden[0]);
    const double h2 = neuron(network.hidden[1]);
    return {h1, h2, network.output(h1, h2)};
}

// W₂(W₁x + b₁) + b₂ = (W₂W₁)x + (W₂b₁ + b₂)
Affine collapse(const TwoLayers& network) {
    const auto& [top, bottom] = network.hidden;
    const Affine weights{network.output.first, network.output.second, 0};
    return {weights(top.first, bottom.first), weights(top.second, bottom.second),
            network.output(top.bias, bottom.bias)};
}

double xor_error(const TwoLayers& network) {
    double error = 0;
    for (const int x1 : {0, 1}) {
        for (const int x2 : {0, 1}) {
            error = std::max(error, std::abs(forward(network, x1, x2).y - (x1 ^ x2)));
        }
    }
    return error;
}

std::vector<double> heat_map(const TwoLayers& network, Interval side, std::size_t size) {
    const auto middle = [&](std::size_t cell) { return grid_point(side, 2 * cell + 1, 2 * size); };
    std::vector<double> outputs(size * size);
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        outputs[i] = forward(network, middle(i / size), middle(i % size)).y;
    }
    return outputs;
}

} // namespace uat
