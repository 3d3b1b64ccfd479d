#include "proof/search.hpp"

#include <algorithm>
#include <numbers>
#include <tuple>
#include <vector>

namespace uat {

namespace {

/// A box, and what the search keeps of its finding.
struct Candidate {
    Box box;
    double ceiling = infinity;
    double noise = 0;
    std::optional<Cut> cut;
    std::shared_ptr<const Restriction> restriction;
    /// Whether the progress counts it as done, although it may yet be cut for more digits.
    bool counted = false;
};

/// Among equal ceilings the smallest box comes first, so the search dives instead of spreading.
bool less_urgent(const Candidate& a, const Candidate& b) {
    if (a.ceiling != b.ceiling) {
        return a.ceiling < b.ceiling;
    }
    const auto rank = [](const Box& box) {
        return std::tuple(box.x.width() + box.y.width(), box.x.lo, box.y.lo);
    };
    return rank(a.box) > rank(b.box);
}

/// The two ends, and a few points in no rhythm with any grid, give the whole something to beat.
std::vector<Box> first_looks(const Box& domain) {
    const auto [x, y] = domain;
    std::vector boxes{Box(x.lo, y.lo), Box(x.hi, y.hi)};
    const auto along = [](Interval side, double share) {
        return std::min(side.lo + side.width() * (share - std::floor(share)), side.hi);
    };
    for (double share = 0.618034; share < 8; share += 0.618034) {
        boxes.emplace_back(along(x, share), along(y, share * std::numbers::sqrt2));
    }
    if (!domain.is_point()) {
        boxes.push_back(domain);
    }
    return boxes;
}

class Search {
public:
    Search(Quantity& quantity, Effort effort)
        : quantity_(&quantity), effort_(effort), budget_(effort.budget),
          domain_(quantity.domain()) {
        found_.two_inputs = domain_.has_two_sides();
        found_.at = {domain_.x.lo, domain_.y.lo};
    }

    void look(const Box& box) { look(box, Candidate()); }

    [[nodiscard]] bool finished() const {
        if (open_.empty() || found_.upper == infinity || spent_ > budget_) {
            return true;
        }
        const double ceiling = open_.front().ceiling;
        const bool decided = decides(ceiling);
        if (decided ? effort_.goal.verdict_only : effort_.until_decided) {
            return decided;
        }
        return close_enough(ceiling) && (decided || !effort_.finer || spent_ > finer_until_);
    }

    void refine_highest() {
        shorten_budget();
        if (finer_until_ == infinity && close_enough(open_.front().ceiling)) {
            finer_until_ = 3 * spent_ + 3e5;
        }
        std::ranges::pop_heap(open_, less_urgent);
        const Candidate highest = std::move(open_.back());
        open_.pop_back();
        std::optional<Cut> cut;
        if (!settled(highest)) {
            cut = highest.cut ? highest.cut : quantity_->cut_box(highest.box);
        }
        if (!cut) {
            close(highest);
            return;
        }
        // A box of one side is open, so the cut itself is looked at on its own.
        if (!found_.two_inputs) {
            look(Box(Point(cut->at)), highest);
        }
        const auto [lower, upper] = highest.box.halves(*cut);
        look(lower, highest);
        look(upper, highest);
    }

    /// The work since this was last asked.
    Work new_work() { return Work(spent_ - std::exchange(reported_, spent_)); }
    /// The search ends when it has covered the domain or spent the budget.
    [[nodiscard]] double progress() const {
        return std::min(1.0, std::max(covered_, spent_ / effort_.budget));
    }

    Supremum result() {
        if (!open_.empty()) {
            found_.out_of_budget = spent_ > budget_ && found_.upper < infinity && !stuck();
            close(open_.front());
        }
        found_.upper = std::max(found_.upper, found_.lower);
        return found_;
    }

private:
    /// Whether a box that cannot be cut holds the upper bound where it is, as rounding does on
    /// every box of floor(x/x). Then only the value reached can still improve.
    [[nodiscard]] bool stuck() const {
        return open_.front().ceiling - found_.upper <= 1e-3 * (found_.upper - found_.lower) &&
               found_.lower > -infinity;
    }

    /// What is left to gain is worth little once the search is stuck, or its goal met or refuted.
    void shorten_budget() {
        const double goal = effort_.goal.error.value_or(infinity);
        if (stuck() || found_.lower > goal) {
            budget_ = std::min(budget_, spent_ + effort_.budget / 32);
        } else if (goal < infinity && open_.front().ceiling <= goal / 2) {
            budget_ = std::min(budget_, spent_ + effort_.budget / 8);
        }
    }

    /// The ceiling of the whole holds for this part too.
    void look(const Box& box, const Candidate& whole) {
        const double earlier = quantity_->target_work();
        Finding finding = box.is_point()
                              ? (whole.restriction ? quantity_->at_cut(box.x.lo, whole.restriction)
                                                   : quantity_->at_point({box.x.lo, box.y.lo}))
                              : quantity_->over_box(box, found_.lower, whole.restriction);
        spent_ += 10 + finding.work + (quantity_->target_work() - earlier);
        if (finding.reached > found_.lower) {
            found_.lower = finding.reached;
            found_.at = finding.at;
        }
        // The rounding in a far higher ceiling says nothing about the one that is kept.
        const double noise =
            finding.ceiling > whole.ceiling ? std::min(finding.noise, whole.noise) : finding.noise;
        Candidate candidate{box,
                            std::fmin(finding.ceiling, whole.ceiling),
                            noise,
                            finding.cut,
                            std::move(finding.restriction),
                            whole.counted};
        if (!whole.counted && close_enough(candidate.ceiling)) {
            candidate.counted = true;
            covered_ += box.x.width() / domain_.x.width() *
                        (found_.two_inputs ? box.y.width() / domain_.y.width() : 1);
        }
        if (box.is_point() || done_with(candidate.ceiling)) {
            close(candidate);
        } else {
            open_.push_back(std::move(candidate));
            std::ranges::push_heap(open_, less_urgent);
        }
    }

    void close(const Candidate& candidate) {
        if (candidate.ceiling > found_.upper) {
            found_.upper = candidate.ceiling;
            found_.worst = candidate.box;
        }
    }

    [[nodiscard]] bool close_enough(double ceiling) const {
        // What is lost in rounding at single points is not worth chasing across boxes.
        const bool negligible = ceiling <= quantity_->negligible();
        return (negligible || ceiling - found_.lower <= tolerance()) && found_.lower > -infinity;
    }

    [[nodiscard]] bool decides(double ceiling) const {
        const std::optional<double> goal = effort_.goal.error;
        return goal && (ceiling <= *goal || found_.lower > *goal);
    }

    [[nodiscard]] bool done_with(double ceiling) const {
        if (effort_.until_decided && !decides(ceiling)) {
            return false;
        }
        return effort_.finer ? ceiling - found_.lower <= *effort_.finer * std::abs(found_.lower) &&
                                   found_.lower > -infinity
                             : close_enough(ceiling);
    }

    /// The last digits are worth only a small part of the budget.
    [[nodiscard]] double tolerance() const {
        const double size = std::abs(found_.lower);
        if (spent_ < effort_.budget / 64) {
            return effort_.relative * size;
        }
        const double lenient = spent_ < effort_.budget / 4 ? 1e-7 : 5e-4;
        return std::max(effort_.relative * size, lenient * std::max(size, quantity_->scale()));
    }

    [[nodiscard]] bool settled(const Candidate& candidate) const {
        const double noise = candidate.noise + 32 * unit_roundoff * std::abs(found_.lower);
        return candidate.ceiling - found_.lower <= 2.5 * noise && noise < infinity;
    }

    Quantity* quantity_;
    Effort effort_;
    /// The effort's, or less once little is left to gain.
    double budget_;
    Box domain_;
    double finer_until_ = infinity;
    /// Its `upper` is the highest ceiling among the closed boxes.
    Supremum found_;
    /// A heap.
    std::vector<Candidate> open_;
    double spent_ = 0;
    double reported_ = 0;
    /// The share of the domain on which the ceiling is close enough.
    double covered_ = 0;
};

} // namespace

Job<Supremum> search(Quantity& quantity, Effort effort) {
    Search state(quantity, effort);
    for (const Box& box : first_looks(quantity.domain())) {
        state.look(box);
        co_await state.new_work();
    }
    while (!state.finished()) {
        state.refine_highest();
        if (effort.shows_progress) {
            co_await Progress{"proving", state.progress()};
        }
        co_await state.new_work();
    }
    co_return state.result();
}

double usual_budget(const Target& target) {
    return 2e8 + 8 * target.model_cost() * static_cast<double>(target.corners_in(entire).size());
}

Job<double> budget_left(double budget) {
    const double spent = co_await WorkSoFar{};
    co_return std::max(budget - spent / 2, budget / 4);
}

std::optional<Detail> doubt_about(const Supremum& found, double rounding) {
    if (found.upper <= 1.001 * found.lower + rounding && found.upper < infinity) {
        return std::nullopt;
    }
    const char* key = found.out_of_budget ? "budget" : "resolution";
    if (found.two_inputs) {
        return Detail{key, {{"x", found.place()}, {"y", found.place(Axis::y)}}};
    }
    return Detail{key, {{"x", found.place()}}};
}

} // namespace uat
