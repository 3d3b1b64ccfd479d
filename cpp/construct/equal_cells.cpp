#include "construct/equal_cells.hpp"

#include "numeric/grid.hpp"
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

/// The error that so many cells would make near x. Only the cells around x are built, and the
/// outermost of those are not judged, since they lack their neighbours.
Job<Bound> spot_check(const Target& target, Request request, CellMethod method, double cells,
                      double x) {
    const Interval domain = target.domain();
    const double middle = std::round((x - domain.lo) / domain.width() * cells);
    const auto edge = [&](double offset) {
        return static_cast<std::size_t>(std::clamp(middle + offset, 0.0, cells));
    };
    const auto around = [&](double reach) {
        const auto count = static_cast<std::size_t>(cells);
        return Interval(grid_point(domain, edge(-reach), count),
                        grid_point(domain, edge(reach), count));
    };
    const Excerpt built(target, around(28));
    const Excerpt judged(target, around(24));
    const Network network = co_await method.build(built, edge(28) - edge(-28), request);
    const Goal goal{.error = request.epsilon.value_or(infinity)};
    co_return co_await certify(judged, network, goal);
}

struct Trial {
    double cells = 0;
    double error = infinity;
};

/// The rate at which the error fell between two trials, as a power of the count.
double order_between(Trial few, Trial many) {
    return std::log(few.error / many.error) / std::log(many.cells / few.cells);
}

/// Keeps a count that fails and one that works, and brings them next to each other. Large counts
/// are only spot-checked at the worst place so far; the answer is then proven in full.
class CountSearch {
public:
    CountSearch(const Target& target, Request request, CellMethod method)
        : target_(&target), request_(request), method_(method),
          epsilon_(request.epsilon.value_or(0)),
          most_cells_(static_cast<double>(most_neurons) /
                      static_cast<double>(method.neurons_per_cell)),
          // An edge of fixed width reaches across ever more cells.
          spot_rounds_(request.sharpness || request.ramp ? 0 : 5) {}

    Job<Approximation> run() {
        co_await try_count(1, false);
        // Whenever interpolation twice fails to halve the bracket, bisect.
        for (int slow = 0; fails_.cells + 1 < proven_.cells;) {
            const double bracket = works_.cells - fails_.cells;
            if (bracket == 1) {
                --spot_rounds_;
                co_await try_count(std::exchange(works_, proven_).cells, false);
                continue;
            }
            if (bracket == infinity) {
                co_await refuse_if_hopeless();
            }
            const double cells = bracket == infinity ? next_larger() : next_between(slow >= 2);
            const double width = target_->domain().width() / cells;
            const bool resolved = width > 0x1p-40 * target_->domain().magnitude();
            co_await try_count(cells, cells > 256 && spot_rounds_ > 0 && resolved);
            slow = works_.cells - fails_.cells > bracket / 2 ? slow + 1 : 0;
        }
        co_return std::move(best_);
    }

private:
    Job<void> try_count(double cells, bool on_the_spot) {
        Approximation next;
        if (on_the_spot) {
            next.error = co_await spot_check(*target_, request_, method_, cells, failure_.at);
        } else {
            next = co_await attempt(*target_, request_, method_, cells);
        }
        if (next.error.upper > epsilon_) {
            failed_before_ = std::exchange(fails_, {cells, next.error.lower});
            failure_ = next.error;
            if (failure_.lower <= epsilon_) {
                margin_ = std::min(failure_.upper - failure_.lower, epsilon_ / 2);
            }
            co_return;
        }
        works_ = {cells, next.error.lower};
        if (!on_the_spot) {
            proven_ = works_;
            best_ = std::move(next);
        }
    }

    /// The count at which the error would reach ε, falling from the last failure at this rate.
    [[nodiscard]] double extrapolate(double order) const {
        return std::ceil(fails_.cells * std::pow(fails_.error / (epsilon_ - margin_), 1 / order));
    }

    /// Among few cells the error is erratic, so the method's own rate is the better guide.
    [[nodiscard]] double rate() const {
        const double seen = order_between(failed_before_, fails_);
        const bool telling = fails_.cells >= 256 && fails_.cells > 1.1 * failed_before_.cells;
        return telling && seen < method_.order ? std::max(seen, 0.01) : method_.order;
    }

    [[nodiscard]] double next_larger() const {
        // Small steps double each time, in case the error creeps.
        const double step = fails_.cells - failed_before_.cells;
        const double least = fails_.cells + (step < failed_before_.cells ? 2 * step : 1);
        return std::min({std::max(extrapolate(rate()), least), 16 * fails_.cells, most_cells_});
    }

    [[nodiscard]] double next_between(bool bisect) const {
        const double guess = extrapolate(order_between(fails_, works_));
        return bisect || !std::isfinite(guess)
                   ? std::floor((fails_.cells + works_.cells) / 2)
                   : std::clamp(guess, fails_.cells + 1, works_.cells - 1);
    }

    Job<void> refuse_if_hopeless() {
        const bool unproven = failure_.lower <= epsilon_;
        if (fails_.cells < 1024 && !unproven) {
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
        if (unproven && (failure_.doubt || failure_.upper > 1.01 * epsilon_)) {
            throw out_of_reach(failure_, epsilon_);
        }
        // Once f hardly changes within a cell, narrower cells cannot be what is missing.
        const double change = steep_->between_seams * target_->domain().width() / fails_.cells;
        const bool level =
            fails_.cells >= 16'384 && fails_.cells >= 8 * failed_before_.cells && rate() <= 0.01;
        if (change < fails_.error / 8 || (change == infinity && level)) {
            refuse_at(failure_.at, Code::unreachable, "stalls",
                      {{"error", fails_.error}, {"x", failure_.at}, {"epsilon", epsilon_}});
        }
        if (fails_.cells == most_cells_) {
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
    int spot_rounds_;
    /// What rounding adds to a proof, once that has been seen to matter.
    double margin_ = 0;

    Trial failed_before_;
    Trial fails_;
    Bound failure_;
    Trial works_{infinity, 0};
    Trial proven_{infinity, 0};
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
