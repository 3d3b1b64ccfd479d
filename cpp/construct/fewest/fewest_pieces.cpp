// Given ε. The outline has some thickness, so the fit uses a tube a little narrower than f ± ε.
// A second count, in a tube a little wider, is one that no network can beat. The outline is
// made finer until the two agree.
#include "construct/count_search.hpp"
#include "construct/fewest/search.hpp"
#include "construct/fewest/sweep.hpp"
#include "construct/rounding_room.hpp"

namespace uat {

namespace {

constexpr Outline::Budget budget{.ample = 1U << 13U, .most = 1U << 20U};

/// The sections worth spending on the very last piece, and on coming within 0.5% + 2 of it.
constexpr double sections_for_the_optimum = 2e4;
constexpr double sections_for_the_promise = 3e7;
/// And once a finer outline has changed neither count. That is most likely an exact tie, such as a
/// wave of height 2 has with steps of 0.02, which no outline can settle.
constexpr double sections_for_a_tie = 1e6;

/// A fit that has yet to be proven.
struct Draft {
    Fit fit;
    Sweep plan;
    /// 0.5% + 2 above the unbeatable count, or 1 if f could not be followed closely enough to find
    /// that.
    std::size_t promised = 1;
};

Fault below_rounding(double epsilon, double x) {
    return Fault(Code::unreachable, "pieces-below-rounding", {{"epsilon", epsilon}, {"x", x}})
        .at(x);
}

/// Says why no piece gets past x.
Fault blocked(const Outline& outline, Shape shape, double epsilon, double x) {
    const Thickest thickest = outline.thickest(shape.continuous);
    if (!outline.resolved()) {
        return {
            Code::limit, "too-intricate", {{"limit", static_cast<double>(outline.most_patches())}}};
    }
    if (thickest.gap < 1.98 * epsilon || thickest.gap <= 16 * outline.thickness(0)) {
        return below_rounding(epsilon, x);
    }
    return sudden_change(outline.target(), thickest.x, thickest.gap, epsilon, shape.continuous);
}

/// A rough outline costs far less than a fine one, and is often enough to refuse.
Job<void> refine_unless_hopeless(Outline& outline, Shape shape, double epsilon, double sag) {
    for (const double share : {1.0 / 1024, 0.0}) {
        co_await outline.refine(sag, share);
        if (epsilon < outline.rounding()) {
            throw below_rounding(epsilon, outline.highest_at());
        }
        const double pieces = std::floor(outline.estimate_pieces(shape.order, epsilon));
        require_within_limit(pieces);
        if (const double room = least_room(outline, shape, pieces); room > epsilon / 2) {
            throw no_room(room, epsilon);
        }
        // A sixteenth of the straight pieces fit a tube 256 times as wide, and round a quarter as
        // much.
        if (share > 0 && shape.continuous && pieces > 500'000) {
            const Sweep coarse{256 * epsilon, 256 * sag, most_neurons, 1};
            co_await outline.refine(coarse.sag);
            const Fit fit = co_await sweep(outline, shape, coarse);
            const double room = co_await measured_room(fit.network, outline.domain());
            if (4 * room > epsilon / 2) {
                throw no_room(4 * room, epsilon);
            }
        }
    }
}

Job<Draft> draft(Outline& outline, Shape shape, double epsilon) {
    // A narrower tube costs steps twice the share that it costs straight pieces.
    const double first_sag = shape.continuous ? 1.0 / 256 : 1.0 / 1024;
    // One piece fits any tube that is wider than f is high, so no tube needs to be wider still.
    co_await outline.refine(epsilon * first_sag, 1.0 / 1024);
    epsilon = std::min(epsilon, 1 + 2 * outline.enclosure().magnitude());

    std::pair<std::size_t, std::size_t> last_counts;
    for (double sag = epsilon * first_sag;; sag /= 32) {
        co_await refine_unless_hopeless(outline, shape, epsilon, sag);
        const Thickest thickest = outline.thickest(shape.continuous);
        if (thickest.gap > 2 * (epsilon + sag)) {
            throw blocked(outline, shape, epsilon, thickest.x);
        }

        // Straight pieces are kept even here, to learn how much such a network rounds.
        const Sweep wide{epsilon + outline.thickness(sag),
                         sag,
                         most_neurons,
                         shape.continuous ? 1U : 0U,
                         {0, 0.5}};
        Fit unbeatable = co_await sweep(outline, shape, wide);
        if (unbeatable.stuck) {
            throw blocked(outline, shape, epsilon, *unbeatable.stuck);
        }
        const std::size_t least = unbeatable.pieces;
        require_within_limit(static_cast<double>(least));
        const std::size_t promised = least + least / 200 + 2;
        const double room = co_await rounding_room(unbeatable.network, outline.domain(), epsilon);
        if (room > epsilon / 2) {
            throw no_room(room, epsilon);
        }
        unbeatable.network = Network();

        // The margin is left for the proof, and for the rounding of the fit and of a run.
        const double margin = std::min(sag / 8 + outline.rounding(), epsilon / 4) + 1.5 * room;
        const Sweep narrow{
            epsilon - std::min(margin, 0.75 * epsilon), sag, most_neurons, promised, {0.5, 1}};
        Fit fit = co_await sweep(outline, shape, narrow);

        const std::pair counts(least, fit.pieces);
        const bool tied = std::exchange(last_counts, counts) == counts;
        const double for_the_promise = tied ? sections_for_a_tie : sections_for_the_promise;
        const double worth = fit.pieces <= promised ? sections_for_the_optimum : for_the_promise;
        if (fit.pieces <= least || !outline.resolved() ||
            sag / 32 < std::max({1e-10 * epsilon, outline.rounding(), room / 8}) ||
            outline.count_sections(sag / 32) + static_cast<double>(least) > worth) {
            co_return Draft{std::move(fit), narrow, outline.resolved() ? promised : 1};
        }
    }
}

} // namespace

Job<Approximation> fewest_pieces(const Target& target, double epsilon, Shape shape) {
    Outline outline(target, budget);
    Draft last = co_await draft(outline, shape, epsilon);
    for (int attempt = 0;; ++attempt) {
        if (last.fit.stuck) {
            throw blocked(outline, shape, epsilon, *last.fit.stuck);
        }
        require_within_limit(static_cast<double>(last.fit.pieces));
        Approximation result =
            co_await proven(target, std::move(last.fit.network), last.fit.pieces, epsilon);
        result.minimal = result.cells <= last.promised;
        if (result.reaches(epsilon)) {
            co_return result;
        }
        // Rounding has spoiled it. Leave twice the margin that would have done, then 4 times, …
        const double stray = std::max(0.0, result.error.upper - last.plan.epsilon);
        last.plan.epsilon = epsilon - (2 << attempt) * stray - (1.5 + attempt) * result.room;
        const bool overdue = co_await is_overdue(target, static_cast<double>(result.cells));
        const bool may_pass = attempt == 0 && came_near(result.error, epsilon);
        if (attempt == 6 || (overdue && result.leaves_open(epsilon) && !may_pass) ||
            !(last.plan.epsilon > result.room / 4)) {
            throw result.room > epsilon / 8 ? no_room(result.room, epsilon)
                                            : out_of_reach(result.error, epsilon);
        }
        last.fit = co_await sweep(outline, shape, last.plan);
    }
}

} // namespace uat
