#include "proof/certify.hpp"

#include "proof/defined.hpp"
#include "proof/gap.hpp"
#include "proof/grid_gap.hpp"
#include "proof/layered_gap.hpp"
#include "proof/range.hpp"
#include "proof/surface_quantity.hpp"

#include <memory>

namespace uat {

namespace {

std::unique_ptr<Quantity> gap_between(const Target& target, const Evaluator& network) {
    if (network.pieces() != nullptr) {
        return std::make_unique<PieceGap>(target, *network.pieces());
    }
    if (network.sigmoids() != nullptr) {
        return std::make_unique<SigmoidGap>(target, *network.sigmoids());
    }
    return layered_gap(target, network.graph());
}

std::unique_ptr<Quantity> gap_between(const SurfaceTarget& target, const Evaluator& network) {
    return layered_gap(target, network.graph());
}

/// A graph is gone through a few times for each of the twenty or so halvings that it takes to
/// shrink it. A small one of one input gets less than usual, so that an endless sawtooth is given
/// up on within two seconds.
double budget_for(const Evaluator& network, double usual) {
    if (network.layers() == nullptr) {
        return usual + 100 * static_cast<double>(network.neurons());
    }
    return (network.inputs() == 1 ? 0.6 : 1) * usual +
           300 * static_cast<double>(network.graph().size());
}

Effort effort_for(double budget, Goal goal) {
    return {.relative = 9e-4, .budget = budget, .goal = goal, .shows_progress = true};
}

/// The bound that a search gives. `outputs` encloses the network, and is seldom asked.
template <class AnyTarget, class Outputs>
Job<Bound> bound_from(Supremum found, const AnyTarget& target, const Quantity& gap, Outputs outputs,
                      std::optional<Detail> maybe_undefined, Goal goal) {
    if (found.out_of_budget) {
        // Some boxes may not have been looked at closely, but the ranges bound the gap anywhere.
        const Interval values = co_await rough_range(target);
        found.upper = std::min(found.upper, (values - outputs()).magnitude());
    }
    Bound bound = found.bound(maybe_undefined);
    if (maybe_undefined) {
        bound.upper = infinity;
    } else if (!goal.verdict_only || found.out_of_budget) {
        bound.doubt = doubt_about(found, 4 * gap.negligible());
    }
    co_return bound;
}

template <class AnyTarget>
Job<Bound> largest_gap(const AnyTarget& target, const Evaluator& network, Goal goal) {
    const std::optional<Detail> maybe_undefined = co_await check_defined(target);
    const std::unique_ptr<Quantity> gap = gap_between(target, network);
    const double usual = co_await budget_left(usual_budget(target));
    Effort effort = effort_for(budget_for(network, usual), goal);
    // More digits are cheap with one input, unless each box needs a polynomial for every neuron.
    if (network.inputs() == 1 &&
        (network.layers() == nullptr || !network.graph().traits.has_curves)) {
        effort.finer = 1e-8;
    }
    const Supremum found = co_await search(*gap, effort);
    const auto outputs = [&] { return network.bounds(target.domain()); };
    co_return co_await bound_from(found, target, *gap, outputs, maybe_undefined, goal);
}

} // namespace

Job<Bound> certify(const Target& target, const Evaluator& network, Goal goal) {
    require_width(target);
    network.require_inputs(1);
    co_return co_await largest_gap(target, network, goal);
}

Job<Bound> certify(const SurfaceTarget& target, const Evaluator& network, Goal goal) {
    network.require_inputs(2);
    const std::optional<Grid> grid = co_await as_grid(*network.layers(), target.domain());
    if (grid) {
        co_return co_await certify(target, *grid, goal);
    }
    co_return co_await largest_gap(target, network, goal);
}

Job<Bound> certify(const SurfaceTarget& target, const Grid& grid, Goal goal) {
    const std::optional<Detail> maybe_undefined = co_await check_defined(target);
    const auto gap = std::visit([&](const auto& form) { return gap_to(target, form); }, grid);
    const auto cells = std::visit([](const auto& form) { return form.heights.size(); }, grid);
    const double usual = co_await budget_left(usual_budget(target));
    const double budget = usual + 50 * static_cast<double>(cells);
    Supremum found = co_await search(*gap, effort_for(budget, goal));
    found.worst = Box(gap->place_of({found.place(), found.place(Axis::y)}));
    const auto outputs = [&] { return gap->heights(); };
    co_return co_await bound_from(found, target, *gap, outputs, maybe_undefined, goal);
}

} // namespace uat
