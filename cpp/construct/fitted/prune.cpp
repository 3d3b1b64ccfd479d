// With a the best output weights, the weights a + M·u raise the loss by ‖u‖². Let m be row j of M.
// The shortest u that makes weight j zero is −aⱼ·m/‖m‖², so dropping neuron j costs aⱼ²/‖m‖²
// (B. Hassibi and D. Stork, 1993). Later moves must leave it at zero, and so be orthogonal to m.
#include "construct/fitted/prune.hpp"

#include "train/aligned.hpp"

#include <algorithm>
#include <cmath>

namespace uat::fitted {
namespace {

void drop(auto& list, std::size_t index, std::size_t each = 1) {
    const auto first = list.begin() + static_cast<std::ptrdiff_t>(index * each);
    list.erase(first, first + static_cast<std::ptrdiff_t>(each));
}

} // namespace

Job<LayeredNetwork> pruned(LayeredNetwork network, std::vector<std::vector<double>> slack,
                           std::size_t width) {
    Layer& hidden = network.layers[0];
    std::vector<double>& outputs = network.layers[1].weights;
    while (hidden.size() > width) {
        std::vector<double> costs(hidden.size());
        for (std::size_t j = 0; j < costs.size(); ++j) {
            costs[j] = outputs[j] * outputs[j] / dot(slack[j], slack[j].data());
        }
        const auto least =
            static_cast<std::size_t>(std::ranges::min_element(costs) - costs.begin());
        const std::vector<double> row = std::move(slack[least]);
        const double output = outputs[least];
        drop(slack, least);
        drop(outputs, least);
        drop(hidden.weights, least, network.inputs);
        drop(hidden.biases, least);
        const double squares = dot(row, row.data());
        for (std::size_t j = 0; j < slack.size(); ++j) {
            const double share = dot(slack[j], row.data()) / squares;
            outputs[j] -= share * output;
            std::ranges::transform(slack[j], row, slack[j].begin(),
                                   [share](double own, double gone) { return own - share * gone; });
        }
        co_await Work(slack.size() * row.size() / 8);
    }
    co_return network;
}

} // namespace uat::fitted
