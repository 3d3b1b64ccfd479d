// The gap |f − N| between a target and a network, as a quantity for the search.
#pragma once

#include "network/evaluator.hpp"
#include "proof/piece_scan.hpp"
#include "proof/search.hpp"

namespace uat {

class Gap : public CurveQuantity {
public:
    using CurveQuantity::CurveQuantity;

    Finding at(double x) final;

    [[nodiscard]] double negligible() const final { return 4 * rounding_; }

protected:
    [[nodiscard]] virtual Interval network_at(double x) const = 0;
    [[nodiscard]] virtual double cost_at(double /*x*/) const { return 10; }

    /// Raises `finding.reached` to the gap at x, if that is higher.
    void try_point(Finding& finding, double x);

    /// What a scan has shown, with its worst place tried if that could beat `best`.
    Finding finding_of(const Scan& scan, double work, double best);

    /// Whether a model is good enough that comparing it with many neurons will not be wasted.
    static bool sharp(const Model& f, double best) {
        return f.remainder <= std::max(2e-4 * best, 4 * f.rounding + f.evaluation_error());
    }

    [[nodiscard]] bool worth_comparing(const Model& f, double best, std::size_t neurons) const {
        return sharp(f, best) || may_rule_out(f.remainder, best, neurons, target().model_cost());
    }

private:
    /// The largest rounding in f and N at the points seen so far.
    double rounding_ = 1e-300;
};

/// Against a step or ReLU network.
class PieceGap final : public Gap {
public:
    PieceGap(const Target& target, const Pieces& pieces) : Gap(target), pieces_(&pieces) {}

    Finding over(Interval box, double best) override;
    [[nodiscard]] std::optional<double> cut(Interval box) const override;

private:
    [[nodiscard]] Interval network_at(double x) const override {
        return pieces_->enclose(pieces_->find(x), x);
    }
    Finding scan(const Model& f, Interval box, Pieces::Run run, double best);
    Finding scan_table(Interval box, std::span<const double> corners, double best);

    const Pieces* pieces_;
};

/// Against a sigmoid or tanh network.
class SigmoidGap final : public Gap {
public:
    SigmoidGap(const Target& target, const Sigmoids& sigmoids)
        : Gap(target), sigmoids_(&sigmoids) {}

    Finding over(Interval box, double best) override;
    [[nodiscard]] std::optional<double> cut(Interval box) const override;

private:
    [[nodiscard]] Interval network_at(double x) const override {
        return sigmoids_->model(x).range();
    }
    [[nodiscard]] double cost_at(double x) const override {
        return 20 + 3 * static_cast<double>(sigmoids_->count_near(x));
    }
    [[nodiscard]] std::span<const Sigmoids::Edge> edges_in(Interval box) const;
    [[nodiscard]] std::optional<double> error_of_lone_edges(Interval box) const;
    std::optional<Finding> scan_lone_edges(const Model& f, Interval box, double best);
    std::optional<Finding> scan_lone_edges_by_rows(Interval box, double best);

    const Sigmoids* sigmoids_;
};

} // namespace uat
