#include "construct/fitted/survey.hpp"

#include "numeric/grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat::fitted {
namespace {

constexpr std::size_t first_cells = 16;
constexpr std::size_t most_models = 2048;
constexpr std::size_t most_corners = 8192;
constexpr double smooth_enough = 1e-6; // of the target's height

/// A table's corners. Of a long table, the lowest and the highest in each run of rows.
Samples outline(const Target& target) {
    const auto xs = target.corners();
    const auto ys = target.heights();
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
Job<Samples> survey(const Target& target) {
    if (!target.corners().empty()) {
        co_return outline(target);
    }
    const Interval domain = target.domain();
    Samples points; // y is 1 where the cell to the right of x is still in doubt
    for (std::size_t i = 0; i <= first_cells; ++i) {
        points.add(grid_point(domain, i, first_cells), i < first_cells ? 1 : 0);
    }
    Interval heights = target.at(domain.mid());
    for (std::size_t models = 0, before = 1; models != before && models < most_models;) {
        before = models;
        Samples finer;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Interval cell(points.x[i], points.x[i + (points.y[i] > 0 ? 1 : 0)]);
            const double middle = cell.mid();
            bool doubtful = !unresolved(cell, domain);
            if (doubtful) {
                heights = hull(heights, target.at(middle));
                const double allowed =
                    smooth_enough * heights.width() + 1e-14 * heights.magnitude();
                doubtful = roughness(target, cell) > allowed;
                ++models;
                co_await Work(target.model_cost());
            }
            finer.add(cell.lo, doubtful ? 1 : 0);
            if (doubtful) {
                finer.add(middle, 1);
            }
        }
        points = std::move(finer);
    }
    co_return sampled(target, std::move(points.x));
}

Samples rows_at(const Target& target, const Frame& frame, const Samples& unit_survey,
                const std::vector<double>& places) {
    const Interval domain = target.domain();
    std::vector<double> xs = places;
    for (double& x : xs) {
        x = std::clamp(frame.x.centre + frame.x.radius * x, domain.lo, domain.hi);
    }
    xs.front() = domain.lo;
    xs.back() = domain.hi;
    const Samples even = frame.to_unit(sampled(target, std::move(xs)));
    Samples rows;
    std::size_t next = 0;
    for (std::size_t i = 0; i + 1 < even.size(); ++i) {
        rows.add(even.x[i], even.y[i]);
        const double slope = (even.y[i + 1] - even.y[i]) / (even.x[i + 1] - even.x[i]);
        Interval strayed = 0;
        std::size_t low = 0; // the survey's first point is never inside a gap, so 0 means none
        std::size_t high = 0;
        for (; next < unit_survey.size() && unit_survey.x[next] < even.x[i + 1]; ++next) {
            const double stray =
                unit_survey.y[next] - even.y[i] - slope * (unit_survey.x[next] - even.x[i]);
            low = stray < strayed.lo ? next : low;
            high = stray > strayed.hi ? next : high;
            strayed = hull(strayed, stray);
        }
        for (const std::size_t k : {std::min(low, high), std::max(low, high)}) {
            if (k != 0) {
                rows.add(unit_survey.x[k], unit_survey.y[k]);
            }
        }
    }
    rows.add(even.x.back(), even.y.back());
    return rows;
}

} // namespace uat::fitted
