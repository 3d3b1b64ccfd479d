// Ridges on the square [−1, 1]², before they are fitted. Their output weights are zero.
#pragma once

#include "network/layered.hpp"
#include "numeric/box.hpp"
#include "numeric/random.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace uat::fitted {

/// The length of a ridge's weight.
double steepness_of(const LayeredNetwork& network, std::size_t ridge);

/// Ridges in every direction and at every offset. The first lies at the angle `turn`.
LayeredNetwork spread_ridges(std::size_t count, double steepness, double turn);

/// Adds ridges: half of them beside old ones, and half through places where the fit is poor.
void add_ridges(LayeredNetwork& network, std::size_t count, std::span<const Point> poor,
                Random& random);

/// Points on the slope of a ridge, from one edge of the square to another.
std::vector<Point> along_ridge(const LayeredNetwork& network, std::size_t ridge, Random& random);

} // namespace uat::fitted
