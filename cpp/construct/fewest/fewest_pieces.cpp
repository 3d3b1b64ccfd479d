// Given ε. The outline has some thickness, so the fit uses a tube a little narrower than f ± ε.
// A second count, in a tube a little wider, is a floor that no network can beat. The outline is
// made finer until the two agree.
#include "construct/fewest/search.hpp"
#include "construct/fewest/sweep.hpp"
#include "proof/certify.hpp"

namespace uat {

namespace {

constexpr Outline::Budget budget{.ample = 1U << 13U, .most = 1U << 20U};

/// The gates worth spending on the very last piece, and on coming within 0.5% + 2 of it.
constexpr double gates_for_the_optimum = 2e4;
constexpr double gates_for_the_promise = 3e7;

Fault below_rounding(double epsilon, double x) {
    return Fault(Code::unreachable, "pieces-below-rounding", {{"epsilon", epsilon}, {"x", x}})
        .at(x);
}

/// Says why no piece gets past the outline's bottleneck.
Fault blocked(const Outline& outline, Shape shape, double epsilon, bool resolved) {
    const auto [x, gap] = outline.bottleneck(shape.continuous);
    if (!resolved) {
        return {Code::limit, "too-intricate", {{"limit", static_cast<double>(budget.most)}}};
    }
    if (gap <= 16 * (outline.rounding() + outline.blur())) {
        return below_rounding(epsilon, x);
    }
    const char* key = shape.continuous ? "jump-too-high" : "jump-between-doubles";
    return Fault(Code::unreachable, key, {{"x", x}, {"size", gap}, {"epsilon", epsilon}}).at(x);
}

/// What the fit leaves of ε, for rounding and for the proof.
double margin_for(const Outline& outline, double epsilon, double sag) {
    return std::min(sag / 8 + outline.rounding(), epsilon / 4);
}

} // namespace

Job<Approximation> fewest_pieces(const Target& target, double epsilon, Shape shape) {
    Outline outline(target, budget);
    // A narrower tube costs steps twice the share that it costs straight pieces.
    Sweep plan{
        .epsilon = epsilon, .sag = epsilon / (shape.continuous ? 256 : 1024), .most = most_neurons};
    Fit fit;
    std::size_t promised = 0;
    bool close_enough = false;
    bool resolved = true;
    for (bool finer = true; finer;) {
        resolved = co_await outline.refine(plan.sag / 16);
        const double thickness = plan.sag * 9 / 8;
        if (outline.bottleneck(shape.continuous).gap > 2 * (epsilon + thickness)) {
            throw blocked(outline, shape, epsilon, resolved);
        }
        const double estimate = std::ceil(outline.estimate_pieces(shape.order, epsilon));
        if (estimate > 1.01 * most_neurons) {
            require_within_limit(estimate);
        }

        plan.room = 0;
        plan.epsilon = epsilon + thickness;
        const Fit floor = co_await sweep(outline, shape, plan);
        if (floor.stuck) {
            throw below_rounding(epsilon, *floor.stuck);
        }
        require_within_limit(static_cast<double>(floor.pieces));
        promised = floor.pieces + floor.pieces / 200 + 2;
        plan.room = promised;
        plan.epsilon = epsilon - margin_for(outline, epsilon, plan.sag);
        fit = co_await sweep(outline, shape, plan);

        close_enough = fit.pieces <= promised;
        const double sag = plan.sag / 32;
        finer = fit.pieces > floor.pieces && resolved &&
                sag > std::max(1e-10 * epsilon, outline.rounding()) &&
                outline.count_gates(sag) + static_cast<double>(floor.pieces) <
                    (close_enough ? gates_for_the_optimum : gates_for_the_promise);
        plan.sag = finer ? sag : plan.sag;
    }

    // Counts that still disagree mean a tie, such as whole numbers with ε = ½. Try without a
    // margin first. After that, widen the margin for as long as rounding spoils the proof.
    const double least_margin = epsilon - plan.epsilon;
    double margin = close_enough ? least_margin : 0;
    Bound error;
    for (int attempt = 0; attempt < 8 && margin < epsilon; ++attempt) {
        if (attempt > 0 || !close_enough) {
            plan.epsilon = epsilon - margin;
            fit = co_await sweep(outline, shape, plan);
        }
        double excess = 0;
        if (fit.pieces <= most_neurons) {
            const Goal goal{.error = epsilon};
            co_await Progress{"proving", 0};
            error = co_await certify(target, fit.network, goal);
            if (error.upper <= epsilon) {
                const std::size_t cells = fit.network.size();
                co_return Approximation{.network = std::move(fit.network),
                                        .error = std::move(error),
                                        .cells = cells,
                                        .minimal = cells == 1 || (resolved && cells <= promised)};
            }
            excess = error.upper - epsilon;
        } else if (margin > 0) {
            break;
        }
        margin = margin == 0 ? least_margin : 2 * (margin + excess);
    }

    if (outline.bottleneck(shape.continuous).gap > 2 * (epsilon - least_margin) - plan.sag) {
        throw blocked(outline, shape, epsilon, resolved);
    }
    if (fit.stuck) {
        throw below_rounding(epsilon, *fit.stuck);
    }
    require_within_limit(static_cast<double>(fit.pieces));
    throw out_of_reach(error, epsilon);
}

} // namespace uat
