// The samples and the new neurons of a fit on one input.
#pragma once

#include "construct/fitted/fitter.hpp"
#include "construct/fitted/mesh.hpp"

namespace uat::fitted {

/// The pool is in order of x, and is densest around the sharpest neurons.
class CurveFitter final : public Fitter {
public:
    CurveFitter(const Target& target, const Samples& key_points);

private:
    Job<void> cover(const LayeredNetwork& network) override;
    void add_place(Point place) override;
    [[nodiscard]] std::vector<std::size_t> choose(std::span<const double> errors) const override;
    [[nodiscard]] double mean_size(std::span<const double> errors) const override;
    Job<Fit> spread(std::size_t width) override;
    void add_candidates(LayeredNetwork& network, std::size_t wanted,
                        std::span<const double> errors) override;
    Job<void> add_peaks(const Fit& fit) override;
    Job<Approximation> prove(LayeredNetwork network, std::optional<double> epsilon) override;

    void find_spacings(const LayeredNetwork& network);
    /// Takes rising places in real units. False if none is new.
    bool add_places(std::vector<double> xs);

    /// Adds the middle of the gap before each of these samples. False if none is wide enough.
    bool halve(std::span<const std::size_t> gaps);

    const Target* target_;
    /// At each sample, how far apart the samples that are fitted may be.
    std::vector<double> spacings_;
    Mesh mesh_;
    double mesh_error_ = infinity; // the least of any spread on it
    double even_error_ = infinity; // of the last even spread
    std::size_t next_even_ = 0;    // the width at which an even spread is tried again
};

} // namespace uat::fitted
