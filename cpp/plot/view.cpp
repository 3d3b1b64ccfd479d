#include "plot/view.hpp"

#include "numeric/fault.hpp"

#include <numbers>

namespace uat {

View::View(double from, double to, double columns) : span_(from, to) {
    constexpr double most_columns = 8192;
    if (!(from < to && std::isfinite(span_.width() * most_columns))) {
        refuse(Code::invalid, "bad-view");
    }
    if (columns > 1) {
        columns_ = static_cast<std::size_t>(std::min(columns, most_columns));
    }
}

std::vector<double> View::edges() const {
    std::vector<double> xs(columns_ + 1);
    for (std::size_t i = 0; i < xs.size(); ++i) {
        xs[i] = edge(i);
    }
    return xs;
}

double scattered(Interval box, std::size_t i) {
    const double turns = std::numbers::phi * static_cast<double>(i + 1);
    return std::min(box.lo + box.width() * (turns - std::floor(turns)), box.hi);
}

} // namespace uat
