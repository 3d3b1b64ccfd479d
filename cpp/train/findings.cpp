#include "train/findings.hpp"

#include "numeric/ordering.hpp"
#include "train/residuals.hpp"

#include <cmath>

namespace uat {
namespace {

double standard_deviation(std::vector<double> values) {
    double mean = 0;
    for (const double value : values) {
        mean += value / static_cast<double>(values.size());
    }
    for (double& value : values) {
        value -= mean;
    }
    return root_mean_square(values);
}

} // namespace

Findings examine(const Network& start, const Network& network, const Network& gradient) {
    Findings found;
    std::vector<double> shifts;
    for (std::size_t j = 0; j < network.size(); ++j) {
        const double place = -network.biases[j] / network.weights[j];
        found.switch_points.push_back(place);
        found.edge_gradients.push_back(std::hypot(gradient.weights[j], gradient.biases[j]));
        found.start_points.push_back(-start.biases[j] / start.weights[j]);
        shifts.push_back(std::abs(place - found.start_points.back()));
    }
    found.bias_spread = standard_deviation(network.biases);
    const std::vector<Keyed> ordered = in_order(shifts);
    found.median_shift = ordered.empty() ? 0 : ordered[ordered.size() / 2].key;
    return found;
}

} // namespace uat
