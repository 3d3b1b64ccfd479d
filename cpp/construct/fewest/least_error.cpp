// Given a number of pieces, search for the narrowest tube that they fit in. The count follows a
// known power of ε, so a cheap fit in a wide tube foretells a costly one in a narrow tube, and two
// full passes usually bracket the answer.
#include "construct/count_search.hpp"
#include "construct/fewest/search.hpp"
#include "construct/fewest/sweep.hpp"
#include "construct/rounding_room.hpp"
#include "target/polyline.hpp"

#include <utility>

namespace uat {

namespace {

/// The 0.5% that is promised is shared among the search, the outline and the proof's 0.1%.
constexpr double precision = 1.0015;
constexpr double sag_share = 1.0 / 512;

/// A network is of no use if running it rounds by more than this share of its error.
constexpr double most_room = 1.0 / 16;

/// Closes in on the least ε that takes at most `wanted` pieces.
class Bracket {
public:
    /// The next count above `wanted` is `step` higher.
    Bracket(double wanted, double step, double order)
        : wanted_(wanted), order_(order),
          nudge_(std::max(precision, 1 + order * step / (2 * wanted))) {}

    /// The stretch of the progress bar for the next pass. A full one takes half of what is left.
    Interval next_stretch() {
        const double start = progress_;
        progress_ += (1 - start) * aim_ / wanted_ / 2;
        return {start, progress_};
    }

    /// Notes a fit that rounds so many times too much, and gives the next ε to try, if any.
    /// The excess falls like ε^−5/4, but erratically, so its limit is sought only roughly.
    std::optional<double> after_rounding(double epsilon, double excess) {
        fails_ = epsilon;
        closeness_ = 1.25;
        if (fits_ <= fails_ * closeness_ * (1 + 1e-9)) {
            return std::nullopt;
        }
        return std::min(epsilon * closeness_ * std::pow(excess, 0.8),
                        std::sqrt(fails_) * std::sqrt(fits_));
    }

    [[nodiscard]] bool limited_by_rounding() const { return closeness_ > precision; }

    /// Notes a count, and gives the next ε to try, if any. Nothing below `floor` can work.
    std::optional<double> after(double epsilon, double pieces, bool complete, double floor) {
        const bool fits = pieces <= wanted_;
        (fits ? fits_ : fails_) = epsilon;
        closeness_ = fits ? closeness_ : precision;
        if (fits_ <= std::max(fails_ * closeness_, floor * precision) * (1 + 1e-9)) {
            return std::nullopt;
        }
        // Noise and corners have rates of their own, which the last two counts reveal.
        double order = order_;
        if (complete && std::min(last_.count, std::abs(pieces - last_.count)) >= 16) {
            order = std::clamp(Tried{pieces, epsilon}.rate_since(last_), 0.01, 2 * order_);
        }
        // Far below the count, aim for a cheaper rung first, unless more pieces have stopped
        // coming.
        const bool rung = 16 * pieces < wanted_ && pieces > 1.1 * last_.count;
        aim_ = rung ? std::min(wanted_ / 8, std::max(64.0, pieces * pieces)) : wanted_;
        last_ = {complete ? pieces : 0, epsilon};

        // Step past the answer, and by ever more if a few tries have not bracketed it.
        if (!rung && ++tries_ > 3) {
            nudge_ = std::min(nudge_ * nudge_, 1e6);
        }
        double guess = epsilon * std::pow(pieces / aim_, order);
        guess = fits ? std::min(guess, epsilon / nudge_) : std::max(guess, epsilon * nudge_);
        guess = std::max(guess, floor * precision);
        return guess > fails_ && guess < fits_
                   ? guess
                   : std::sqrt(std::max(fails_, floor)) * std::sqrt(fits_);
    }

private:
    double wanted_;
    double order_;
    double nudge_;
    double closeness_ = precision;
    int tries_ = 0;
    /// The count that the next pass should find.
    double aim_ = 0;
    double progress_ = 0;
    double fails_ = 0;
    double fits_ = infinity;
    Tried last_;
};

/// One piece through the middle of these values.
Job<Fit> level_line(Interval domain, Interval values, Shape shape) {
    const std::vector xs{domain.lo, domain.hi};
    const std::vector ys{values.mid(), values.mid()};
    const Polyline level(xs, ys);
    Outline outline(level, {});
    co_await outline.refine(0);
    const Sweep plan{.epsilon = values.radius() + outline.rounding(), .most = 1, .capacity = 1};
    co_return co_await sweep(outline, shape, plan);
}

} // namespace

Job<Approximation> least_error(const Target& target, std::size_t neurons, Shape shape) {
    const std::size_t pieces = shape.pieces_from(neurons);
    // Nearby counts get the same budget, and so the same outline.
    const std::size_t patches = (std::min<std::size_t>(pieces / 1024, 15) + 1) * 65'536;
    Outline outline(target, {.ample = patches / 16, .most = patches});
    co_await outline.refine(0, 1.0 / 64);

    Bracket bracket(static_cast<double>(pieces),
                    static_cast<double>(shape.pieces_from(neurons + 1) - pieces), shape.order);
    std::optional<double> epsilon = outline.values().radius() + outline.rounding();
    Fit best;
    double best_epsilon = infinity;
    // No network of so many pieces has an error below this.
    double unbeatable = 0;
    bool follows_exactly =
        shape.continuous && target.table() && pieces + 1 >= target.table()->size();
    while (epsilon) {
        if (*epsilon == infinity) {
            refuse(Code::limit, "network-overflow");
        }
        const Sweep plan{*epsilon, *epsilon * sag_share, 2 * pieces + 16, 1,
                         bracket.next_stretch()};
        co_await outline.refine(plan.sag);
        Fit fit = co_await sweep(outline, shape, plan);
        const double half_gap = outline.thickest(shape.continuous).gap / 2;
        if (outline.resolved()) {
            const bool too_many = fit.pieces > pieces && !fit.stuck;
            const double failed = std::max(half_gap, too_many ? *epsilon : 0);
            unbeatable = std::max(unbeatable, failed - outline.thickness(plan.sag));
        }
        // A network that makes poor use of its neurons counts as the pieces that they could make.
        const std::size_t count = std::max(fit.pieces, shape.pieces_from(neurons_of(fit.network)));
        const bool complete = fit.pieces <= plan.most;
        double floor = std::max(outline.rounding(), half_gap);
        if (count <= pieces) {
            // Rounding like that of f itself is always allowed.
            const double allowed = std::max(most_room * *epsilon, 4 * outline.rounding());
            const double room = co_await rounding_room(fit.network, target.domain(), *epsilon);
            if (room > allowed) {
                epsilon = bracket.after_rounding(*epsilon, room / allowed);
                continue;
            }
            best = std::move(fit);
            best_epsilon = *epsilon;
            // Each further pass would cost as much as this one, for a chance of a few percent.
            const double spent = co_await WorkSoFar{};
            if (bracket.limited_by_rounding() && spent > usual_budget(target) / 2) {
                break;
            }
            // On a smooth curve, the room grows like ε^−¼ as ε falls. Here it would be too much.
            const double least =
                least_room(outline, shape, outline.estimate_pieces(shape.order, *epsilon));
            floor = std::max(floor, std::pow(least / most_room, 0.8) * std::pow(*epsilon, 0.2));
        }
        epsilon = bracket.after(*epsilon, static_cast<double>(count), complete, floor);
        // With a straight piece for each segment of a table, only rounding limits the error.
        if (epsilon && std::exchange(follows_exactly, false)) {
            epsilon = std::min(*epsilon, 4 * floor);
        }
    }
    // The search stops a little above the least error, which a level line may attain.
    if (const Interval values = outline.enclosure(); values.radius() <= best_epsilon) {
        best = co_await level_line(outline.domain(), values, shape);
    }
    Approximation result =
        co_await proven(target, std::move(best.network), best.pieces, std::nullopt);
    result.minimal = result.error.upper <= 1.005 * unbeatable;
    co_return result;
}

} // namespace uat
