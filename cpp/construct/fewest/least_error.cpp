// Given a number of pieces, search for the narrowest tube that they fit in. The count follows a
// known power of ε, so a cheap fit in a wide tube foretells a costly one in a narrow tube, and two
// full passes usually bracket the answer.
#include "construct/fewest/search.hpp"
#include "construct/fewest/sweep.hpp"
#include "proof/certify.hpp"

namespace uat {

namespace {

/// The 0.5% that is promised is shared among the search, the outline and the proof's 0.1%.
constexpr double precision = 1.0015;
constexpr double sag_share = 1.0 / 512;

/// Closes in on the least ε that takes at most `wanted` pieces.
class Bracket {
public:
    Bracket(double wanted, double order)
        : wanted_(wanted), order_(order), nudge_(std::max(precision, 1 + order / (2 * wanted))) {}

    /// Notes a count, and gives the next ε to try, if any. Nothing below `floor` can work.
    std::optional<double> after(double epsilon, double pieces, bool complete, double floor) {
        const bool fits = pieces <= wanted_;
        (fits ? fits_ : fails_) = epsilon;
        if (fits_ <= std::max(fails_, floor) * precision * (1 + 1e-9)) {
            return std::nullopt;
        }
        // Noise and corners have rates of their own, which the last two counts reveal.
        double order = order_;
        if (complete && std::min(last_pieces_, std::abs(pieces - last_pieces_)) >= 16) {
            order = std::clamp(std::log(last_epsilon_ / epsilon) / std::log(pieces / last_pieces_),
                               0.01, 2 * order_);
        }
        // Far below the count, aim for a cheaper rung first, unless more pieces have stopped
        // coming.
        const bool rung = 16 * pieces < wanted_ && pieces > 1.1 * last_pieces_;
        const double aim = rung ? std::min(wanted_ / 8, std::max(64.0, pieces * pieces)) : wanted_;
        last_epsilon_ = epsilon;
        last_pieces_ = complete ? pieces : 0;

        // Step past the answer, and by ever more if a few tries have not bracketed it.
        if (!rung && ++tries_ > 3) {
            nudge_ = std::min(nudge_ * nudge_, 1e6);
        }
        double guess = epsilon * std::pow(pieces / aim, order);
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
    int tries_ = 0;
    double fails_ = 0;
    double fits_ = infinity;
    double last_epsilon_ = 0;
    double last_pieces_ = 0;
};

} // namespace

Job<Approximation> least_error(const Target& target, std::size_t pieces, Shape shape) {
    const std::size_t patches = std::min<std::size_t>(pieces, 15'360) * 64 + 65'536;
    Outline outline(target, {.ample = patches / 16, .most = patches});
    co_await outline.refine(0, 1.0 / 64);

    Bracket bracket(static_cast<double>(pieces), shape.order);
    std::optional<double> epsilon = outline.values().radius() + outline.rounding();
    Network best;
    // No network of so many pieces has an error below this.
    double unbeatable = 0;
    while (epsilon) {
        if (*epsilon == infinity) {
            refuse(Code::limit, "network-overflow");
        }
        const Sweep plan{
            .epsilon = *epsilon, .sag = *epsilon * sag_share, .most = 2 * pieces + 16, .room = 1};
        co_await outline.refine(plan.sag);
        Fit fit = co_await sweep(outline, shape, plan);
        if (fit.pieces <= pieces) {
            best = std::move(fit.network);
        }
        const double half_gap = outline.bottleneck(shape.continuous).gap / 2;
        if (outline.resolved()) {
            const bool too_many = fit.pieces > pieces && !fit.stuck;
            const double failed = std::max(half_gap, too_many ? *epsilon : 0);
            unbeatable = std::max(unbeatable, failed - outline.thickness(plan.sag));
        }
        const double floor = std::max(outline.rounding(), half_gap);
        epsilon = bracket.after(*epsilon, static_cast<double>(fit.pieces), fit.pieces <= plan.most,
                                floor);
    }
    co_await Progress{"proving", 0};
    Approximation result{.network = std::move(best)};
    result.error = co_await certify(target, result.network);
    result.cells = result.network.size();
    result.minimal = result.error.upper <= 1.005 * unbeatable;
    co_return result;
}

} // namespace uat
