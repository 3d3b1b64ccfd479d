// The curves of a figure. Every point is a true value, and no spike falls between two of them.
#pragma once

#include "network/evaluator.hpp"
#include "plot/curve.hpp"
#include "target/target.hpp"

namespace uat {

/// f, broken where it jumps, has a pole or is undefined.
Job<Curve> plot_target(const Target& target, View view);

/// N. A step is drawn upright, between two neighbouring doubles.
Job<Curve> plot_network(const Evaluator& network, View view);

/// f − N.
Job<Curve> plot_gap(const Target& target, const Evaluator& network, View view);

} // namespace uat
