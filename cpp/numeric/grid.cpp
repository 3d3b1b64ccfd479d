#include "numeric/grid.hpp"

#include <bit>
#include <cstdint>

namespace uat {

std::optional<double> round_cut(const Interval& box) {
    if (next_up(box.lo) >= box.hi) {
        return std::nullopt;
    }
    if (!box.keeps_sign()) {
        return 0.0;
    }
    const Interval size = abs(box);
    // Halving would take a thousand steps to get all the way down to zero.
    if (size.lo == 0 && size.hi < 0x1p-64 && size.hi > 0x1p-1040) {
        return (box.lo + box.hi) * 0x1p-32;
    }
    const double margin = 0.3 * size.width();
    const auto low = std::bit_cast<std::uint64_t>(std::max(size.lo + margin, next_up(size.lo)));
    const auto high = std::bit_cast<std::uint64_t>(std::min(size.hi - margin, next_down(size.hi)));
    // Clear every bit after the first in which the two differ.
    const std::uint64_t kept = std::bit_floor((low - 1) ^ high);
    const auto cut = std::bit_cast<double>(low < high ? high & ~(kept - 1) : high);
    return box.lo < 0 ? -cut : cut;
}

} // namespace uat
