#include "construct/surface/grid_method.hpp"

#include "construct/count_search.hpp"
#include "construct/rounding_room.hpp"
#include "proof/certify.hpp"
#include "proof/grid_rounding.hpp"
#include "target/surface_target.hpp"

#include <algorithm>

namespace uat {

namespace {

/// A grid, and how close it comes.
struct Trial {
    std::size_t n = 0;
    Grid grid;
    Bound error;
    double room = 0;
};

std::size_t largest_side(const GridMethod& method, double neurons) {
    auto n = static_cast<std::size_t>(std::sqrt(neurons));
    while (n > 1 && static_cast<double>(method.neurons(n)) > neurons) {
        --n;
    }
    return n;
}

Job<Trial> trial(const SurfaceTarget& target, GridMethod method, std::size_t n, double epsilon) {
    Trial result{.n = n};
    result.grid = co_await method.lay_out(target, n);
    result.room = epsilon < infinity ? grid_rounding(result.grid, target.domain()) : 0;
    co_await Progress{"proving", 0};
    const Goal goal{.error = epsilon - result.room};
    result.error = co_await certify(target, result.grid, goal);
    co_return result;
}

/// Where the error should reach ε, if it goes on falling as it did between two sizes.
double forecast(Tried earlier, Tried last, double epsilon, double best_rate) {
    const double seen = last.rate_since(earlier);
    // Two sizes close together say little about the rate. At a kink it is 1.
    const bool telling = earlier.count > 0 && std::abs(std::log(last.count / earlier.count)) > 0.3;
    const double rate = telling && seen > 0 ? std::clamp(seen, 0.5, best_rate) : best_rate;
    return std::ceil(last.count_for(epsilon, rate) * (1 - 1e-9));
}

Fault stalls(const Bound& error, double epsilon) {
    const double y = error.at_y.value_or(0);
    return Fault(Code::unreachable, "surface-stalls",
                 {{"x", error.at}, {"y", y}, {"error", error.lower}, {"epsilon", epsilon}})
        .at(error.at, y);
}

/// The least n that reaches ε, to within 1%, where the error falls steadily with n.
Job<Trial> least_grid(const SurfaceTarget& target, GridMethod method, double epsilon) {
    const auto most = static_cast<double>(largest_side(method, most_grid_neurons));
    std::optional<Trial> enough;
    double too_few = 0;
    Tried earlier;
    Tried coarser; // the last that was at most half as fine
    for (double n = 1, round = 0;; ++round) {
        Trial latest = co_await trial(target, method, static_cast<std::size_t>(n), epsilon);
        const bool overdue = co_await is_overdue(target, n * n);
        const Bound error = latest.error;
        const Tried last{n, error.lower};
        const double goal = epsilon - latest.room;
        double next = forecast(earlier, last, goal, method.rate);
        if (error.upper <= goal) {
            enough = std::move(latest);
        } else if (enough) {
            too_few = n;
        } else if (latest.room > epsilon / 2) {
            throw no_room(latest.room, epsilon);
        } else if (error.upper == infinity ||
                   (error.doubt && error.lower <= goal && (round > 8 || overdue))) {
            throw out_of_reach(error, epsilon);
        } else {
            too_few = n;
            coarser = n >= 2 * earlier.count ? earlier : coarser;
            const bool stalled = error.lower > 0.8 * coarser.error;
            if (n == most && stalled) {
                throw stalls(error, epsilon);
            }
            // From a few hundred cells a side, a falling error falls as forecast.
            if (n == most || (n >= 256 && !stalled && next > 1.5 * most)) {
                const double side = std::max(next, most + 1);
                refuse(Code::limit, "too-many-neurons",
                       {{"needed", side * (side + 2)},
                        {"limit", static_cast<double>(most_grid_neurons)}});
            }
            // Small grids are cheap and forecast badly, so the size grows by steps.
            const double least =
                stalled && error.lower > 1.5 * goal ? 4 * n : n + 1 + n * std::exp2(round - 12);
            next = std::floor(std::min({std::max(1.004 * next, least), 8 * n, most}));
        }
        if (enough) {
            const auto works = static_cast<double>(enough->n);
            const double margin = std::max(1.0, std::floor(works / 100));
            // From a few hundred cells a side, the forecast can stand in for a trial just below.
            const bool foreseen = n == works && n >= 256 && next > works - margin;
            if (works - too_few <= margin || foreseen || overdue) {
                co_return std::move(*enough);
            }
            // Forecasts that keep missing give way to halving.
            next = round < 8 ? std::clamp(next, too_few + 1, works - margin)
                             : std::floor((too_few + works) / 2);
        }
        earlier = last;
        n = next;
    }
}

} // namespace

Job<std::vector<double>> heights_at(const SurfaceTarget& target, std::vector<double> xs,
                                    std::vector<double> ys) {
    std::vector<double> heights(xs.size() * ys.size());
    std::vector<double> level(xs.size());
    for (std::size_t j = 0; j < ys.size(); ++j) {
        const auto row = std::span(heights).subspan(j * xs.size(), xs.size());
        std::ranges::fill(level, ys[j]);
        target.sample(xs, level, row);
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (std::isnan(row[i])) {
                throw Fault(Code::undefined, "undefined", {{"x", xs[i]}, {"y", ys[j]}})
                    .at(xs[i], ys[j]);
            }
        }
        co_await Progress{"building", static_cast<double>(j) / static_cast<double>(ys.size())};
        co_await Work(static_cast<double>(row.size()) * (1 + target.cost()));
    }
    co_return heights;
}

Job<Approximation> on_grid(const SurfaceTarget& target, Request request, GridMethod method) {
    Trial found;
    if (request.epsilon) {
        found = co_await least_grid(target, method, *request.epsilon);
    } else {
        const std::size_t n = largest_side(method, request.neurons.value_or(1));
        found = co_await trial(target, method, n, infinity);
    }
    Approximation result;
    result.error = found.error;
    result.room = found.room;
    result.cells = found.n * found.n;
    result.network = co_await wire(std::move(found.grid));
    co_return result;
}

} // namespace uat
