// A hole is a double at which a numerator and its denominator are both exactly zero, as in
// sin(x)/x. There the formula stands for its limit.
#pragma once

#include "target/tape.hpp"

namespace uat {

/// Gives each division on the tape its holes in the domain, as far as a fixed budget reaches. A
/// hole that is missed can cost a proof, but cannot make a false one.
void patch_holes(Tape& tape, Interval domain);

} // namespace uat
