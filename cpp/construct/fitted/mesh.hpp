// Where the neurons go: a partition of [−1, 1] whose cells shrink where the fit is poor.
//
// It starts even. Moving cells to where the error is largest, round after round, grades them
// geometrically towards a kink or a spike, which is how smooth functions follow such a thing best.
#pragma once

#include "network/network.hpp"
#include "train/samples.hpp"

#include <cstddef>
#include <vector>

namespace uat::fitted {

class Mesh {
public:
    /// Keeps the grading, and changes the number of cells.
    void resize(std::size_t cells);

    /// Gives more cells to where the errors at the rows are large.
    void adapt(const Samples& rows, std::span<const double> errors);

    /// Sigmoids spread evenly by cell, each with weight `steepness`/(its local spacing).
    [[nodiscard]] Network spread(std::size_t neurons, double steepness) const;

private:
    [[nodiscard]] std::size_t cells() const { return edges_.size() - 1; }
    /// The place that lies this many cells from the left end. It extends straight beyond the ends.
    [[nodiscard]] double at(double index) const;
    void divide(const std::vector<double>& shares, std::size_t count);

    std::vector<double> edges_{-1, 1};
};

} // namespace uat::fitted
