#include "construct/cells.hpp"

#include "numeric/fault.hpp"
#include "numeric/grid.hpp"

#include <cmath>

namespace uat {

bool CellWalk::advance() {
    const std::size_t size = std::min<std::size_t>(512, count_ - done_);
    batch_.resize(size);
    xs_.resize(size);
    heights_.resize(size);
    const Interval domain = target_->domain();
    const std::span batch = batch_;
    const std::span xs = xs_;
    const std::span heights = heights_;
    double left = grid_point(domain, done_, count_);
    for (std::size_t i = 0; i < size; ++i) {
        const double right = grid_point(domain, done_ + i + 1, count_);
        batch[i].left = left;
        batch[i].right = right;
        xs[i] = sample_ == Sample::middle ? left + (right - left) / 2
                                          : (sample_ == Sample::left_edge ? left : right);
        left = right;
    }
    target_->sample(xs, heights);
    for (std::size_t i = 0; i < size; ++i) {
        batch[i].height = std::isnan(heights[i]) ? height_at(*target_, xs[i]) : heights[i];
    }
    done_ += size;
    return size > 0;
}

double height_at(const Target& target, double x) {
    const double y = target.at(x);
    if (std::isnan(y)) {
        refuse_at(x, Code::undefined, "undefined", {{"x", x}});
    }
    return y;
}

} // namespace uat
