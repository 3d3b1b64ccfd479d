// A sigmoid or tanh network, arranged so that each x needs only the neurons that switch near it.
//
// A sigmoid is within e⁻⁴⁰ of 0 or 1 beyond 40/w of its switch point −b/w. Neurons are grouped in
// bands of similar w, and sorted within each. Those to the left of x then add a stored prefix sum,
// and those to the right add nothing.
#pragma once

#include "network/network.hpp"
#include "numeric/job.hpp"
#include "numeric/model.hpp"

#include <span>

namespace uat {

class Sigmoids {
public:
    /// a·σ(wx + b) with w > 0. Every neuron is a constant plus one of these, because
    /// σ(−z) = 1 − σ(z) and tanh(z) = 2σ(2z) − 1. Neurons with equal w and b share one.
    struct Edge {
        double at;
        double w;
        double b;
        double a;
        /// The sum of a over the earlier edges of the band.
        double before;
    };

    struct Band {
        /// Sorted by `at`.
        std::vector<Edge> edges;
        double least_w = infinity;
        double greatest_w = 0;
        double total = 0;

        /// The edges that are not saturated all over the box.
        [[nodiscard]] std::span<const Edge> near(Interval box) const;
        /// What the edges before these add.
        [[nodiscard]] double level(std::span<const Edge> nearby) const {
            return nearby.data() == edges.data() + edges.size() ? total : nearby.data()->before;
        }
        [[nodiscard]] double reach() const { return saturation / least_w; }
    };

    static constexpr double saturation = 40;

    static Job<Sigmoids> of(const Network& network);

    /// For xs in rising order.
    void evaluate(std::span<const double> xs, std::span<double> ys) const;

    [[nodiscard]] Model model(Interval box) const;
    [[nodiscard]] std::size_t count_near(Interval box) const;

    [[nodiscard]] std::span<const Band> bands() const { return bands_; }
    [[nodiscard]] double constant() const { return constant_; }
    /// Covers the tails that are dropped, and the rounding of merged weights.
    [[nodiscard]] double drift() const { return drift_; }

private:
    std::vector<Band> bands_;
    double constant_ = 0;
    double drift_ = 0;
};

} // namespace uat
