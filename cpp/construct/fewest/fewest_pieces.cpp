// Given ε. The outline has some thickness, so the fit uses a tube a little narrower than f ± ε.
// A second count, in a tube a little wider, is a floor that no network can beat. The outline is
// made finer until the two agree.
#include "construct/fewest/search.hpp"
#include "construct/fewest/sweep.hpp"
#include "proof/certify.hpp"
#include "proof/range.hpp"

namespace uat {

namespace {

constexpr Outline::Budget budget{.ample = 1U << 13U, .most = 1U << 20U};

/// The gates worth spending on the very last piece, and on coming within 0.5% + 2 of it.
constexpr double gates_for_the_optimum = 2e4;
constexpr double gates_for_the_promise = 3e7;

/// A fit that has yet to be proven.
struct Draft {
    Fit fit;
    Sweep plan;
    /// 0.5% + 2 above the floor, or 1 if f could not be followed closely enough to find one.
    std::size_t promised = 1;
};

Fault below_rounding(double epsilon, double x) {
    return Fault(Code::unreachable, "pieces-below-rounding", {{"epsilon", epsilon}, {"x", x}})
        .at(x);
}

/// Says why no piece gets past x.
Fault blocked(const Outline& outline, Shape shape, double epsilon, double x) {
    const Bottleneck neck = outline.bottleneck(shape.continuous);
    if (!outline.resolved()) {
        return {Code::limit, "too-intricate", {{"limit", static_cast<double>(budget.most)}}};
    }
    if (neck.gap < 1.98 * epsilon || neck.gap <= 16 * outline.thickness(0)) {
        return below_rounding(epsilon, x);
    }
    return Fault(Code::unreachable, shape.continuous ? "jump-too-high" : "jump-between-doubles",
                 {{"x", neck.x}, {"size", neck.gap}, {"epsilon", epsilon}})
        .at(neck.x);
}

Job<Draft> draft(Outline& outline, Shape shape, double epsilon) {
    // A narrower tube costs steps twice the share that it costs straight pieces.
    for (double sag = epsilon / (shape.continuous ? 256 : 1024);; sag /= 32) {
        // A rough outline costs far less, and is often enough to refuse.
        for (const double share : {1.0 / 1024, 0.0}) {
            co_await outline.refine(sag, share);
            if (epsilon < outline.rounding()) {
                throw below_rounding(epsilon, outline.highest_at());
            }
            require_within_limit(std::floor(outline.estimate_pieces(shape.order, epsilon)));
        }
        const Bottleneck neck = outline.bottleneck(shape.continuous);
        if (neck.gap > 2 * (epsilon + sag)) {
            throw blocked(outline, shape, epsilon, neck.x);
        }

        const Sweep wide{
            .epsilon = epsilon + outline.thickness(sag), .sag = sag, .most = 2 * most_neurons};
        const Fit floor = co_await sweep(outline, shape, wide);
        if (floor.stuck) {
            throw blocked(outline, shape, epsilon, *floor.stuck);
        }
        require_within_limit(static_cast<double>(floor.pieces));
        const std::size_t promised = floor.pieces + floor.pieces / 200 + 2;

        // The margin is left for rounding and for the proof.
        const double margin = std::min(sag / 8 + outline.rounding(), epsilon / 4);
        const Sweep narrow{epsilon - margin, sag, most_neurons, promised};
        Fit fit = co_await sweep(outline, shape, narrow);

        const double worth = fit.pieces <= promised ? gates_for_the_optimum : gates_for_the_promise;
        if (fit.pieces <= floor.pieces || !outline.resolved() ||
            sag / 32 < std::max(1e-10 * epsilon, outline.rounding()) ||
            outline.count_gates(sag / 32) + static_cast<double>(floor.pieces) > worth) {
            co_return Draft{std::move(fit), narrow, outline.resolved() ? promised : 1};
        }
    }
}

} // namespace

Job<Approximation> fewest_pieces(const Target& target, double epsilon, Shape shape) {
    if (epsilon > 1e150) {
        // Slopes across such a tube overflow, and one piece fits any that is wider than f is high.
        const Interval values = co_await range(target);
        epsilon = std::min(epsilon, 1 + 2 * values.magnitude());
    }
    Outline outline(target, budget);
    Draft last = co_await draft(outline, shape, epsilon);
    const Goal goal{.error = epsilon};
    for (int attempt = 0;; ++attempt) {
        if (last.fit.stuck) {
            throw blocked(outline, shape, epsilon, *last.fit.stuck);
        }
        require_within_limit(static_cast<double>(last.fit.pieces));
        Approximation result{.network = std::move(last.fit.network)};
        result.cells = result.network.size();
        result.minimal = result.cells <= last.promised;
        co_await Progress{"proving", 0};
        result.error = co_await certify(target, result.network, goal);
        if (result.error.upper <= epsilon) {
            co_return result;
        }
        // Rounding has spoiled it. Leave twice the margin that would have done, then 4 times, …
        last.plan.epsilon = epsilon - (2 << attempt) * (result.error.upper - last.plan.epsilon);
        if (attempt == 6 || !(last.plan.epsilon > 0)) {
            throw out_of_reach(result.error, epsilon);
        }
        last.fit = co_await sweep(outline, shape, last.plan);
    }
}

} // namespace uat
