// Any polyline of n pieces, from about 4√n neurons in two hidden layers.
//
// Group the pieces into p blocks of q. Layer one has a ReLU for each block, so a neuron of layer
// two can be given any input g that is straight on each block.
//
// relu(g) bends where g crosses zero, by |g′|. So one neuron can make the j-th bend of every other
// block: there g is the line through zero at that knot, as steep as the bend, rising and falling in
// turn, and on the blocks between it joins up without crossing. A neuron's bends all have the sign
// of its output weight, so two parities and two signs take 4(q − 1) neurons.
//
// What remains is straight on each block, and one more neuron carries it. With pq ≥ n, the total
// p + 4q − 3 is least near q = √n/2.  ∎
//
// A curve that bends only one way needs only one sign, and √(8n) neurons.
//
// Depth saves neurons here, not weights: layer two has about 4n, and half of them are not zero.
#include "construct/fewest/line_fitter.hpp"
#include "construct/fewest/search.hpp"
#include "construct/methods.hpp"

namespace uat {

namespace {

double bend_at(const Dots& dots, std::size_t knot) {
    return dots.slope(knot) - dots.slope(knot - 1);
}

/// The q for which p + 2·signs·q is least.
std::size_t pieces_per_block(const Dots& dots) {
    const std::size_t pieces = dots.pieces();
    Interval bends = 0;
    for (std::size_t knot = 1; knot < pieces; ++knot) {
        bends = hull(bends, bend_at(dots, knot));
    }
    const std::size_t signs = bends.keeps_sign() ? 1 : 2;
    const auto total = [&](std::size_t q) { return (pieces + q - 1) / q + 2 * signs * q; };
    std::size_t best = 1;
    for (std::size_t q = 2; q * q <= pieces; ++q) {
        best = total(q) < total(best) ? q : best;
    }
    return best;
}

/// The most pq with p + 2(q − 1) + 1 neurons, which is for a curve that bends only one way.
std::size_t pieces_from(std::size_t neurons) {
    const std::size_t q = (neurons + 3) / 4;
    return (neurons + 1 - 2 * q) * q;
}

/// The dots at which the blocks start, and then the last dot. An input g reaches its bend times the
/// width of the block, so beside a steep end a block stops short, before g's rounding would show.
std::vector<std::size_t> block_edges(const Dots& dots, double error) {
    const std::size_t pieces = dots.pieces();
    const std::size_t per_block = pieces_per_block(dots);
    const auto [lowest, highest] = std::ranges::minmax(dots.y);
    const double largest_input =
        std::max(64 * (highest - lowest),
                 0x1p-16 * error / (unit_roundoff * static_cast<double>(per_block)));
    std::vector<std::size_t> edges{0};
    double sharpest = 0;
    for (std::size_t knot = 1; knot < pieces; ++knot) {
        sharpest = std::max(sharpest, std::abs(bend_at(dots, knot)));
        const double width = dots.x[knot + 1] - dots.x[edges.back()];
        if (knot - edges.back() == per_block || sharpest * width > largest_input) {
            edges.push_back(knot);
            sharpest = 0;
        }
    }
    edges.push_back(pieces);
    return edges;
}

/// The bends that one neuron of layer two makes.
struct Bends {
    /// Which knot of a block, from 1.
    std::size_t knot;
    std::size_t parity;
    double sign;
};

/// That neuron's input g, at the edges of the blocks.
std::vector<double> input_for(Bends bends, const Dots& dots, std::span<const std::size_t> edges) {
    std::vector<double> g(edges.size());
    double direction = 1;
    for (std::size_t block = bends.parity; block + 1 < edges.size(); block += 2) {
        const std::size_t knot = edges[block] + bends.knot;
        if (knot < edges[block + 1]) {
            const double slope = direction * std::max(0.0, bends.sign * bend_at(dots, knot));
            g[block] = slope * (dots.x[edges[block]] - dots.x[knot]);
            g[block + 1] = slope * (dots.x[edges[block + 1]] - dots.x[knot]);
        }
        direction = -direction;
    }
    // On an outer block that is not its own, g stays level.
    if (bends.parity == 1) {
        g.front() = g[1];
    }
    if (edges.size() % 2 != bends.parity) {
        g.back() = g[g.size() - 2];
    }
    return g;
}

AnyNetwork two_layers(Dots dots, double error) {
    const std::vector<std::size_t> edges = block_edges(dots, error);
    Dots rest;
    std::size_t longest = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        rest.add(dots.x[edges[i]], dots.y[edges[i]]);
        longest = std::max(longest, i == 0 ? 0 : edges[i] - edges[i - 1]);
    }
    if (const double weights =
            4.0 * static_cast<double>(longest) * static_cast<double>(edges.size());
        weights > most_weights) {
        refuse(Code::limit, "too-many-weights",
               {{"needed", weights}, {"limit", 1.0 * most_weights}});
    }
    const auto after_pivot = std::ranges::upper_bound(edges, choose_pivot(dots, error));
    const auto pivot = static_cast<std::size_t>(after_pivot - edges.begin()) - 1;
    // A weight this small only mends the rounding of another, and all of them together change
    // nothing.
    const double negligible =
        0x1p-20 * error / static_cast<double>(dots.pieces()) / (dots.x.back() - dots.x.front());

    Layer first{.activation = Activation::relu};
    Layer second{.activation = Activation::relu};
    Layer output{.activation = Activation::identity};
    const auto add_neuron = [&](const std::vector<double>& g, double sign) {
        Network input = connect_around({rest.x, g}, pivot);
        for (const double weight : input.output_weights) {
            second.weights.push_back(std::abs(weight) < negligible ? 0 : weight);
        }
        second.biases.push_back(input.output_bias);
        output.weights.push_back(sign);
        // Every input has the same knots, and so asks for the same first layer.
        first.weights = std::move(input.weights);
        first.biases = std::move(input.biases);
    };
    for (std::size_t i = 4; i < 4 * longest; ++i) {
        const Bends bends{.knot = i / 4, .parity = i / 2 % 2, .sign = i % 2 == 0 ? 1.0 : -1.0};
        const std::vector<double> g = input_for(bends, dots, edges);
        if (std::ranges::any_of(g, [](double value) { return value != 0; })) {
            add_neuron(g, bends.sign);
            for (std::size_t k = 0; k < g.size(); ++k) {
                rest.y[k] -= bends.sign * std::max(g[k], 0.0);
            }
        }
    }
    // The rest is lifted so that its neuron is always on, and the output's bias takes that back.
    const double lowest = std::ranges::min(rest.y);
    for (double& y : rest.y) {
        y -= lowest;
    }
    add_neuron(rest.y, 1);
    output.biases = {lowest};
    LayeredNetwork network;
    for (Layer* layer : {&first, &second, &output}) {
        network.layers.push_back(std::move(*layer));
    }
    return network;
}

} // namespace

Job<Approximation> deep_lines(const Target& target, Request request) {
    constexpr Shape shape{.order = 2,
                          .continuous = true,
                          .fitter = [] { return line_fitter(two_layers); },
                          .pieces_from = pieces_from};
    // Two layers of 4,000 are near the limit on weights.
    if (request.neurons) {
        request.neurons = std::min(*request.neurons, 8'000.0);
    }
    Approximation result = co_await fewest(target, request, shape);
    // The pieces are the fewest, but other networks of two layers may need fewer neurons.
    result.minimal = false;
    co_return result;
}

} // namespace uat
