// Branch and bound: the one search behind the range, the Lipschitz constant and the error.
//
// To find the supremum of some quantity, keep the highest value that it is known to reach, and
// boxes that cover the domain, each with a ceiling. Cut the box with the highest ceiling, until
// that ceiling is close to the value reached. At every moment the two enclose the supremum.
#pragma once

#include "numeric/box.hpp"
#include "numeric/job.hpp"
#include "proof/bound.hpp"
#include "target/target.hpp"

#include <memory>

namespace uat {

/// What a quantity has learnt on a box and need not learn again on its halves, such as a network
/// without the neurons that are off there.
struct Restriction {
    Restriction() = default;
    Restriction(const Restriction&) = default;
    Restriction(Restriction&&) = default;
    Restriction& operator=(const Restriction&) = default;
    Restriction& operator=(Restriction&&) = default;
    virtual ~Restriction() = default;
};

/// What one look at a box, or at a point, has shown.
struct Finding {
    /// The quantity exceeds this nowhere in the box.
    double ceiling = infinity;
    /// It is at least `reached` at `at`.
    double reached = -infinity;
    Point at;
    /// The part of the ceiling that is rounding, and that cutting would not remove.
    double noise = 0;
    /// Besides the target's own.
    double work = 0;
    /// Where this box is best cut, if the look has shown that. It lies strictly inside.
    std::optional<Cut> cut;
    /// Handed to the two halves.
    std::shared_ptr<const Restriction> restriction;
};

/// A quantity that varies over a domain of one or two sides.
///
/// A box of one side is open, and its ends are looked at as points. A box of two sides holds its
/// lower edges, and an upper edge only where the domain ends, just as a step holds its switch. It
/// is always sound to bound the closed box instead.
class Quantity {
public:
    Quantity() = default;
    Quantity(const Quantity&) = delete;
    Quantity(Quantity&&) = delete;
    Quantity& operator=(const Quantity&) = delete;
    Quantity& operator=(Quantity&&) = delete;
    virtual ~Quantity() = default;

    [[nodiscard]] virtual Box domain() const = 0;
    /// The work units that the target has done so far.
    [[nodiscard]] virtual double target_work() const = 0;

    virtual Finding at_point(Point point) = 0;
    /// At the point where a box of one side is cut, given that box's restriction.
    virtual Finding at_cut(double x, const std::shared_ptr<const Restriction>& /*restriction*/) {
        return at_point(x);
    }
    /// Knowing that `best` is reached somewhere, and given the restriction from the box that this
    /// one is half of, if any. With two sides, it should also try a promising point.
    virtual Finding over_box(const Box& box, double best,
                             const std::shared_ptr<const Restriction>& restriction) = 0;
    /// Where to cut a box whose finding does not say.
    [[nodiscard]] virtual std::optional<Cut> cut_box(const Box& box) const {
        return box.even_cut(domain());
    }

    /// What to measure closeness by when the supremum itself is near zero.
    [[nodiscard]] virtual double scale() const { return 0; }
    /// A ceiling this low cannot be told from rounding.
    [[nodiscard]] virtual double negligible() const { return -infinity; }
};

/// A quantity of a target of one input, in terms of numbers and intervals.
class CurveQuantity : public Quantity {
public:
    explicit CurveQuantity(const Target& target) : target_(&target) {}

    [[nodiscard]] const Target& target() const { return *target_; }

    virtual Finding at(double x) = 0;
    virtual Finding over(Interval box, double best) = 0;
    [[nodiscard]] virtual std::optional<double> cut(Interval box) const {
        return target_->cut(box);
    }

    [[nodiscard]] Box domain() const final { return target_->domain(); }
    [[nodiscard]] double target_work() const final { return target_->work_done(); }
    Finding at_point(Point point) final { return at(point.x); }
    Finding over_box(const Box& box, double best,
                     const std::shared_ptr<const Restriction>& /*restriction*/) override {
        return over(box.x, best);
    }
    [[nodiscard]] std::optional<Cut> cut_box(const Box& box) const final {
        const auto x = cut(box.x);
        return x ? std::optional(Cut{Axis::x, *x}) : std::nullopt;
    }

private:
    const Target* target_;
};

struct Effort {
    /// A ceiling is close enough within this fraction of the value reached, or up to 0.05% once
    /// much of the budget is gone.
    double relative = 0;
    /// In work units, so that where a search stops does not depend on the machine.
    double budget = 0;
    Goal goal;
    /// If set, the search then goes on towards this smaller fraction, for about twice the work
    /// again.
    std::optional<double> finer;
    /// Goes on until the goal is proven or refuted, however close the call.
    bool until_decided = false;
    /// Whether this search is the stage `proving` of a progress bar.
    bool shows_progress = false;
};

struct Supremum {
    double lower = -infinity;
    double upper = -infinity;
    Point at;
    /// The box with the highest ceiling.
    Box worst;
    bool two_inputs = false;
    bool out_of_budget = false;

    /// Where that box is. A search that dives toward zero stops just short of it.
    [[nodiscard]] double place(Axis axis = Axis::x) const {
        return worst.side(axis).magnitude() < 1e-100 ? 0 : worst.side(axis).mid();
    }

    [[nodiscard]] Bound bound(const std::optional<Detail>& doubt) const {
        return {lower, upper, at.x, doubt, two_inputs ? std::optional(at.y) : std::nullopt};
    }
};

Job<Supremum> search(Quantity& quantity, Effort effort);

/// Under two seconds of work, plus a few models for each corner of a table.
double usual_budget(const Target& target);

/// A request that has already done much work has less left for its next search.
Job<double> budget_left(double budget);

/// A model that is too rough to close in on `best` may still rule a box out. That is worth a try if
/// comparing it with so many pieces or cells costs less than another model does.
inline bool may_rule_out(double remainder, double best, std::size_t parts, double model_cost) {
    return remainder < best / 2 && 4 * static_cast<double>(parts) <= model_cost;
}

/// Why `lower` and `upper` are over 0.1% apart, if they are by more than `rounding`.
std::optional<Detail> doubt_about(const Supremum& found, double rounding);

} // namespace uat
