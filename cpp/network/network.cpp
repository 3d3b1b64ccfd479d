#include "network/network.hpp"

#include "numeric/fault.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <string>

namespace uat {

namespace {

constexpr std::array<std::string_view, 4> activation_names{"step", "sigmoid", "tanh", "relu"};

void require_finite(std::span<const double> values, const char* field) {
    const auto bad = std::ranges::find_if(values, [](double v) { return !std::isfinite(v); });
    if (bad != values.end()) {
        refuse(Code::invalid, "network-not-finite",
               {{"field", field}, {"index", static_cast<double>(bad - values.begin())}});
    }
}

} // namespace

double activate(Activation activation, double z) {
    switch (activation) {
    case Activation::step:
        return z >= 0 ? 1 : 0;
    case Activation::sigmoid:
        return 1 / (1 + std::exp(-z));
    case Activation::tanh:
        return std::tanh(z);
    case Activation::relu:
        break;
    }
    return std::max(z, 0.0);
}

std::string_view name_of(Activation activation) {
    return activation_names[static_cast<std::size_t>(activation)];
}

Activation activation_named(std::string_view name) {
    for (std::size_t i = 0; i < activation_names.size(); ++i) {
        if (activation_names[i] == name) {
            return static_cast<Activation>(i);
        }
    }
    refuse(Code::invalid, "unknown-activation", {{"name", std::string(name)}});
}

void Network::reserve(std::size_t neurons) {
    weights.reserve(neurons);
    biases.reserve(neurons);
    output_weights.reserve(neurons);
}

void validate(const Network& network) {
    const auto size = static_cast<double>(network.size());
    if (network.biases.size() != network.size() ||
        network.output_weights.size() != network.size()) {
        refuse(Code::invalid, "network-lengths",
               {{"weights", size},
                {"biases", static_cast<double>(network.biases.size())},
                {"outputWeights", static_cast<double>(network.output_weights.size())}});
    }
    if (network.size() > most_neurons) {
        refuse(Code::limit, "too-many-neurons",
               {{"needed", size}, {"limit", static_cast<double>(most_neurons)}});
    }
    require_finite(network.weights, "weights");
    require_finite(network.biases, "biases");
    require_finite(network.output_weights, "outputWeights");
    require_finite({&network.output_bias, 1}, "outputBias");
}

} // namespace uat
