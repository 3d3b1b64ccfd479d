#include "proof/search.hpp"

#include <algorithm>
#include <vector>

namespace uat {

namespace {

struct Box {
    Interval span;
    double ceiling;
    double noise;
};

/// Among equal ceilings the narrowest box comes first, so the search dives instead of spreading.
bool less_urgent(const Box& a, const Box& b) {
    if (a.ceiling != b.ceiling) {
        return a.ceiling < b.ceiling;
    }
    return a.span.width() != b.span.width() ? a.span.width() > b.span.width()
                                            : a.span.lo > b.span.lo;
}

class Search {
public:
    Search(Quantity& quantity, Effort effort) : quantity_(&quantity), effort_(effort) {
        const Interval domain = quantity.target().domain();
        found_.at = domain.lo;
        look(domain.lo);
        look(domain.hi);
        // A few points in no rhythm with any grid give the first boxes something to beat.
        for (double share = 0.618034; share < 8; share += 0.618034) {
            look(std::min(domain.lo + domain.width() * (share - std::floor(share)), domain.hi));
        }
        if (!domain.is_point()) {
            look(domain);
        }
    }

    [[nodiscard]] bool finished() const {
        const bool refuted = effort_.goal.verdict_only && found_.lower > effort_.goal.error;
        return open_.empty() || close_enough(open_.front().ceiling) || refuted ||
               found_.upper == infinity || spent_ > effort_.budget;
    }

    void refine_highest() {
        // Once a goal is met or refuted, it matters little by how much.
        const double goal = effort_.goal.error;
        if (!decided_ && goal < infinity &&
            (found_.lower > goal || open_.front().ceiling <= goal / 2)) {
            decided_ = true;
            effort_.budget =
                std::min(effort_.budget, spent_ + effort_.budget / (found_.lower > goal ? 32 : 8));
        }
        std::ranges::pop_heap(open_, less_urgent);
        const Box box = open_.back();
        open_.pop_back();
        const auto cut = settled(box) ? std::nullopt : quantity_->cut(box.span);
        if (!cut) {
            close(box);
            return;
        }
        // Boxes are open, so the cut itself is looked at on its own.
        look(*cut);
        look({box.span.lo, *cut});
        look({*cut, box.span.hi});
    }

    [[nodiscard]] double spent() const { return spent_; }

    Supremum result() {
        if (!open_.empty()) {
            found_.out_of_budget = spent_ > effort_.budget && found_.upper < infinity;
            close(open_.front());
        }
        found_.upper = std::max(found_.upper, found_.lower);
        return found_;
    }

private:
    void look(Interval span) {
        const double earlier = quantity_->target().work_done();
        const Finding finding =
            span.is_point() ? quantity_->at(span.lo) : quantity_->over(span, found_.lower);
        spent_ += 10 + finding.work + (quantity_->target().work_done() - earlier);
        if (finding.reached > found_.lower) {
            found_.lower = finding.reached;
            found_.at = finding.at;
        }
        const Box box{span, std::isnan(finding.ceiling) ? infinity : finding.ceiling,
                      finding.noise};
        if (span.is_point() || close_enough(box.ceiling)) {
            close(box);
        } else {
            open_.push_back(box);
            std::ranges::push_heap(open_, less_urgent);
        }
    }

    void close(const Box& box) {
        if (box.ceiling > found_.upper) {
            found_.upper = box.ceiling;
            found_.worst = box.span;
        }
    }

    [[nodiscard]] bool close_enough(double ceiling) const {
        const Goal& goal = effort_.goal;
        if (goal.verdict_only) {
            return ceiling <= goal.error;
        }
        // What is lost in rounding at single points is not worth chasing across boxes.
        const bool negligible = ceiling <= quantity_->negligible();
        const bool decided = ceiling <= goal.error || found_.lower > goal.error;
        return decided && (negligible || ceiling - found_.lower <= tolerance()) &&
               found_.lower > -infinity;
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

    [[nodiscard]] bool settled(const Box& box) const {
        const double noise = box.noise + 32 * unit_roundoff * std::abs(found_.lower);
        return box.ceiling - found_.lower <= 2.5 * noise && noise < infinity;
    }

    Quantity* quantity_;
    Effort effort_;
    /// Its `upper` is the highest ceiling among the closed boxes.
    Supremum found_;
    /// A heap.
    std::vector<Box> open_;
    double spent_ = 0;
    bool decided_ = false;
};

} // namespace

Job<Supremum> search(Quantity& quantity, Effort effort) {
    Search state(quantity, effort);
    for (double reported = 0; !state.finished(); state.refine_highest()) {
        co_await Work(state.spent() - reported);
        reported = state.spent();
    }
    co_return state.result();
}

double usual_budget(const Target& target) {
    return 2e8 + 8 * target.model_cost() * static_cast<double>(target.corners().size());
}

std::optional<Detail> doubt_about(const Supremum& found, double rounding) {
    if (found.upper <= 1.001 * found.lower + rounding && found.upper < infinity) {
        return std::nullopt;
    }
    return Detail{found.out_of_budget ? "budget" : "resolution", {{"x", found.place()}}};
}

} // namespace uat
