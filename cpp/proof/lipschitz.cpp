#include "proof/lipschitz.hpp"

#include "proof/defined.hpp"
#include "proof/search.hpp"

namespace uat {

namespace {

/// |f′|, and infinity at a jump that is not small.
class Slope final : public CurveQuantity {
public:
    Slope(const Target& target, double small_jump)
        : CurveQuantity(target), small_jump_(small_jump) {}

    std::optional<double> seam;
    double jump = 0;
    double jump_at = 0;

    Finding at(double x) override {
        const Series f = target().enclose(x, 1);
        Finding finding{.ceiling = 0, .at = x};
        size_ = std::max(size_, f[0].clearance());
        if (f.maybe_jumps) {
            const Interval left = x > target().domain().lo ? target().limit(x, Side::left) : f[0];
            const Interval right = x < target().domain().hi ? target().limit(x, Side::right) : f[0];
            const Interval step = max(abs(right - left), max(abs(left - f[0]), abs(right - f[0])));
            finding.ceiling = step.is_zero() ? 0 : break_at(x, step.lo);
        } else if (f[1].bounded()) {
            finding.reached = f[1].clearance();
        }
        return finding;
    }

    Finding over(Interval box, double /*best*/) override {
        const Model slope = target().slope_model(box);
        Finding finding{.ceiling = slope.range().magnitude(),
                        .noise = slope.rounding + slope.evaluation_error()};
        // A branch can also change between two doubles.
        if (finding.ceiling == infinity && !cut(box) && target().enclose(box, 0).maybe_jumps) {
            finding.ceiling = break_at(box.lo, target().proven_jump(box));
        }
        return finding;
    }

private:
    /// The ceiling at a break that is proven to be at least this high. One that
    /// may be no higher than rounding is a seam, as in if(x < pi, sin(x), 0).
    double break_at(double x, double least) {
        if (least <= 1e-13 * size_) {
            seam = x;
            return 0;
        }
        if (least > jump) {
            jump = least;
            jump_at = x;
        }
        return least > small_jump_ ? infinity : 0;
    }

    double small_jump_;
    /// The largest |f| seen so far.
    double size_ = 0;
};

/// Whether the slope keeps growing on the way to x, as at the tip of sqrt(x).
bool turns_vertical(const Target& target, double x) {
    const double step = std::max(std::abs(x) * 0x1p-44, target.domain().width() * 0x1p-40);
    const auto slope = [&](double steps) { return target.enclose(x + steps * step, 1)[1]; };
    return slope(1).clearance() > 1.01 * slope(4096).magnitude() ||
           slope(-1).clearance() > 1.01 * slope(-4096).magnitude();
}

} // namespace

Job<Steepness> steepness(const Target& target, double small_jump) {
    require_width(target);
    Steepness result;
    Bound& constant = result.constant;
    constant.at = target.domain().lo;
    constant.doubt = co_await check_defined(target);
    if (constant.doubt) {
        co_return result;
    }
    Slope slope(target, small_jump);
    const double budget = co_await budget_left(usual_budget(target) / 2);
    const Effort effort{.relative = 5e-13, .budget = budget, .goal = {}};
    const Supremum found = co_await search(slope, effort);
    constant = {std::max(found.lower, 0.0), found.upper, found.at.x, doubt_about(found, 1e-14)};
    result.between_seams = found.upper;
    result.jump = slope.jump;

    // Only a proven jump raises the lower bound. A guess at the cause can only raise the upper one.
    if (slope.jump > 0) {
        const double x = slope.jump_at;
        constant = {infinity, infinity, x, Detail{"jump", {{"x", x}, {"size", slope.jump}}}};
    } else if (constant.doubt && turns_vertical(target, found.place())) {
        constant.upper = result.between_seams = infinity;
        constant.doubt = Detail{"vertical", {{"x", found.place()}}};
    }
    // A slope that rounding hides has a bound, but none to count neurons by.
    if (constant.doubt && found.upper > 1000 * found.lower && found.lower > 0) {
        result.between_seams = infinity;
    }
    if (slope.seam && constant.upper < infinity) {
        constant.upper = infinity;
        constant.doubt = Detail{"seam", {{"x", *slope.seam}}};
    }
    co_return result;
}

Job<Bound> lipschitz(const Target& target) {
    const Steepness found = co_await steepness(target);
    co_return found.constant;
}

} // namespace uat
