#include "train/residuals.hpp"

#include "network/evaluator.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

bool is_finite(const Network& network) {
    double zero = 0 * network.output_bias; // 0·∞ and 0·NaN are NaN
    for (std::size_t j = 0; j < network.size(); ++j) {
        zero += 0 * network.weights[j] + 0 * network.biases[j] + 0 * network.output_weights[j];
    }
    return zero == 0;
}

Job<std::vector<double>> residuals(const Samples& samples, const Network& network) {
    constexpr std::size_t block_rows = 128;
    const Evaluator evaluator = co_await Evaluator::prepare(network);
    std::vector<double> errors(samples.size());
    for (std::size_t first = 0; first < errors.size(); first += block_rows) {
        const std::size_t count = std::min(block_rows, errors.size() - first);
        evaluator.evaluate({&samples.x[first], count}, {&errors[first], count});
        for (std::size_t i = first; i < first + count; ++i) {
            errors[i] -= samples.y[i];
        }
        co_await Work(count * network.size() / 4);
    }
    co_return errors;
}

double root_mean_square(std::span<const double> values) {
    double largest = 1e-300;
    for (const double value : values) {
        largest = std::max(largest, std::abs(value));
    }
    double sum = 0;
    for (const double value : values) {
        sum += (value / largest) * (value / largest);
    }
    return largest * std::sqrt(sum / static_cast<double>(values.size()));
}

} // namespace uat
