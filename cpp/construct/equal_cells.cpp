#include "construct/equal_cells.hpp"

#include "proof/certify.hpp"
#include "proof/lipschitz.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

namespace {

Job<Approximation> attempt(const Target& target, Request request, CellMethod method, double cells) {
    Approximation result;
    result.cells = static_cast<std::size_t>(cells);
    result.network = co_await method.build(target, result.cells, request);
    co_await Progress{"proving", 0};
    const Goal goal{.error = request.epsilon.value_or(infinity)};
    result.error = co_await certify(target, result.network, goal);
    co_return result;
}

struct Trial {
    double cells = 0;
    double error = infinity;
};

/// The rate at which the error fell between two trials, as a power of the count.
double order_between(Trial few, Trial many) {
    return std::log(few.error / many.error) / std::log(many.cells / few.cells);
}

/// The count at which the error would reach ε, falling from this trial at this rate.
double extrapolate(Trial from, double order, double epsilon) {
    return std::ceil(from.cells * std::pow(from.error / epsilon, 1 / order));
}

/// Refuses an ε that more cells will not reach. `before` and `last` are the latest two failures.
void refuse_if_hopeless(const Target& target, const Steepness& steep, Trial before, Trial last,
                        const Bound& error, double epsilon) {
    if (steep.jump > 2 * epsilon) {
        throw Fault(Code::unreachable, "jump-too-high",
                    {{"x", steep.constant.at}, {"size", steep.jump}, {"epsilon", epsilon}})
            .at(steep.constant.at);
    }
    if (error.lower <= epsilon && (error.doubt || error.upper > 1.01 * epsilon)) {
        throw out_of_reach(error, epsilon);
    }
    // Once f hardly changes within a cell, narrower cells cannot be what is missing.
    const double change = steep.between_seams * target.domain().width() / last.cells;
    const bool level = last.cells >= 65'536 && last.cells >= 8 * before.cells &&
                       order_between(before, last) < 0.01;
    if (change < last.error / 8 || (change == infinity && level)) {
        throw Fault(Code::unreachable, "stalls",
                    {{"error", last.error}, {"x", error.at}, {"epsilon", epsilon}})
            .at(error.at);
    }
}

} // namespace

Job<Approximation> equal_cells(const Target& target, Request request, CellMethod method) {
    const auto per_cell = static_cast<double>(method.neurons_per_cell);
    if (!request.epsilon) {
        const double cells = std::floor(request.neurons.value_or(0) / per_cell);
        co_return co_await attempt(target, request, method, cells);
    }
    const double epsilon = *request.epsilon;
    const double most_cells = static_cast<double>(most_neurons) / per_cell;
    std::optional<Steepness> steep;
    Approximation best;
    Trial fails;
    Trial works{infinity, 0};
    double last_order = 0;

    // Grow by the known rate until a count works.
    for (double cells = 1; works.cells == infinity;) {
        best = Approximation();
        best = co_await attempt(target, request, method, cells);
        if (best.error.upper <= epsilon) {
            works = {cells, best.error.lower};
            break;
        }
        const Trial before = std::exchange(fails, {cells, std::max(best.error.lower, epsilon)});
        if (!steep && (cells >= 256 || best.error.lower <= epsilon)) {
            steep = co_await steepness(target);
        }
        if (steep) {
            refuse_if_hopeless(target, *steep, before, fails, best.error, epsilon);
        }
        const double order = std::min(order_between(before, fails), method.order);
        const bool steady =
            cells >= 4096 && order > 0.05 && std::abs(order - last_order) < 0.05 * order;
        const double needed = extrapolate(fails, steady ? order : method.order, epsilon);
        if (cells == most_cells || (steady && needed > 1.2 * most_cells)) {
            require_within_limit(std::max(needed, cells + 1) * per_cell);
        }
        last_order = order;
        // Small steps double each time, in case the error creeps.
        const double least = cells + (cells < 2 * before.cells ? 2 * (cells - before.cells) : 1);
        cells = std::min({std::max(needed, least), steady ? infinity : 16 * cells, most_cells});
    }

    // Close in on the boundary. Whenever interpolation fails to halve the bracket twice, bisect.
    for (int slow = 0; works.cells - fails.cells > 1;) {
        const double bracket = works.cells - fails.cells;
        const double guess = extrapolate(fails, order_between(fails, works), epsilon);
        const double cells = slow < 2 && std::isfinite(guess)
                                 ? std::clamp(guess, fails.cells + 1, works.cells - 1)
                                 : std::floor(fails.cells + bracket / 2);
        Approximation next = co_await attempt(target, request, method, cells);
        if (next.error.upper <= epsilon) {
            works = {cells, next.error.lower};
            best = std::move(next);
        } else {
            fails = {cells, std::max(next.error.lower, epsilon)};
        }
        slow = works.cells - fails.cells > bracket / 2 ? slow + 1 : 0;
    }
    co_return best;
}

} // namespace uat
