#include "construct/fitted/lobes.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace uat::fitted {

std::vector<Lobe> largest_lobes(std::span<const double> errors, std::size_t most) {
    std::vector<Lobe> lobes;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        if (i == 0 || (errors[i] > 0) != (errors[i - 1] > 0)) {
            lobes.push_back({.peak = i, .first = i});
        }
        lobes.back().last = i;
        if (std::abs(errors[i]) > lobes.back().size) {
            lobes.back().size = std::abs(errors[i]);
            lobes.back().peak = i;
        }
    }
    const auto end = lobes.begin() + static_cast<std::ptrdiff_t>(std::min(most, lobes.size()));
    std::ranges::partial_sort(lobes, end, std::greater(),
                              [](const Lobe& lobe) { return std::pair(lobe.size, lobe.peak); });
    lobes.erase(end, lobes.end());
    return lobes;
}

// A twin beside a neuron with a large output weight lets that weight shrink. A pair of neurons
// makes a bump that could cancel a lobe, and a gentler one helps its neighbours to.
void add_for_lobes(LayeredNetwork& network, std::size_t wanted, std::span<const double> xs,
                   std::span<const double> errors) {
    Layer& hidden = network.layers[0];
    std::vector<double>& outputs = network.layers[1].weights;
    const auto add = [&](double weight, double bias) {
        hidden.weights.push_back(weight);
        hidden.biases.push_back(bias);
        outputs.push_back(0);
    };
    std::vector<std::size_t> order(hidden.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t j) { return std::abs(outputs[j]); });
    for (const std::size_t j : std::span(order).first(std::min(order.size(), wanted + 3))) {
        add(hidden.weights[j], hidden.biases[j] + (j % 2 == 0 ? 0.7 : -0.7));
    }
    for (const Lobe& lobe : largest_lobes(errors, wanted + 1)) {
        const double left = xs[std::max<std::size_t>(lobe.first, 1) - 1];
        const double right = xs[std::min(lobe.last + 1, xs.size() - 1)];
        const double weight = 1 / std::max(right - left, 1e-11);
        const double bias = -weight * xs[lobe.peak];
        add(3 * weight, 3 * bias + 1);
        add(3 * weight, 3 * bias - 1);
        add(weight, bias);
    }
}

} // namespace uat::fitted
