// A view is the x range on the screen, cut into pixel columns.
//
// Every curve is drawn the same way. First find its *probes*: the few x at which something happens
// that the screen could show. Then compute the true value at each, and join them (plot/curve.hpp).
#pragma once

#include "numeric/grid.hpp"

#include <cstddef>
#include <vector>

namespace uat {

class View {
public:
    /// Refuses a range that is empty or not finite, and keeps the count of columns sensible.
    View(double from, double to, double columns);

    [[nodiscard]] Interval span() const { return span_; }
    [[nodiscard]] std::size_t columns() const { return columns_; }
    [[nodiscard]] double pixel() const { return span_.width() / static_cast<double>(columns_); }

    /// The left edge of a column, or the right end of the view for `columns()`.
    [[nodiscard]] double edge(std::size_t column) const {
        return grid_point(span_, column, columns_);
    }
    [[nodiscard]] Interval column(std::size_t i) const { return {edge(i), edge(i + 1)}; }
    [[nodiscard]] std::vector<double> edges() const;

private:
    Interval span_;
    std::size_t columns_ = 1;
};

/// The i-th of a sequence of points that fills the box evenly, yet keeps time with no period.
double scattered(Interval box, std::size_t i);

} // namespace uat
