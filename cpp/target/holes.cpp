#include "target/holes.hpp"

#include "numeric/grid.hpp"
#include "target/series_arithmetic.hpp"

#include <algorithm>
#include <optional>

namespace uat {

namespace {

/// In instructions run, for the whole tape.
constexpr std::size_t budget = 150'000;
constexpr std::size_t most_boxes = 400;

/// u/(x − x₀)ᵐ, where u and its first m − 1 derivatives vanish at x₀. By Taylor's theorem, its
/// coefficient k over a box that holds x₀ lies within coefficient k + m of u.
Series without_zero(const Series& u, int m) {
    Series rest = u;
    rest.limit_order(highest_order);
    for (int k = m; k <= u.order; ++k) {
        rest.set(k - m, u[k]);
    }
    rest.order = u.order - m;
    return rest;
}

class HoleFinder {
public:
    HoleFinder(Tape& tape, Interval domain) : tape_(&tape), domain_(domain) {}

    void patch_all() {
        run(*tape_, SeriesArithmetic(domain_, Where::inside, 0), results_);
        std::vector<Slot> suspects;
        for (Slot slot = 0; slot < tape_->size(); ++slot) {
            const Instruction& step = (*tape_)[slot];
            const auto may_vanish = [&](Slot part) {
                return results_[part][0].contains(0) || results_[part].maybe_undefined;
            };
            if (step.op == Op::divide && may_vanish(step.a) && may_vanish(step.b)) {
                suspects.push_back(slot);
            }
        }
        for (const Slot slot : suspects) {
            division_ = slot;
            search();
        }
    }

private:
    struct Parts {
        const Series* numerator;
        const Series* denominator;
    };

    Instruction& division() { return (*tape_)[division_]; }

    Parts parts(Interval x, Where where, int order) {
        spent_ += division_;
        run(std::span(*tape_).first(division_), SeriesArithmetic(x, where, order), results_);
        return {&results_[division().a], &results_[division().b]};
    }

    /// Bisects wherever both parts may vanish, widest boxes first, and tries each cut.
    void search() {
        try_at(domain_.lo);
        try_at(domain_.hi);
        std::vector<Interval> boxes{domain_};
        for (std::size_t i = 0; i < std::min(boxes.size(), most_boxes) && spent_ < budget; ++i) {
            const Interval box = boxes[i];
            const auto cut = round_cut(box);
            if (!cut || patched(box)) {
                continue;
            }
            const auto [numerator, denominator] = parts(box, Where::inside, 2);
            const SeriesArithmetic inside(box, Where::inside, 2);
            const auto may_vanish = [&](const Series* part) {
                return part->maybe_undefined || inside.signs(*part).zero;
            };
            if (may_vanish(numerator) && may_vanish(denominator)) {
                try_at(*cut);
                boxes.emplace_back(box.lo, *cut);
                boxes.emplace_back(*cut, box.hi);
            }
        }
        // Overestimates can hide a multiple zero from bisection, but it is often written down.
        for (Slot slot = 0; slot < division_ && boxes.size() > most_boxes && spent_ < budget;
             ++slot) {
            try_at((*tape_)[slot].rounded);
            try_at(-(*tape_)[slot].rounded);
        }
    }

    bool patched(Interval box) {
        return std::ranges::any_of(division().holes,
                                   [&](const Hole& hole) { return hole.reach.contains(box); });
    }

    void try_at(double x) {
        if (!domain_.contains(x) || patched(x) ||
            !(*parts(x, Where::point, 0).denominator)[0].is_zero()) {
            return;
        }
        // At an end of the domain one side is enough, as for |x|/x on [0, 1].
        if (!patch(x, Where::point) && !domain_.is_point() &&
            (x == domain_.lo || x == domain_.hi)) {
            patch(x, x == domain_.lo ? Where::after : Where::before);
        }
    }

    bool patch(double x, Where where) {
        const auto [numerator, denominator] = parts(x, where, highest_order);
        int m = 0;
        while (m < highest_order && (*numerator)[m].is_zero() && (*denominator)[m].is_zero()) {
            ++m;
        }
        const auto at_hole = quotient({numerator, denominator}, m);
        if (m == 0 || !at_hole) {
            return false;
        }
        // Shrink the reach until the remainder is as small as rounding.
        double radius = std::max({2 * domain_.width(), std::abs(x) * 0x1p-20, 0x1p-1000});
        for (int tries = 0; tries < 64 && spent_ < budget; ++tries) {
            radius /= tries < 24 ? 2 : 256;
            const Interval reach{where == Where::after ? x : x - radius,
                                 where == Where::before ? x : x + radius};
            // The box is open, so it goes one double further than the reach.
            const Interval box{reach.lo < x ? next_down(reach.lo) : x,
                               reach.hi > x ? next_up(reach.hi) : x};
            const auto nearby = quotient(parts(box, Where::inside, highest_order), m);
            if (nearby && nearby->order >= at_hole->order && !reach.is_point()) {
                Hole hole{x, reach, *at_hole};
                const int top = at_hole->order;
                hole.quotient.set(top, (*nearby)[top]);
                if (negligible_remainder(hole.quotient, radius)) {
                    division().holes.push_back(hole);
                    return true;
                }
            }
        }
        return false;
    }

    /// The quotient with a common zero of order m cancelled, if that leaves it smooth.
    static std::optional<Series> quotient(Parts parts, int m) {
        if (std::min(parts.numerator->order, parts.denominator->order) <= m) {
            return std::nullopt;
        }
        Series result = without_zero(*parts.numerator, m) / without_zero(*parts.denominator, m);
        result.drop_unbounded();
        return result.maybe_undefined || result.order == 0 ? std::nullopt : std::optional(result);
    }

    static bool negligible_remainder(const Series& quotient, double radius) {
        double size = 0;
        for (int k = 0; k <= quotient.order; ++k) {
            size += quotient[k].clearance() * std::pow(radius, k);
        }
        const double remainder =
            quotient[quotient.order].width() * std::pow(radius, quotient.order);
        return size < infinity && remainder <= 0x1p-48 * size;
    }

    Tape* tape_;
    Interval domain_;
    Slot division_ = 0;
    std::size_t spent_ = 0;
    std::vector<Series> results_;
};

} // namespace

void patch_holes(Tape& tape, Interval domain) { HoleFinder(tape, domain).patch_all(); }

} // namespace uat
