// The tube is where a table may run: at each position, the levels that are within ε of f.
//
// It only guides the search. Where there are too many positions to try, it is sampled, and might
// miss something that the proof then finds.
#pragma once

#include "firmware/need.hpp"

namespace uat {

/// The table's unrounded line must pass between `floor` and `ceiling`.
struct Opening {
    double at;
    double floor;
    double ceiling;
    double f;
};

struct Tube {
    std::vector<Opening> openings;
    /// ε, in levels.
    double allowed = 0;
    /// If f is monotone, then the table must be.
    Trend trend = Trend::none;

    [[nodiscard]] double span() const { return openings.back().at; }
    [[nodiscard]] bool is_open() const;
    /// No table of lines has fewer entries, and none of steps fewer than this less one.
    [[nodiscard]] std::size_t least_knots() const;
    /// Between two openings the walls are straight, and past the last there are none.
    [[nodiscard]] Opening at(double position) const;
};

Tube tube_for(const Demand& demand, std::span<const Need> needs, Trend trend);

} // namespace uat
