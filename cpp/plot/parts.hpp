// The parts that a network is the sum of, drawn apart.
#pragma once

#include "network/evaluator.hpp"
#include "plot/curve.hpp"

namespace uat {

/// Σ aᵢ·σ(wᵢx + bᵢ) over `count` neurons from `first`: one neuron, or one rectangle.
Curve plot_part(const Network& network, std::size_t first, std::size_t count, const View& view);

/// The outline of the rectangle under the flat piece that begins at x.
Curve plot_cell(const Pieces& pieces, double x, const View& view);

} // namespace uat
