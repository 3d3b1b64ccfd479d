#include "network/network.hpp"

#include "numeric/fault.hpp"
#include "numeric/simd.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace uat {

namespace {

void require_finite(std::span<const double> values, const char* field) {
    if (!all_finite(values)) {
        const auto bad = std::ranges::find_if(values, [](double v) { return !std::isfinite(v); });
        refuse(Code::invalid, "network-not-finite",
               {{"field", field}, {"index", static_cast<double>(bad - values.begin())}});
    }
}

} // namespace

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
