// A target given by a formula.
#pragma once

#include "target/compile.hpp"
#include "target/enclosure_cache.hpp"
#include "target/sampling.hpp"
#include "target/target.hpp"

namespace uat {

class FormulaTarget final : public Target {
public:
    FormulaTarget(const Syntax& syntax, Interval domain);

    void sample(std::span<const double> xs, std::span<double> ys) const override;
    [[nodiscard]] Model model(Interval box) const override;
    [[nodiscard]] Interval limit(double x, Side side) const override;
    [[nodiscard]] double proven_jump(Interval box) const override;
    [[nodiscard]] double cost() const override { return cost_; }

private:
    [[nodiscard]] Series expand(Interval box, int order, double unit) const override;
    /// The series of a wider box, in the units of this one, if the formula is long and smooth
    /// there.
    [[nodiscard]] std::optional<Series> shared_series(Interval box) const;
    [[nodiscard]] Series with_ends_forgiven(Interval box, int order, double unit) const;
    [[nodiscard]] Series as_written(Interval box, int order, double unit) const;
    [[nodiscard]] Series at_point(double x, int order, double unit) const;
    void improve_by_cases(Series& f, Interval box) const;
    void improve_by_germs(Series& f, Interval box, double unit) const;
    void count_runs(int runs, int order) const {
        count_work(runs * (10 + cost_ * (20 + 16 * order)));
    }
    [[nodiscard]] double first_defined(double end, double toward) const;

    Tape tape_;
    /// The domain, without the few doubles at an end where rounding alone leaves f in doubt.
    Interval interior_;
    double cost_ = 0;
    /// Choosing a branch on an open box looks at derivatives, even if only a range is asked for.
    int least_order_ = 0;
    bool may_take_limits_ = false;

    /// Only for a formula that takes much longer to run than to look up.
    mutable std::optional<EnclosureCache> cache_;

    // Scratch space.
    mutable Sampler sampler_;
    mutable std::vector<Series> results_;
};

} // namespace uat
