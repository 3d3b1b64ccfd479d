#include "target/careful.hpp"

#include <algorithm>

namespace uat {

namespace {

/// Each open choice doubles the work.
constexpr std::size_t most_choices = 4;

/// That the `floor` or `if` in this slot takes the lower of its two outcomes, or the higher.
struct Assumption {
    Slot slot;
    bool lower;
};

class Cases {
public:
    Cases(const Tape& tape, SeriesArithmetic arithmetic)
        : tape_(&tape), arithmetic_(arithmetic), results_(tape.size()) {}

    Series all() {
        for (Slot slot = 0; slot < tape_->size(); ++slot) {
            const Instruction& step = (*tape_)[slot];
            Series& u = results_[slot] = execute(step, arithmetic_, results_);
            const bool assumed = apply_assumptions(slot);
            if (!assumed && u.maybe_jumps && two_outcomes(slot) && assumed_.size() < most_choices) {
                return both(slot);
            }
        }
        return results_.back();
    }

private:
    [[nodiscard]] bool two_outcomes(Slot slot) const {
        const Instruction& step = (*tape_)[slot];
        const Series& test = results_[step.a];
        if (test.maybe_undefined) {
            return false;
        }
        return step.op == Op::floor
                   ? results_[slot][0].width() == 1
                   : step.op == Op::if_negative && test[0].lo < 0 && test[0].hi >= 0;
    }

    bool apply_assumptions(Slot slot) {
        Series& u = results_[slot];
        bool decided = false;
        for (const auto [choice, lower] : assumed_) {
            const Instruction& step = (*tape_)[choice];
            if (step.op == Op::if_negative && step.a == slot) {
                u.set(0, intersect(u[0], lower ? -nonnegative : nonnegative));
            }
            if (choice == slot && (step.op != Op::floor || u[0].width() <= 1)) {
                decided = true;
                u = step.op == Op::floor ? Series(lower ? u[0].lo : u[0].hi)
                                         : results_[lower ? step.b : step.c];
            }
        }
        return decided;
    }

    Series both(Slot slot) {
        assumed_.push_back({slot, true});
        const Series lower = all();
        assumed_.back().lower = false;
        const Series higher = all();
        assumed_.pop_back();
        Series either = Series::combining(lower, higher, 0);
        either.set(0, hull(lower[0], higher[0]));
        either.limit_order(0);
        either.maybe_jumps = true;
        return either;
    }

    const Tape* tape_;
    SeriesArithmetic arithmetic_;
    std::vector<Series> results_;
    std::vector<Assumption> assumed_;
};

bool trustworthy(const Series& u) { return !u.maybe_undefined && !u.maybe_jumps; }

} // namespace

Series run_between_ends(const Tape& tape, Interval box, int order, double unit) {
    std::vector<Series> left;
    std::vector<Series> right;
    run(tape, SeriesArithmetic(box.lo, Where::after, order, unit), left);
    run(tape, SeriesArithmetic(box.hi, Where::before, order, unit), right);
    const SeriesArithmetic inside(box, Where::inside, order, unit);
    std::vector<Series> results(tape.size());
    for (std::size_t i = 0; i < tape.size(); ++i) {
        Series& u = results[i] = execute(tape[i], inside, results);
        const bool known = trustworthy(u) && trustworthy(left[i]) && trustworthy(right[i]);
        for (int k = known ? u.last() - 1 : -1; k >= 0; --k) {
            if (u[k + 1].keeps_sign()) {
                u.set(k, intersect(u[k], hull(left[i][k], right[i][k])));
            }
        }
    }
    return results.back();
}

Series run_by_cases(const Tape& tape, Interval x, Where where) {
    return Cases(tape, SeriesArithmetic(x, where, 0)).all();
}

} // namespace uat
