// Which widths a fitter tries, and when it stops.
#include "construct/fitted/fitter.hpp"
#include "numeric/fault.hpp"
#include "train/residuals.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace uat::fitted {
namespace {

/// The work of all the fits of one request, which leaves time for the proof.
constexpr double budget = 1.2e8;

/// A search by ε gives up after this many fits that the samples flattered.
constexpr int most_failed_proofs = 6;
/// It widens by at least and at most these shares at a time.
constexpr double least_growth = 0.08;
constexpr double most_growth = 0.3;

/// The widths on the way to the one that was asked for.
std::size_t next_width(std::size_t width) { return width + 1 + width / 5; }

} // namespace

/// Whether the budget is spent, or rounding has caught up with the fit, so that doubling the width
/// no longer halves the error.
bool Fitter::exhausted() const {
    const double tiny = std::max(1e-8, 100 * frame_.rounding(width_));
    const auto was_as_good = [&](Tried earlier) {
        return 2 * earlier.count <= static_cast<double>(width_) && earlier.error < tiny &&
               best_.error > earlier.error / 2;
    };
    return work_ > budget || (width_ > 64 && std::ranges::any_of(history_, was_as_good));
}

/// Half of the way to where the error would reach the goal, if it went on falling as a power of the
/// width, and at least as its square.
std::size_t Fitter::width_towards(double goal) const {
    if (width_ < 2) {
        return width_ + 1;
    }
    const auto now = static_cast<double>(width_);
    const Tried last{now, best_.error};
    const double power = std::max(2.0, last.rate_since(history_[history_.size() - 2]));
    const double growth =
        std::clamp(std::pow(best_.error / goal, 0.5 / power) - 1, least_growth, most_growth);
    // Many new neurons at once would not settle in one width.
    const double added = std::clamp(now * growth, 1.0, 6 + now / 10);
    return std::min(limits_.most_neurons, width_ + static_cast<std::size_t>(added));
}

Job<Approximation> Fitter::prove_best(std::optional<double> epsilon) {
    LayeredNetwork network = frame_.from_unit(best_.network);
    if (best_.network.layers.empty() || !is_finite(network)) {
        refuse(Code::limit, "fitted-overflow");
    }
    co_return co_await prove(std::move(network), epsilon);
}

Job<Approximation> Fitter::with_neurons(std::size_t most) {
    most = std::min(most, limits_.most_neurons);
    while (width_ < most && !exhausted()) {
        co_await Progress{"fitted-stage", static_cast<double>(width_) / static_cast<double>(most)};
        const double goal = std::max(limits_.close_enough, 8 * frame_.rounding(width_));
        Fit before = best_;
        thorough_ = next_width(width_) >= most;
        co_await fit(std::min(next_width(width_), most), goal);
        if (!before.network.layers.empty() && !is_provable(best_)) {
            best_ = std::move(before);
            break;
        }
        if (best_.error <= goal) {
            break;
        }
    }
    co_return co_await prove_best(std::nullopt);
}

Job<std::optional<Approximation>> Fitter::reaching(double epsilon) {
    double goal = 0.97 * epsilon / frame_.y.radius;
    for (int failed = 0;
         failed < most_failed_proofs && width_ < limits_.most_neurons && !exhausted();) {
        co_await Progress{"fitted-stage",
                          static_cast<double>(width_) / static_cast<double>(limits_.most_neurons)};
        co_await fit(width_towards(goal), goal);
        if (best_.error <= goal) {
            Approximation result = co_await prove_best(epsilon);
            if (result.reaches(epsilon)) {
                co_return std::move(result);
            }
            // The samples flattered the fit, so they get its worst place, and must show more.
            failed = result.leaves_open(epsilon) ? most_failed_proofs : failed + 1;
            goal *= 0.9;
            best_.worst = {result.error.at, result.error.at_y.value_or(0)};
            best_.score = best_.error = (result.error.upper + result.room) / frame_.y.radius;
            last_.score = last_.error = best_.error;
            add_place(best_.worst);
        }
    }
    co_return std::nullopt;
}

} // namespace uat::fitted
