// The models of f and of a smooth network are subtracted before the difference is bounded.
#include "numeric/grid.hpp"
#include "proof/gap.hpp"
#include "proof/piece_scan.hpp"

#include <algorithm>

namespace uat {

namespace {

constexpr std::size_t longest_run = 16'384;
/// A model of the network says little across more edges than this.
constexpr std::size_t many_edges = 16;

/// A slightly wider box with round ends. Boxes that are cut between the edges of different networks
/// share it, so a long formula has its model already.
Interval round_cover(Interval box, Interval domain) {
    const double step = std::ldexp(1.0, std::ilogb(box.radius() * 1.3) - 3);
    const Interval cover{(std::round(box.lo / step) - 1) * step,
                         (std::round(box.hi / step) + 1) * step};
    return cover.contains(box) ? intersect(cover, domain) : box;
}

} // namespace

Finding SigmoidGap::over(Interval box, double best) {
    const std::size_t inside = edges_in(box).size();
    if (inside > longest_run) {
        return {.work = 20};
    }
    const Corners corners = target().corners_in(box);
    if (corners.size() > 2 && corners.size() <= longest_run && inside < 2) {
        const Model n = sigmoids_->model(box);
        if (sharp(n, best)) {
            const double work = cost_at(n.centre) + static_cast<double>(corners.size());
            return finding_of(scan_rows(n, target(), box), work, best);
        }
    }
    if (corners.size() > 0 && corners.size() <= longest_run && inside > 0) {
        if (const auto finding = scan_lone_edges_by_rows(box, best)) {
            return *finding;
        }
    }
    const bool many = inside > many_edges;
    Model f = target().model(many ? round_cover(box, target().domain()) : box);
    if (inside > 0 && worth_comparing(f, best, inside)) {
        if (const auto finding = scan_lone_edges(f, box, best)) {
            return *finding;
        }
    } else if (many) {
        return {};
    }
    if (many) {
        f = target().model(box);
    }
    const Model n = sigmoids_->model(box);
    Model gap = f - n;
    gap.enclosure = f.enclosure - n.range();
    Finding finding{.ceiling = gap.range().magnitude(),
                    .noise = gap.rounding + gap.evaluation_error(),
                    .work = 4 * static_cast<double>(sigmoids_->count_near(box))};
    if (finding.ceiling > best && gap.remainder < best) {
        try_point(finding, std::clamp(gap.peak(), box.lo, box.hi));
    }
    return finding;
}

// Cutting midway between two edges leaves each of them alone in its stretch.
std::optional<double> SigmoidGap::cut(Interval box) const {
    const auto edges = edges_in(box);
    if (const auto round = round_cut(box); round && !edges.empty()) {
        const auto after = std::ranges::lower_bound(edges.begin() + 1, edges.end() - 1, *round, {},
                                                    &Sigmoids::Edge::at);
        const double x = (after[-1].at + after->at) / 2;
        if (box.lo < x && x < box.hi) {
            return x;
        }
    }
    return target().cut(box);
}

} // namespace uat
