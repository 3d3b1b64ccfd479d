// One pass of a fitter through an outline.
#pragma once

#include "construct/fewest/fitter.hpp"

namespace uat {

struct Sweep {
    double epsilon;
    /// How much thicker than its patches the outline may be.
    double sag;
    /// Give up beyond this many pieces.
    std::size_t most;
    /// About how many pieces to keep. With none, they are only counted.
    std::size_t capacity = 0;
    /// This pass's stretch of the progress bar.
    Interval progress{0, 0};
};

/// A fit that gave up or got stuck has more than `most` pieces.
Job<Fit> sweep(const Outline& outline, Shape shape, Sweep plan);

/// About the least that running a network of so many pieces rounds by: m sums as large as f is,
/// each off by some share of a last digit, whose errors add up like √m.
inline double least_room(const Outline& outline, Shape shape, double pieces) {
    return shape.continuous ? unit_roundoff * outline.values().magnitude() * std::sqrt(pieces) / 2
                            : 0;
}

} // namespace uat
