#include "construct/equal_cells.hpp"

#include "proof/certify.hpp"
#include "proof/lipschitz.hpp"
#include "target/excerpt.hpp"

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

/// Keeps a count that fails and one that works, and brings them next to each other.
class CountSearch {
public:
    CountSearch(const Target& target, Request request, CellMethod method)
        : target_(&target), request_(request), method_(method),
          epsilon_(request.epsilon.value_or(0)),
          most_cells_(static_cast<double>(most_neurons) /
                      static_cast<double>(method.neurons_per_cell)) {}

    Job<Approximation> run() {
        co_await try_count(1);
        while (works_.cells == infinity) {
            co_await refuse_if_hopeless();
            const double cells = next_larger();
            if (cells > 32'768) {
                co_await refuse_if_past_limit();
            }
            co_await try_count(cells);
        }
        // Whenever interpolation twice fails to halve the bracket, bisect.
        for (int slow = 0; works_.cells - fails_.cells > 1;) {
            const double bracket = works_.cells - fails_.cells;
            const double guess = extrapolate(fails_, order_between(fails_, works_));
            const double cells = slow < 2 && std::isfinite(guess)
                                     ? std::clamp(guess, fails_.cells + 1, works_.cells - 1)
                                     : std::floor(fails_.cells + bracket / 2);
            co_await try_count(cells);
            slow = works_.cells - fails_.cells > bracket / 2 ? slow + 1 : 0;
        }
        co_return std::move(best_);
    }

private:
    Job<void> try_count(double cells) {
        Approximation next = co_await attempt(*target_, request_, method_, cells);
        if (next.error.upper <= epsilon_) {
            works_ = {cells, next.error.lower};
            best_ = std::move(next);
        } else {
            failed_before_ = std::exchange(fails_, {cells, next.error.lower});
            if (next.error.lower <= epsilon_) {
                margin_ = std::min(next.error.upper - next.error.lower, epsilon_ / 2);
            }
            failure_ = std::move(next.error);
        }
    }

    /// The count at which the error would reach ε, falling from this trial at this rate.
    [[nodiscard]] double extrapolate(Trial from, double order) const {
        return std::ceil(from.cells * std::pow(from.error / (epsilon_ - margin_), 1 / order));
    }

    /// Among few cells the error is erratic, so the method's own rate is the better guide.
    [[nodiscard]] double rate() const {
        const double seen = order_between(failed_before_, fails_);
        return fails_.cells >= 256 && seen < method_.order ? std::max(seen, 0.01) : method_.order;
    }

    [[nodiscard]] double next_larger() const {
        // Small steps double each time, in case the error creeps.
        const double step = fails_.cells - failed_before_.cells;
        const double least = fails_.cells + (step < failed_before_.cells ? 2 * step : 1);
        return std::min(
            {std::max(extrapolate(fails_, rate()), least), 16 * fails_.cells, most_cells_});
    }

    Job<void> refuse_if_hopeless() {
        const bool unproven = failure_.lower <= epsilon_;
        if (fails_.cells < 256 && !unproven) {
            co_return;
        }
        if (!steep_) {
            steep_ = co_await steepness(*target_);
        }
        if (steep_->jump > 2 * epsilon_) {
            const double x = steep_->constant.at;
            throw Fault(Code::unreachable, "jump-too-high",
                        {{"x", x}, {"size", steep_->jump}, {"epsilon", epsilon_}})
                .at(x);
        }
        if (unproven && (failure_.doubt || failure_.upper > 1.01 * epsilon_)) {
            throw out_of_reach(failure_, epsilon_);
        }
        // Once f hardly changes within a cell, narrower cells cannot be what is missing.
        const double change = steep_->between_seams * target_->domain().width() / fails_.cells;
        const bool level =
            fails_.cells >= 16'384 && fails_.cells >= 8 * failed_before_.cells && rate() <= 0.01;
        if (change < fails_.error / 8 || (change == infinity && level)) {
            throw Fault(Code::unreachable, "stalls",
                        {{"error", fails_.error}, {"x", failure_.at}, {"epsilon", epsilon_}})
                .at(failure_.at);
        }
    }

    /// Tries the narrowest cells that the limit allows, but only around the worst place so far.
    /// That shows at once what millions of neurons would show after seconds.
    Job<void> refuse_if_past_limit() {
        Trial finest = fails_;
        const double width = target_->domain().width() / most_cells_;
        const Excerpt nearby(*target_, failure_.at + plus_or_minus(64 * width));
        const double cells = std::round(nearby.domain().width() / width);
        const bool is_local =
            !request_.sharpness && !request_.ramp && request_.edges != Edges::inside;
        if (fails_.cells < most_cells_) {
            if (!is_local || cells < 32 || (steep_ && steep_->jump > 0)) {
                co_return;
            }
            const Network network =
                co_await method_.build(nearby, static_cast<std::size_t>(cells), request_);
            // Outer edges behave differently, so only the inner cells count.
            const Excerpt inner(*target_, failure_.at + plus_or_minus(60 * width));
            const Bound error = co_await certify(inner, network);
            finest = {most_cells_, error.lower};
            if (finest.error <= 1.1 * epsilon_) {
                co_return;
            }
        }
        const double order = std::clamp(order_between(fails_, finest), 0.0, method_.order);
        const double needed = extrapolate(finest, order > 0.1 ? order : method_.order) + 1;
        throw Fault(Code::limit, "too-many-cells",
                    {{"needed", needed * static_cast<double>(method_.neurons_per_cell)},
                     {"limit", static_cast<double>(most_neurons)},
                     {"epsilon", epsilon_}});
    }

    const Target* target_;
    Request request_;
    CellMethod method_;
    double epsilon_;
    double most_cells_;
    /// What rounding adds to a proof, once that has been seen to matter.
    double margin_ = 0;

    Trial failed_before_;
    Trial fails_;
    Bound failure_;
    Trial works_{infinity, 0};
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
