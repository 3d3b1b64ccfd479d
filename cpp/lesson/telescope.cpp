#include "lesson/telescope.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

namespace {

/// The first `count` neurons, with output weights aᵢ + carry·(the previous output weight).
Job<Network> reweighted(const Network& staircase, std::size_t count, double carry) {
    Network network(Activation::step);
    network.reserve(count);
    double weight = 0;
    for (std::size_t i = 0; i < count; ++i) {
        weight = staircase.output_weights[i] + carry * weight;
        network.add(1, staircase.biases[i], weight);
        co_await Work(1);
    }
    co_return network;
}

} // namespace

Stair stair(const Target& target, const Network& staircase, std::size_t index) {
    const auto edge = [&](std::size_t i) {
        return i < staircase.size() ? 0 - staircase.biases[i] : target.domain().hi;
    };
    return {.cell = {edge(index), edge(index + 1)},
            .before = index == 0 ? 0 : target.at(edge(index - 1)),
            .height = target.at(edge(index)),
            .rise = staircase.output_weights.at(index)};
}

std::size_t cell_of(const Network& staircase, double x) {
    const auto& biases = staircase.biases;
    const auto off = std::ranges::partition_point(biases, [x](double b) { return x + b >= 0; });
    return std::max<std::size_t>(off - biases.begin(), 1) - 1;
}

double widest_cell(const Network& staircase, Interval domain) {
    const auto& biases = staircase.biases;
    double widest = add_up(domain.hi, biases.back());
    for (std::size_t i = 1; i < biases.size(); ++i) {
        widest = std::max(widest, add_up(biases[i - 1], -biases[i]));
    }
    return widest;
}

double drift(double lipschitz, double width) {
    return lipschitz < infinity ? (Interval(lipschitz) * Interval(width)).hi : infinity;
}

Job<Network> unfinished(const Network& staircase, std::size_t count) {
    return reweighted(staircase, std::min(count, staircase.size()), 0);
}

// The differences telescope, so their running sums are the heights.
Job<Network> heights_piled(const Network& staircase) {
    return reweighted(staircase, staircase.size(), 1);
}

std::array<double, 3> triangle_terms(const Target& target, const Evaluator& staircase, double edge,
                                     double x) {
    const std::array xs{edge, x};
    std::array<double, 2> outputs{};
    staircase.evaluate(xs, outputs);
    const auto [n_edge, n_x] = outputs;
    const double f_edge = target.at(edge);
    return {std::abs(target.at(x) - f_edge), std::abs(f_edge - n_edge), std::abs(n_edge - n_x)};
}

} // namespace uat
