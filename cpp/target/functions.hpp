// The functions that a formula can call.
#pragma once

#include "target/tape_builder.hpp"

#include <string_view>

namespace uat {

/// Writes a call of one of `signatures()`. The condition of `if` is a number that is negative
/// where it holds.
Slot call(TapeBuilder& tape, std::string_view name, std::span<const Slot> arguments);

/// The smooth function with this name, if it is one.
const Elementary* elementary_named(std::string_view name);

/// asin(sin u) or acos(cos u) as one function, if the outer and the inner one make such a pair.
/// Taken apart, its slope at a corner would be ∞·0.
const Elementary* triangle_wave(std::string_view outer, const Elementary* inner);

} // namespace uat
