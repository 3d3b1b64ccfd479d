// Sorting that can pause, and that costs little when the input is nearly sorted.
#pragma once

#include "numeric/job.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace uat {

/// Item number `index`, to be placed by `key`, which is not NaN.
struct Keyed {
    double key;
    std::uint32_t index;
};

/// Sorts by key. Items with equal keys keep their order.
Job<void> sort_by_key(std::span<Keyed> items);

/// The values that are not NaN, in rising order, each with its index.
std::vector<Keyed> in_order(std::span<const double> values);

} // namespace uat
