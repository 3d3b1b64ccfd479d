#include "train/residuals.hpp"

#include "network/evaluator.hpp"
#include "network/forward.hpp"
#include "train/shape.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace uat {
namespace {

constexpr double largest_double = std::numeric_limits<double>::max();

// Counting, with no early exit, lets the compiler use SIMD.
bool all_within(std::span<const double> values, double limit) {
    std::uint64_t within = 0;
    for (const double value : values) {
        within += std::abs(value) <= limit ? 1 : 0;
    }
    return within == values.size();
}

/// The flat form, without the neurons that add nothing. A spread start has only those.
Network working_neurons(const LayeredNetwork& network) {
    const Layer& hidden = network.layers[0];
    const Layer& output = network.layers[1];
    Network flat(hidden.activation);
    flat.reserve(hidden.size());
    flat.output_bias = output.biases[0];
    for (std::size_t j = 0; j < hidden.size(); ++j) {
        if (output.weights[j] != 0) {
            flat.add(hidden.weights[j], hidden.biases[j], output.weights[j]);
        }
    }
    return flat;
}

} // namespace

bool is_within(const LayeredNetwork& network, double limit) {
    return std::ranges::all_of(network.layers, [limit](const Layer& layer) {
        return all_within(layer.weights, limit) && all_within(layer.biases, limit);
    });
}

bool is_finite(const LayeredNetwork& network) { return is_within(network, largest_double); }

double residuals_work(const Samples& samples, const LayeredNetwork& network) {
    const auto neurons = static_cast<double>(network.neurons());
    const double each = is_simple(network)
                            ? 5 + std::min(neurons, 160.0) / 10
                            : 2 * neurons + static_cast<double>(network.weight_count()) / 32;
    return each * static_cast<double>(samples.size());
}

Job<std::vector<double>> residuals(const Samples& samples, const LayeredNetwork& network) {
    const std::size_t block_rows = is_simple(network) ? 4096 : 128;
    const double work = residuals_work(samples, network) / static_cast<double>(samples.size());
    const Network flat = is_simple(network) ? working_neurons(network) : Network();
    std::optional<Evaluator> evaluator;
    if (is_simple(network)) {
        evaluator.emplace(co_await Evaluator::prepare(flat));
    }
    std::vector<double> errors(samples.size());
    for (std::size_t first = 0; first < errors.size(); first += block_rows) {
        const std::size_t count = std::min(block_rows, errors.size() - first);
        const std::span<double> outputs(&errors[first], count);
        if (evaluator) {
            evaluator->evaluate({&samples.x[first], count}, outputs);
        } else {
            forward(network, {&samples.x[first], count},
                    {&samples.input(network.inputs - 1)[first], count}, outputs);
        }
        for (std::size_t i = first; i < first + count; ++i) {
            errors[i] -= samples.y[i];
        }
        co_await Work(work * static_cast<double>(count));
    }
    co_return errors;
}

double largest_size(std::span<const double> values) {
    double largest = 0;
    for (const double value : values) {
        largest = std::max(largest, std::abs(value));
    }
    return largest;
}

double root_mean_square(std::span<const double> values) {
    const double largest = std::max(1e-300, largest_size(values));
    double sum = 0;
    for (const double value : values) {
        sum += (value / largest) * (value / largest);
    }
    return largest * std::sqrt(sum / static_cast<double>(values.size()));
}

} // namespace uat
