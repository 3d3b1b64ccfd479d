#pragma once

#include "proof/surface_quantity.hpp"

namespace uat {

/// Whether a request has had its two seconds, besides the work of building and proving so many
/// neurons a few times. A search for the least count should then settle for what it has.
Job<bool> is_overdue(const auto& target, double neurons) {
    const double spent = co_await WorkSoFar{};
    co_return spent > usual_budget(target) + 100 * neurons;
}

} // namespace uat
