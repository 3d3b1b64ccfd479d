// What the tests of cpp/plot share.
#pragma once

#include "plot/neuron_order.hpp"
#include "plot/plot.hpp"
#include "target/formula_target.hpp"
#include "target/parse/parse.hpp"

#include <doctest/doctest.h>

namespace uat {

inline Curve drawn(std::string_view formula, double from, double to, double columns = 200) {
    const FormulaTarget f(parse(formula), {from, to});
    return plot_target(f, View(from, to, columns)).finish();
}

/// Where the line is broken.
inline std::vector<double> breaks_of(const Curve& curve) {
    std::vector<double> breaks;
    for (std::size_t i = 0; i + 1 < curve.x.size(); ++i) {
        if (std::isnan(curve.y[i])) {
            breaks.push_back(curve.x[i]);
        }
    }
    return breaks;
}

/// The heights of the curve's points within a box.
inline Interval heights_in(const Curve& curve, Interval box) {
    Interval heights(infinity, -infinity);
    for (std::size_t i = 0; i < curve.x.size(); ++i) {
        if (box.contains(curve.x[i]) && !std::isnan(curve.y[i])) {
            heights = hull(heights, curve.y[i]);
        }
    }
    return heights;
}

/// A network with all that drawing it takes.
struct Drawable {
    explicit Drawable(Network source)
        : network(std::move(source)), evaluator(Evaluator::prepare(network).finish()),
          order(NeuronOrder::sort(network).finish()) {}

    [[nodiscard]] Curve output(View view) const { return plot_network(evaluator, view).finish(); }
    [[nodiscard]] Curve gap(const Target& f, View view) const {
        return plot_gap(f, evaluator, view).finish();
    }

    Network network;
    Evaluator evaluator;
    NeuronOrder order;
};

} // namespace uat
