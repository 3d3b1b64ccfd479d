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
    /// Room for so many neurons. With none, the pieces are only counted.
    std::size_t room = 0;
};

/// A fit that gave up or got stuck has more than `most` pieces.
Job<Fit> sweep(const Outline& outline, Shape shape, Sweep plan);

} // namespace uat
