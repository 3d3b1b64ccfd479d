// Samples of a surface, by their positions in the square [−1, 1]². They are given in real units.
#pragma once

#include "target/surface_target.hpp"
#include "train/samples.hpp"

#include <cstddef>
#include <span>

namespace uat::fitted {

Samples sampled_at(const SurfaceTarget& target, std::span<const Point> positions);

/// A part of an endless sequence that leaves no large gap, however far it goes.
Samples scattered(const SurfaceTarget& target, std::size_t first, std::size_t end);

} // namespace uat::fitted
