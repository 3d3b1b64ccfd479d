// The pieces of the staircase's proof (construct/staircase.cpp), to be looked at one by one.
// Every `staircase` here is a network made by that method for the same target.
#pragma once

#include "network/evaluator.hpp"
#include "numeric/job.hpp"
#include "target/target.hpp"

#include <array>

namespace uat {

/// Cell i, and the neuron that switches on at its left edge tᵢ.
struct Stair {
    Interval cell;
    /// f(tᵢ₋₁), or zero for the first.
    double before;
    /// f(tᵢ).
    double height;
    /// The neuron's output weight aᵢ.
    double rise;
};

Stair stair(const Target& target, const Network& staircase, std::size_t index);

/// The last neuron that is on at x.
std::size_t cell_of(const Network& staircase, double x);

/// The width h of the widest cell, rounded up. Far from zero, rounded edges make the cells unequal.
double widest_cell(const Network& staircase, Interval domain);

/// L·h, rounded up: how far an L-Lipschitz f can move across a cell.
double drift(double lipschitz, double width);

/// The staircase when only its first `count` neurons have been added.
Job<Network> unfinished(const Network& staircase, std::size_t count);

/// The tempting mistake: each neuron adds the height f(tᵢ), and not the change in height.
Job<Network> heights_piled(const Network& staircase);

/// The way from f(x) to N(x) by the left edge t of x's cell. Its three legs are the terms of
/// |f(x) − N(x)| ≤ |f(x) − f(t)| + |f(t) − N(t)| + |N(t) − N(x)|.
std::array<double, 3> triangle_terms(const Target& target, const Evaluator& staircase, double edge,
                                     double x);

} // namespace uat
