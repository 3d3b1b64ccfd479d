#include "construct/fitted/key_points.hpp"

#include "numeric/grid.hpp"
#include "numeric/halving.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat::fitted {
namespace {

constexpr std::size_t first_cells = 16;
constexpr std::size_t most_models = 3072;
constexpr std::size_t most_corners = 8192;
constexpr double smooth_enough = 1e-6; // of the target's height

/// A table's corners. Of a long table, the lowest and the highest in each run of rows.
Samples extreme_rows(Corners table) {
    const auto [xs, ys] = table;
    const std::size_t run = 2 + 2 * xs.size() / most_corners;
    Samples kept;
    kept.add(xs.front(), ys.front());
    for (std::size_t first = 1; first + 1 < xs.size(); first += run) {
        std::size_t low = first;
        std::size_t high = first;
        for (std::size_t i = first; i < std::min(first + run, xs.size() - 1); ++i) {
            low = ys[i] < ys[low] ? i : low;
            high = ys[i] >= ys[high] ? i : high;
        }
        for (const std::size_t i : {std::min(low, high), std::max(low, high)}) {
            if (xs[i] > kept.x.back()) {
                kept.add(xs[i], ys[i]);
            }
        }
    }
    kept.add(xs.back(), ys.back());
    return kept;
}

/// How far f strays from a polynomial. A model leaves out the ends, where f may jump.
double roughness(const Target& target, Interval cell) {
    const Model model = target.model(cell);
    double stray = model.remainder;
    for (const double end : {cell.lo, cell.hi}) {
        stray = std::max(stray, std::abs(target.at(end) - model.at(end)));
    }
    return stray;
}

} // namespace

bool unresolved(Interval gap, Interval domain) {
    const double middle = gap.mid();
    return gap.width() <= 0x1p-46 * domain.width() || middle <= gap.lo || middle >= gap.hi;
}

// A cell is halved until a polynomial provably follows f across it, so no spike can hide. The
// proof needs no samples, and the budget is spent on the widest cells first.
Job<Samples> key_points(const Target& target) {
    if (const auto table = target.table()) {
        co_return extreme_rows(*table);
    }
    const Interval domain = target.domain();
    std::vector<double> xs{domain.lo};
    Halving<Interval> cells;
    for (std::size_t i = 1; i <= first_cells; ++i) {
        cells.add({xs.back(), grid_point(domain, i, first_cells)});
        xs.push_back(grid_point(domain, i, first_cells));
    }
    Interval heights = target.at(domain.mid());
    while (const auto cell = cells.next()) {
        if (unresolved(*cell, domain) || cells.taken() > most_models) {
            continue;
        }
        heights = hull(heights, target.at(cell->mid()));
        const double allowed = smooth_enough * heights.width() + 1e-14 * heights.magnitude();
        if (roughness(target, *cell) > allowed) {
            cells.halve(*cell, cell->mid());
            xs.push_back(cell->mid());
        }
        co_await Work(target.model_cost());
    }
    std::ranges::sort(xs);
    co_return sampled(target, std::move(xs));
}

} // namespace uat::fitted
