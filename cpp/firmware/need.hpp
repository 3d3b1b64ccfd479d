// What a table is asked to do, and what that means at one position.
#pragma once

#include "firmware/table.hpp"
#include "numeric/job.hpp"
#include "target/target.hpp"

namespace uat {

struct Demand {
    const Target* target;
    Positions positions;
    Outputs outputs;
    std::vector<Fold> folds;
    /// ε, in levels.
    double allowed;
    /// Inputs at which an earlier table failed its proof.
    std::vector<double> hard_codes;

    [[nodiscard]] double span() const { return folded_span(positions, folds); }
    /// How far f may bend away from the chord between two samples, in levels.
    [[nodiscard]] double allowed_bend() const { return std::max(allowed - 0.5, 0x1p-6) / 128; }
    /// How far a line may be from the samples of f, however it is rounded between them.
    [[nodiscard]] double room() const {
        // If less than a half is allowed, f keeps to whole levels, and only an unrounded line can
        // follow.
        const double rounding = allowed < 0.5 ? 0 : 0.5;
        return allowed - rounding - allowed_bend() * static_cast<double>(1 + hard_codes.size());
    }
    [[nodiscard]] Work work_for(std::size_t needs) const {
        return Work((4 + target->cost()) * static_cast<double>(needs << folds.size()));
    }
};

/// What one folded position has to serve, over all the inputs that land on it.
struct Need {
    double at = 0;
    /// f, in levels.
    Interval f{infinity, -infinity};
    /// The levels that the output can hold.
    Interval fits = entire;

    /// The whole levels that will do.
    [[nodiscard]] Interval levels(double allowed) const {
        return {std::ceil(f.hi - allowed), std::floor(f.lo + allowed)};
    }
};

/// So many needs are found between two pauses of a job.
inline constexpr std::size_t needs_per_batch = 1024;

std::vector<Need> needs_at(const Demand& demand, std::span<const double> folded_positions);

enum class Trend : std::int8_t { falling = -1, none = 0, rising = 1 };

/// Of f, before any fold.
Trend trend_of(std::span<const Need> needs);

} // namespace uat
