#include "proof/range.hpp"

#include "proof/defined.hpp"
#include "proof/surface_quantity.hpp"

namespace uat {

namespace {

/// f, or −f.
class Height final : public CurveQuantity {
public:
    Height(const Target& target, double sign) : CurveQuantity(target), sign_(sign) {}

    Finding at(double x) override {
        const Interval y = sign_ * target().enclose(x, 0)[0];
        size_ = std::max(size_, y.clearance());
        return {.ceiling = y.hi, .reached = y.lo, .at = x};
    }

    Finding over(Interval box, double /*best*/) override {
        const Model f = target().model(box);
        // Near zero no relative tolerance is ever met, so the size of f sets a floor.
        return {.ceiling = (sign_ * f.range()).hi,
                .noise = f.rounding + f.evaluation_error() + 1e-16 * size_};
    }

    [[nodiscard]] double scale() const override { return size_; }

private:
    double sign_;
    double size_ = 0;
};

/// The same for two inputs.
class SurfaceHeight final : public SurfaceQuantity {
public:
    SurfaceHeight(const SurfaceTarget& target, double sign)
        : SurfaceQuantity(target), sign_(sign) {}

    Finding at_point(Point point) override {
        const Interval z = sign_ * target().enclose(point);
        size_ = std::max(size_, z.clearance());
        return {.ceiling = z.bounded() ? z.hi : -infinity, .reached = z.lo, .at = point};
    }

    Finding over_box(const Box& box, double best,
                     const std::shared_ptr<const Restriction>& /*restriction*/) override {
        Finding finding{.ceiling = -infinity};
        Point highest;
        for (const auto& [f, test] : target().branches(box, 4)) {
            const auto [ceiling, position] = Branch{sign_ > 0 ? f : -f, test}.top();
            if (ceiling > finding.ceiling) {
                finding = {.ceiling = ceiling,
                           .noise = f.rounding + 1e-16 * size_ + underflow_allowance,
                           .cut = f.best_cut(box)};
                highest = box.point_at(position);
            }
        }
        if (finding.ceiling > best) {
            try_point(finding, box, highest);
        }
        return finding;
    }

    [[nodiscard]] double scale() const override { return size_; }

private:
    double sign_;
    double size_ = 0;
};

Job<double> highest(Quantity& height, double relative, double budget) {
    const double left = co_await budget_left(budget);
    const Effort effort{.relative = relative, .budget = left, .goal = {}};
    const Supremum found = co_await search(height, effort);
    co_return found.upper;
}

template <class AnyHeight, class AnyTarget>
Job<Interval> range_by(const AnyTarget& target, double relative, double budget) {
    const auto doubt = co_await check_defined(target);
    if (doubt) {
        co_return entire;
    }
    AnyHeight up(target, 1);
    AnyHeight down(target, -1);
    const double top = co_await highest(up, relative, budget);
    const double bottom = co_await highest(down, relative, budget);
    co_return Interval(0 - bottom, top + 0);
}

} // namespace

Job<Interval> range(const Target& target) {
    return range_by<Height>(target, 1e-12, usual_budget(target));
}

Job<Interval> surface_range(const SurfaceTarget& target) {
    return range_by<SurfaceHeight>(target, 1e-9, usual_budget(target));
}

Job<Interval> rough_range(const Target& target) {
    return range_by<Height>(target, 1e-6, usual_budget(target) / 4);
}

Job<Interval> rough_range(const SurfaceTarget& target) {
    return range_by<SurfaceHeight>(target, 1e-6, usual_budget(target) / 4);
}

} // namespace uat
