#pragma once

#include "firmware/need.hpp"

namespace uat {

/// A further fold under which f seems to repeat itself, if there is one. It need not be exact: the
/// tube of a folded table serves both sides, and the proof covers every input.
std::optional<Fold> next_fold(const Demand& demand, std::span<const Need> needs, Trend trend);

} // namespace uat
