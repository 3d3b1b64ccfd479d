// The samples and the new neurons of a fit on two inputs.
#pragma once

#include "construct/fitted/fitter.hpp"
#include "numeric/random.hpp"
#include "target/surface_target.hpp"

namespace uat::fitted {

/// The pool is points that are scattered evenly, and the peaks of the errors of the fits so far.
class SurfaceFitter final : public Fitter {
public:
    explicit SurfaceFitter(const SurfaceTarget& target);

private:
    Job<void> cover(const LayeredNetwork& network) override;
    void add_place(Point place) override;
    [[nodiscard]] std::vector<std::size_t> choose(std::span<const double> errors) const override;
    [[nodiscard]] double mean_size(std::span<const double> errors) const override;
    Job<Fit> spread(std::size_t width) override;
    void add_candidates(LayeredNetwork& network, std::size_t wanted,
                        std::span<const double> errors) override;
    Job<void> add_peaks(const Fit& fit) override;
    [[nodiscard]] bool is_provable(const Fit& fit) const override;
    Job<Approximation> prove(LayeredNetwork network, std::optional<double> epsilon) override;

    void add(const Samples& samples);
    Job<std::vector<double>> probe_steep_ridges(const Fit& fit);
    [[nodiscard]] std::vector<std::size_t> peaks(std::span<const double> errors, std::size_t most,
                                                 double apart) const;

    const SurfaceTarget* target_;
    /// Where in the pool the scattered points are. Any first part of them is even too.
    std::vector<std::size_t> scattered_;
    std::size_t fitted_ = 0; // so many of those are fitted
    double steepness_ = 1.5; // of the last spread
    Random random_{1};
};

} // namespace uat::fitted
