// A germ describes a function beside a point x₀ by powers of the distance d = |x − x₀|, which need
// not be whole. It settles what a Taylor series cannot: that x·log(x) and sin(x)/√x tend to 0, and
// that x·√x has a bounded slope.
#pragma once

#include "target/tape.hpp"
#include "target/target.hpp"

#include <optional>

namespace uat {

/// What a formula does on one side of x₀, up to a given distance.
struct Beside {
    Interval limit;
    Interval values;
    Interval slope;
};

/// Empty when the formula may be undefined or unbounded there.
std::optional<Beside> beside(const Tape& tape, double x0, Side side, double distance);

/// The value at x₀ itself, with 0/0 and 0·log(0) read as their limits from one side.
std::optional<Interval> filled_in(const Tape& tape, double x0, Side side);

} // namespace uat
