// Branch and bound: the one search behind the range, the Lipschitz constant and the error.
//
// To find the supremum of some quantity, keep the highest value that it is known to reach, and
// boxes that cover the domain, each with a ceiling. Cut the box with the highest ceiling, until
// that ceiling is close to the value reached. At every moment the two enclose the supremum.
#pragma once

#include "numeric/job.hpp"
#include "proof/bound.hpp"
#include "target/target.hpp"

#include <cstdint>

namespace uat {

/// What one look at a box, or at a point, has shown.
struct Finding {
    /// The quantity exceeds this nowhere in the box.
    double ceiling = infinity;
    /// It is at least `reached` at `at`.
    double reached = -infinity;
    double at = 0;
    /// The part of the ceiling that is rounding, and that cutting would not remove.
    double noise = 0;
    /// Besides the target's own.
    double work = 0;
};

/// A quantity that varies over a target's domain.
class Quantity {
public:
    explicit Quantity(const Target& target) : target_(&target) {}
    Quantity(const Quantity&) = delete;
    Quantity(Quantity&&) = delete;
    Quantity& operator=(const Quantity&) = delete;
    Quantity& operator=(Quantity&&) = delete;
    virtual ~Quantity() = default;

    [[nodiscard]] const Target& target() const { return *target_; }

    virtual Finding at(double x) = 0;
    /// Over an open box, knowing that `best` is reached somewhere.
    virtual Finding over(Interval box, double best) = 0;
    /// What to measure closeness by when the supremum itself is near zero.
    [[nodiscard]] virtual double scale() const { return 0; }
    /// A ceiling this low cannot be told from rounding.
    [[nodiscard]] virtual double negligible() const { return -infinity; }
    [[nodiscard]] virtual std::optional<double> cut(Interval box) const {
        return target_->cut(box);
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
};

struct Supremum {
    double lower = -infinity;
    double upper = -infinity;
    double at = 0;
    /// The box with the highest ceiling.
    Interval worst;
    bool out_of_budget = false;

    /// Where that box is. A search that dives toward zero stops just short of it.
    [[nodiscard]] double place() const { return worst.magnitude() < 1e-100 ? 0 : worst.mid(); }
};

Job<Supremum> search(Quantity& quantity, Effort effort);

/// Some seconds of work, plus a few models for each corner of a table.
double usual_budget(const Target& target);

/// Why `lower` and `upper` are over 0.1% apart, if they are by more than `rounding`.
std::optional<Detail> doubt_about(const Supremum& found, double rounding);

} // namespace uat
