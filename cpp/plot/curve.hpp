#pragma once

#include "plot/view.hpp"

#include <span>
#include <vector>

namespace uat {

/// Points to join with straight lines, a few for each column. A NaN in `y` breaks the line.
struct Curve {
    std::vector<double> x;
    std::vector<double> y;
    /// The heights worth showing. Both ends are NaN when there is no point.
    Interval heights = not_a_number;

    void add(double at, double height);
    void add_break();
};

/// Joins the values `ys` at the sorted `xs`. A crowded column keeps its first, lowest, highest and
/// last point, which light the same pixels as all of them would. The line breaks at a value that is
/// not finite, and on its way to each x of the sorted `breaks`.
Curve trace(const View& view, std::span<const double> xs, std::span<const double> ys,
            std::span<const double> breaks = {});

/// The range of the bulk of the finite values, without the few that climb a pole.
Interval typical_range(std::span<const double> values);

/// Sorts, and drops repeats and what lies outside the view.
void tidy(const View& view, std::vector<double>& xs);

} // namespace uat
