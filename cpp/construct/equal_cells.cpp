#include "construct/equal_cells.hpp"

#include "construct/count_search.hpp"
#include "construct/rounding_room.hpp"
#include "proof/lipschitz.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

namespace {

Job<Approximation> attempt(const Target& target, Request request, CellMethod method, double cells) {
    const auto count = static_cast<std::size_t>(cells);
    Network network = co_await method.build(target, count, request);
    co_return co_await proven(target, std::move(network), count, request.epsilon);
}

/// Keeps a count that fails and one that works, and brings them next to each other. Spot checks
/// stand in for proofs on the way, and look for a luckier count below.
class CountSearch {
public:
    CountSearch(const Target& target, Request request, CellMethod method)
        : target_(&target), request_(request), method_(method),
          epsilon_(request.epsilon.value_or(0)),
          most_cells_(static_cast<double>(most_neurons) /
                      static_cast<double>(method.neurons_per_cell)) {
        if (method.profile != nullptr) {
            spots_.emplace(target, *method.profile, method.order);
        }
    }

    Job<Approximation> run() {
        co_await try_count(1, true);
        // Whenever interpolation twice fails to halve the bracket, bisect.
        for (int slow = 0;;) {
            const double neurons = fails_.count * static_cast<double>(method_.neurons_per_cell);
            const bool overdue = co_await is_overdue(*target_, neurons);
            if (overdue) {
                co_return co_await any_that_works();
            }
            const double bracket = works_.count - fails_.count;
            if (bracket == 1 || bracket == infinity) {
                std::optional<Approximation> lucky = co_await least_below(fails_.count);
                if (lucky) {
                    co_return std::move(*lucky);
                }
            }
            if (fails_.count + 1 == proven_.count) {
                co_return std::move(best_);
            }
            if (bracket == 1) {
                --spot_rounds_;
                co_await try_count(std::exchange(works_, proven_).count, false);
                continue;
            }
            if (bracket == infinity) {
                co_await refuse_if_hopeless();
            }
            const double cells = bracket == infinity ? next_larger() : next_between(slow >= 2);
            co_await try_count(cells, spot_rounds_ > 0);
            slow = works_.count - fails_.count > bracket / 2 ? slow + 1 : 0;
        }
    }

private:
    /// For a search that is overdue. A few cells to spare save further tries.
    Job<Approximation> any_that_works() {
        if (proven_.count == infinity && unproven_ && !came_near(failure_, epsilon_)) {
            throw out_of_reach(failure_, epsilon_);
        }
        while (proven_.count == infinity) {
            co_await try_count(std::min(std::ceil(1.01 * next_larger()), most_cells_), false);
            if (proven_.count == infinity) {
                co_await refuse_if_hopeless();
            }
        }
        co_return std::move(best_);
    }

    Job<std::optional<Approximation>> least_below(double end) {
        while (spots_) {
            const std::optional<double> cells = co_await spots_->next_possible(end, allowed());
            if (!cells) {
                break;
            }
            Approximation next = co_await attempt(*target_, request_, method_, *cells);
            if (next.reaches(epsilon_)) {
                co_return std::move(next);
            }
            spots_->add_witness(next.error.at);
        }
        co_return std::nullopt;
    }

    /// With `on_trust`, a count that passes its spot checks is not yet built.
    Job<void> try_count(double cells, bool on_trust) {
        if (spots_) {
            const Spot spot = co_await spots_->worst(cells, allowed());
            if (spot.gap > allowed()) {
                note_failure(cells, {spot.gap, spot.gap, spot.x, {}});
                co_return;
            }
            if (on_trust && spots_->looks_everywhere(cells)) {
                works_ = {cells, spot.gap};
                co_return;
            }
        }
        Approximation next = co_await attempt(*target_, request_, method_, cells);
        if (next.reaches(epsilon_)) {
            works_ = proven_ = {cells, next.error.lower};
            best_ = std::move(next);
            co_return;
        }
        // A proof that finds the gap too large stops early, and its upper bound then says nothing.
        const bool refuted = next.error.lower > epsilon_ - next.room;
        if (next.error.lower <= epsilon_) {
            const double looseness = next.error.upper - next.error.lower;
            const double doubt = refuted ? std::min(looseness, 1e-3 * epsilon_) : looseness;
            margin_ = std::min(doubt + next.room, epsilon_ / 2);
        }
        if (spots_) {
            spots_->add_witness(next.error.at);
        }
        note_failure(cells, next.error);
        // More cells only round more.
        if (next.room > epsilon_ / 2 && proven_.count == infinity) {
            throw no_room(next.room, epsilon_);
        }
        unproven_ = !refuted && (next.error.doubt || next.error.upper > 1.01 * epsilon_);
    }

    void note_failure(double cells, const Bound& error) {
        failed_before_ = std::exchange(fails_, {cells, error.lower});
        failure_ = error;
        unproven_ = false;
    }

    /// What is left of ε for the gap itself.
    [[nodiscard]] double allowed() const { return epsilon_ - margin_; }

    /// The count at which the error would reach ε, falling from the last failure at this rate.
    [[nodiscard]] double extrapolate(double order) const {
        return std::ceil(fails_.count_for(allowed(), order));
    }

    /// Among few cells the error is erratic, so the method's own rate is the better guide.
    [[nodiscard]] double rate() const {
        const double seen = fails_.rate_since(failed_before_);
        const bool telling = fails_.count >= 256 && fails_.count > 1.1 * failed_before_.count;
        return telling && seen < method_.order ? std::max(seen, 0.01) : method_.order;
    }

    [[nodiscard]] double next_larger() const {
        // Small steps double each time, in case the error creeps.
        const double step = fails_.count - failed_before_.count;
        const double least = fails_.count + (step < failed_before_.count ? 2 * step : 1);
        return std::min({std::max(extrapolate(rate()), least), 16 * fails_.count, most_cells_});
    }

    [[nodiscard]] double next_between(bool bisect) const {
        const double guess = extrapolate(works_.rate_since(fails_));
        return bisect || !std::isfinite(guess)
                   ? std::floor((fails_.count + works_.count) / 2)
                   : std::clamp(guess, fails_.count + 1, works_.count - 1);
    }

    Job<void> refuse_if_hopeless() {
        if (fails_.count < 1024 && !unproven_) {
            co_return;
        }
        if (!steep_) {
            steep_ = co_await steepness(*target_);
        }
        if (steep_->jump > 2 * epsilon_) {
            const double x = steep_->constant.at;
            refuse_at(x, Code::unreachable, "jump-too-high",
                      {{"x", x}, {"size", steep_->jump}, {"epsilon", epsilon_}});
        }
        if (unproven_) {
            throw out_of_reach(failure_, epsilon_);
        }
        // Once f hardly changes within a cell, narrower cells cannot be what is missing.
        const double change = steep_->between_seams * target_->domain().width() / fails_.count;
        const bool level =
            fails_.count >= 16'384 && fails_.count >= 8 * failed_before_.count && rate() <= 0.01;
        if (change < fails_.error / 8 || (change == infinity && level)) {
            refuse_at(failure_.at, Code::unreachable, "stalls",
                      {{"error", fails_.error}, {"x", failure_.at}, {"epsilon", epsilon_}});
        }
        if (fails_.count == most_cells_) {
            const double needed = extrapolate(rate() > 0.1 ? rate() : method_.order) + 1;
            refuse(Code::limit, "too-many-cells",
                   {{"needed", needed * static_cast<double>(method_.neurons_per_cell)},
                    {"limit", static_cast<double>(most_neurons)},
                    {"epsilon", epsilon_}});
        }
    }

    const Target* target_;
    Request request_;
    CellMethod method_;
    double epsilon_;
    double most_cells_;
    std::optional<SpotChecks> spots_;
    /// How often a proof may yet overturn the spot checks before they are no longer trusted.
    int spot_rounds_ = 5;
    /// What rounding adds to a proof and to a run, once that has been seen to matter.
    double margin_ = 0;

    Tried failed_before_;
    Tried fails_;
    Bound failure_;
    /// Whether that count failed only because its proof could not be made tight.
    bool unproven_ = false;
    Tried works_{infinity, 0};
    Tried proven_{infinity, 0};
    Approximation best_;
    std::optional<Steepness> steep_;
};

} // namespace

Job<Approximation> equal_cells(const Target& target, Request request, CellMethod method) {
    if (request.neurons) {
        const auto per_cell = static_cast<double>(method.neurons_per_cell);
        co_return co_await attempt(target, request, method,
                                   std::floor(*request.neurons / per_cell));
    }
    CountSearch search(target, request, method);
    co_return co_await search.run();
}

} // namespace uat
