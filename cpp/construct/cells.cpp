#include "construct/cells.hpp"

#include "numeric/fault.hpp"
#include "numeric/grid.hpp"
#include "numeric/simd.hpp"

#include <cmath>

namespace uat {

bool CellWalk::advance() {
    const std::size_t size = std::min<std::size_t>(512, count_ - done_);
    edges_.resize(size + 1);
    heights_.resize(size);
    grid_points(target_->domain(), done_, count_, edges_);
    const std::span edges = edges_;
    const std::span heights = heights_;
    std::span xs = sample_ == Sample::left_edge ? edges.first(size) : edges.last(size);
    if (sample_ == Sample::middle) {
        middles_.resize(size);
        xs = middles_;
        for (std::size_t i = 0; i < size; ++i) {
            xs[i] = edges[i] + (edges[i + 1] - edges[i]) / 2;
        }
    }
    target_->sample(xs, heights);
    if (!all_finite(heights)) {
        for (std::size_t i = 0; i < size; ++i) {
            if (std::isnan(heights[i])) {
                heights[i] = height_at(*target_, xs[i]);
            }
        }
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
