// A target of two inputs: a formula in x and y, on a closed rectangle.
#pragma once

#include "numeric/branch.hpp"
#include "target/sampling.hpp"
#include "target/surface/slope_arithmetic.hpp"
#include "target/syntax.hpp"

namespace uat {

class SurfaceTarget {
public:
    /// Refuses a side that is reversed, unbounded or a single point.
    SurfaceTarget(const Syntax& syntax, Box domain);

    [[nodiscard]] Box domain() const { return domain_; }

    /// f at the points (xs[k], ys[k]), in ordinary rounded arithmetic; NaN where it is undefined.
    void sample(std::span<const double> xs, std::span<const double> ys,
                std::span<double> values) const;
    [[nodiscard]] double at(Point point) const;

    /// Contains f at a point. Entire where f may be undefined.
    [[nodiscard]] Interval enclose(Point point) const;
    /// f's range on a closed box, by intervals alone, and whether it may be undefined there.
    [[nodiscard]] Series enclose(const Box& box) const;

    /// f on a box, without the upper edges that lie inside the domain: see `Quantity`. The
    /// remainder is infinite where f may be undefined.
    [[nodiscard]] SurfaceModel model(const Box& box,
                                     int order = SurfaceModel::highest_degree) const;
    /// f on any other shape, given as models of x and y. It speaks only of points in the domain.
    [[nodiscard]] SurfaceModel model(SurfaceModel x, SurfaceModel y) const;

    /// Like `model`, but where a kink or a jump may cross the box, one for each side of it. They
    /// last until the next call.
    [[nodiscard]] std::span<const Branch> branches(const Box& box, int order) const;
    [[nodiscard]] std::span<const Branch> branches(SurfaceModel x, SurfaceModel y) const;

    /// The length of f's gradient on a closed box. Unbounded where f may jump.
    [[nodiscard]] SurfaceSlope slope(const Box& box) const;

    /// The work units of sampling one point, and of all enclosures and models so far.
    [[nodiscard]] double cost() const { return cost_; }
    [[nodiscard]] double model_cost(int order) const { return 20 + cost_ * (50 + 30 * order); }
    [[nodiscard]] double work_done() const { return work_done_; }

    /// Remembers the first proof that f exists on the whole domain, for all later ones.
    mutable bool proven_defined = false;

private:
    [[nodiscard]] Operand input(const Box& box, Axis axis, int order) const;
    [[nodiscard]] Operand input(SurfaceModel place, Axis axis) const;
    SurfaceModel run_models(const Operand& x, const Operand& y, Fork* fork = nullptr) const;
    [[nodiscard]] std::span<const Branch> run_branches(const Operand& x, const Operand& y) const;

    Tape tape_;
    Box domain_;
    double cost_ = 0;
    mutable double work_done_ = 0;

    // Scratch space.
    mutable Sampler sampler_;
    mutable std::vector<Series> ranges_;
    mutable std::vector<Operand> operands_;
    mutable std::vector<Branch> branches_;
};

} // namespace uat
