// The hull of any run of a long list of intervals, in logarithmic time.
#pragma once

#include "numeric/interval.hpp"

#include <cstddef>
#include <vector>

namespace uat {

class RangeTree {
public:
    RangeTree() = default;

    /// `item(i)` is interval number i. Only the hulls of short blocks are stored, so `hull_of`
    /// needs the same function.
    RangeTree(std::size_t count, auto item) : blocks_(count / block), nodes_(2 * blocks_, nothing) {
        for (std::size_t i = 0; i < blocks_ * block; ++i) {
            Interval& leaf = nodes_[blocks_ + i / block];
            leaf = hull(leaf, item(i));
        }
        for (std::size_t node = blocks_; node-- > 1;) {
            nodes_[node] = hull(nodes_[2 * node], nodes_[2 * node + 1]);
        }
    }

    /// The hull of items [first, last), which is not empty.
    [[nodiscard]] Interval hull_of(std::size_t first, std::size_t last, auto item) const {
        Interval result = nothing;
        while (first < last && first % block != 0) {
            result = hull(result, item(first++));
        }
        while (first < last && last % block != 0) {
            result = hull(result, item(--last));
        }
        for (first = blocks_ + first / block, last = blocks_ + last / block; first < last;
             first /= 2, last /= 2) {
            result = first % 2 == 1 ? hull(result, nodes_[first++]) : result;
            result = last % 2 == 1 ? hull(result, nodes_[--last]) : result;
        }
        return result;
    }

private:
    static constexpr std::size_t block = 8;
    static constexpr Interval nothing{infinity, -infinity};

    std::size_t blocks_ = 0;
    std::vector<Interval> nodes_;
};

} // namespace uat
