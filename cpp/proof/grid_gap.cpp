#include "proof/grid_gap.hpp"

namespace uat {

namespace {

/// So few cells cost less to scan than a model does to make.
constexpr std::size_t few = 16;
/// Larger blocks are cut first, so that the job can pause.
constexpr std::size_t largest_block = 16'384;

} // namespace

GridGap::GridGap(const SurfaceTarget& target, std::span<const double> heights)
    : SurfaceQuantity(target), heights_(heights[0]) {
    for (const double height : heights) {
        heights_ = hull(heights_, height);
    }
}

Finding GridGap::at_point(Point point) {
    const Point place = place_of(point);
    const Interval gap = target().enclose(place) - network_at(place);
    // The boxes hold their own points, so a point need only say what is reached.
    return {.ceiling = 0, .reached = gap.clearance(), .at = place, .work = 20};
}

Finding GridGap::over_box(const Box& box, double best,
                          const std::shared_ptr<const Restriction>& /*restriction*/) {
    const Block block{box, run_of(Axis::x, box.x), run_of(Axis::y, box.y)};
    const std::size_t cells = block.columns.size() * block.rows.size();
    Finding finding;
    Peak peak{.ceiling = infinity};
    if (cells == 1) {
        peak = within_cell(block);
        finding.work = 100;
    } else {
        if (cells <= largest_block) {
            const SurfaceModel f = model_for(block);
            const bool sharp = f.remainder <= std::max({2e-4 * best, 4 * f.rounding, negligible()});
            const bool may_do =
                may_rule_out(f.remainder, best, cells, target().model_cost(f.order));
            if (f.remainder < infinity && (sharp || may_do || cells <= few)) {
                peak = scan(block, f, best);
                finding.work = 50 + 4 * static_cast<double>(cells);
            }
        }
        const bool wide = block.columns.size() >= block.rows.size();
        const Axis axis = wide ? Axis::x : Axis::y;
        const Run run = wide ? block.columns : block.rows;
        peak.cut = Cut{axis, edge(axis, run.first + run.size() / 2)};
        // Far from zero two edges can round to one, or to the domain's end.
        if (!(box.side(axis).lo < peak.cut->at && peak.cut->at < box.side(axis).hi)) {
            peak.cut = std::nullopt;
        }
    }
    finding.ceiling = peak.ceiling;
    finding.noise = peak.noise;
    finding.cut = peak.cut;
    if (peak.ceiling > best && (peak.ceiling < infinity || cells == 1)) {
        try_point(finding, box, peak.at);
    }
    return finding;
}

} // namespace uat
