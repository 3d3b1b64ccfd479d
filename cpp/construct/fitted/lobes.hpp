// Where the error of a fit on one input is large, and which new neurons might lower it there.
#pragma once

#include "network/layered.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace uat::fitted {

/// A run of samples on which the error keeps its sign.
struct Lobe {
    double size = 0;
    std::size_t peak = 0;
    std::size_t first = 0;
    std::size_t last = 0;
};

/// The largest comes first.
std::vector<Lobe> largest_lobes(std::span<const double> errors, std::size_t most);

/// Adds several neurons for each that is wanted. The errors are at these rising places.
void add_for_lobes(LayeredNetwork& network, std::size_t wanted, std::span<const double> xs,
                   std::span<const double> errors);

} // namespace uat::fitted
