// What the searches for a least count share. Each tries a count, and foretells the next one from a
// power law: error ∝ count^−rate.
#pragma once

#include "proof/surface_quantity.hpp"

#include <cmath>

namespace uat {

/// A count of cells or pieces that has been tried, and its error.
struct Tried {
    double count = 0;
    double error = infinity;

    /// The rate at which the error has fallen from there to here.
    [[nodiscard]] double rate_since(Tried earlier) const {
        return std::log(earlier.error / error) / std::log(count / earlier.count);
    }
    /// The count at which the error would reach ε, falling at this rate.
    [[nodiscard]] double count_for(double epsilon, double rate) const {
        return count * std::pow(error / epsilon, 1 / rate);
    }
};

/// Whether a request has had its two seconds, besides the work of building and proving so many
/// neurons a few times. Its search should then settle for what it has.
Job<bool> is_overdue(const auto& target, double neurons) {
    const double spent = co_await WorkSoFar{};
    co_return spent > usual_budget(target) + 100 * neurons;
}

/// Whether a proof came so near that a network with half the error should pass, even when overdue.
inline bool came_near(const Bound& error, double epsilon) { return error.upper < 2 * epsilon; }

} // namespace uat
