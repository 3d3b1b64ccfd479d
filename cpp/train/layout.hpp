// The least-squares problem that a network poses once it is linearised in its weights.
//
// Near the present weights the output is N + J·move, where row i of J is the gradient of the output
// at sample i. A layout says which column of J belongs to which weight. All is in the unit frame.
#pragma once

#include "network/layered.hpp"
#include "train/least_squares.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace uat {

/// Prices against the root of the sum of squared residuals.
struct Damping {
    double output = 0; // of large output weights
    double hidden = 0; // of moving any other weight; at zero they stay where they are
};

/// A block of samples. The last block is filled up with samples of no weight.
struct SampleBlock {
    std::array<LeastSquares::Column, 2> inputs;
    LeastSquares::Column heights;
    LeastSquares::Column weights;
};

class Layout {
public:
    Layout() = default;
    Layout(const Layout&) = delete;
    Layout(Layout&&) = delete;
    Layout& operator=(const Layout&) = delete;
    Layout& operator=(Layout&&) = delete;
    virtual ~Layout() = default;

    /// Writes the rows of J and the residuals, each times its sample's weight. Gives the work done.
    virtual std::size_t fill(const SampleBlock& block, LeastSquares& problem) = 0;
    /// Moves the network that was laid out to a solution. Gives the sum of squares that
    /// `Damping::output` prices.
    virtual double apply(std::span<const double> solution, LayeredNetwork& network) const = 0;

    std::vector<LeastSquares::Unknown> unknowns;
};

/// For any network, which must outlive it. A block costs unknowns².
std::unique_ptr<Layout> dense_layout(const LayeredNetwork& network, Damping damping);

/// For a network that has a flat form. A sigmoid within `negligible` of 0 or 1 counts as there.
std::unique_ptr<Layout> banded_layout(const LayeredNetwork& network, Damping damping,
                                      double negligible);

} // namespace uat
