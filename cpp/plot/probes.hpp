// Probes for what is made of many small parts: the pieces of a network, its sharp sigmoids, and the
// rows of a table. Where they are few, each is probed. Where they crowd a column, one cheap pass
// over them finds the lowest and the highest place, and only those are probed.
#pragma once

#include "network/evaluator.hpp"
#include "plot/view.hpp"
#include "target/target.hpp"

#include <span>
#include <vector>

namespace uat {

/// The curve that a network is measured against: zero, or f with polynomials to stand in for it.
struct Baseline {
    const Target* target = nullptr;
    std::span<const Model> smooth;

    /// Its values at the sorted xs, which lie in one column. Returns the work units spent.
    double sample(std::span<const double> xs, std::span<double> ys) const;
};

/// Both sides of each corner, or the extremes of N − baseline in a column with many.
Job<void> probe_pieces(const Pieces& pieces, const View& view, Baseline baseline,
                       std::vector<double>& probes);

/// Each row, or the extremes of f − N in a column with many. Without a network, N is zero.
Job<void> probe_rows(const Target& table, const View& view, const Evaluator* network,
                     std::vector<double>& probes);

/// The rise of each sigmoid that is sharper than a pixel, or the tallest rise in a column with
/// many.
Job<void> probe_sigmoids(const Sigmoids& sigmoids, const View& view, std::vector<double>& probes);

/// Enough points along one sigmoid to draw its rise.
void probe_rise(double point, double sharpness, std::vector<double>& probes);

} // namespace uat
