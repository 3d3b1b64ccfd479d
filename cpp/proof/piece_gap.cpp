// A million pieces need no million enclosures of f. One polynomial model of f serves a whole box,
// and each piece is compared with that polynomial in plain arithmetic.
#include "numeric/grid.hpp"
#include "proof/gap.hpp"

#include <algorithm>

namespace uat {

namespace {

/// So few pieces cost less to compare than a model does to make.
constexpr std::size_t few = 32;
/// Longer runs are cut first, so that the job can pause.
constexpr std::size_t longest_run = 65'536;
constexpr std::size_t most_segments = 256;
constexpr std::size_t most_slices = 32;

/// p″(t)/2.
double half_curvature(const Model& p, double t) {
    const auto& c = p.coefficients;
    return c[2] + t * (3 * c[3] + t * (6 * c[4] + t * (10 * c[5] + t * 15 * c[6])));
}

} // namespace

Finding PieceGap::over(Interval box, double best) {
    const auto corners = target().corners_in(box);
    if (!corners.empty() && corners.size() <= most_segments &&
        pieces_->within(box).size() <= longest_run) {
        return scan_table(box, corners, best);
    }
    const Pieces::Run run = pieces_->within(box);
    if (run.size() > longest_run) {
        return {.work = 20};
    }
    const Model f = target().model(box);
    Finding finding;
    if (run.size() <= few || sharp(f, best)) {
        finding = scan(f, box, run, best);
    }
    if (run.size() <= 2 && f.enclosure.bounded()) {
        // Where f swings faster than any polynomial follows, its plain range says more.
        double plain = 0;
        for (std::size_t k = run.first; k < run.last; ++k) {
            const Interval line = hull(pieces_->enclose(k, box.lo), pieces_->enclose(k, box.hi));
            plain = std::max(plain, (f.enclosure - line).magnitude());
        }
        finding.ceiling = std::min(finding.ceiling, plain);
    }
    return finding;
}

// On one piece the gap g = p − N is known at both ends. In between, it strays from their chord by
// g″(ξ)/2·(t − t₀)(t − t₁) for some ξ, and g″ = p″ since N is straight.
Finding PieceGap::scan(const Model& f, Interval box, Pieces::Run run, double best) {
    if (f.remainder == infinity) {
        return {};
    }
    const Pieces& pieces = *pieces_;
    const double bend = f.derivative_bound(2) / 8;
    const double twist = f.derivative_bound(3) / 16;
    const double per_radius = f.radius > 0x1p-1000 ? 1 / f.radius : 0;
    if (per_radius == 0 && f.derivative_bound(1) > 0) {
        return {.ceiling = (f.range() - pieces.bounds(box)).magnitude()};
    }

    // Pieces well below the best so far need no close look.
    double highest = std::max(best - f.remainder, 0.0) * (1 - 1e-3);
    std::size_t worst = run.last;
    double worst_x = 0;
    double lost = 0;
    double x1 = not_a_number;
    double t1 = 0;
    double p1 = 0;
    for (std::size_t k = run.first, slice = 0; k < run.last; k += slice == 0 ? 1 : 0) {
        // Halving a stretch takes ⅞ off the twist, for far less than a new model would cost.
        Interval part = intersect(pieces.extent(k), box);
        const double span = part.width() * per_radius;
        std::size_t slices = 1;
        for (double excess = twist * span * span * span;
             slices < most_slices && excess > f.remainder + 1e-5 * best; excess /= 8) {
            slices *= 2;
        }
        if (slices > 1) {
            part = {grid_point(part, slice, slices), grid_point(part, slice + 1, slices)};
            slice = (slice + 1) % slices;
        }
        const double t0 = part.lo == x1 ? t1 : (part.lo - f.centre) * per_radius;
        const double p0 = part.lo == x1 ? p1 : f.polynomial(t0);
        x1 = part.hi;
        t1 = (x1 - f.centre) * per_radius;
        p1 = f.polynomial(t1);
        const double g0 = p0 - pieces.at(k, part.lo);
        const double g1 = p1 - pieces.at(k, part.hi);
        const double rounding = std::max(pieces.rounding(k, part.lo), pieces.rounding(k, part.hi));
        const double width = t1 - t0;
        if (std::max(std::abs(g0), std::abs(g1)) + bend * width * width + rounding <= highest) {
            continue;
        }
        const double sag = half_curvature(f, (t0 + t1) / 2) * width * width / 4;
        const Parabola gap{(g0 + g1) / 2 - sag, (g1 - g0) / 2, sag};
        const double peak = gap.peak();
        const double ceiling = std::abs(gap.at(peak)) + twist * width * width * width + rounding;
        if (!(ceiling <= highest)) {
            highest = std::isnan(ceiling) ? infinity : ceiling;
            worst = k;
            worst_x = peak == 1 ? part.hi : part.lo + part.width() * (1 + peak) / 2;
            lost = rounding;
        }
    }

    const double slack = f.evaluation_error() + 256 * unit_roundoff * bend + pieces.drift(box);
    Finding finding{.ceiling = (highest + f.remainder + slack) * (1 + 32 * unit_roundoff),
                    .noise = f.rounding + slack + lost,
                    .work = 4 + static_cast<double>(run.size()) / 2};
    if (worst != run.last && finding.ceiling > best) {
        // The nearest double that belongs to both the piece and the open box.
        const double last = next_down(std::min(pieces.start(worst + 1), box.hi));
        try_point(finding,
                  std::max(std::min(std::max(worst_x, pieces.start(worst)), last), box.lo));
    }
    return finding;
}

// A table is straight between its corners, and continuous at them.
Finding PieceGap::scan_table(Interval box, std::span<const double> corners, double best) {
    Finding whole{.ceiling = 0};
    Pieces::Run run = pieces_->within(box);
    const std::size_t end = run.last;
    for (std::size_t i = 0; i <= corners.size(); ++i) {
        const Interval segment{i == 0 ? box.lo : corners[i - 1],
                               i == corners.size() ? box.hi : corners[i]};
        // From the piece that holds the segment's left end to the last one that starts before its
        // right.
        while (run.first + 1 < end && pieces_->start(run.first + 1) <= segment.lo) {
            ++run.first;
        }
        for (run.last = run.first + 1;
             run.last < end && pieces_->extent(run.last).lo < segment.hi;) {
            ++run.last;
        }
        const Finding part =
            scan(target().model(segment), segment, run, std::max(best, whole.reached));
        whole.work += part.work;
        if (!(part.ceiling <= whole.ceiling)) {
            whole.ceiling = part.ceiling;
            whole.noise = part.noise;
        }
        if (part.reached > whole.reached) {
            whole.reached = part.reached;
            whole.at = part.at;
        }
    }
    return whole;
}

// Among a few pieces, cutting at a switch gives each side of it a box of its own.
std::optional<double> PieceGap::cut(Interval box) const {
    const Pieces::Run run = pieces_->within(box);
    if (run.size() > 1 && target().corners_in(box).size() < run.size()) {
        const double start = pieces_->extent(run.first + run.size() / 2).lo;
        if (box.lo < start && start < box.hi) {
            return start;
        }
    }
    return target().cut(box);
}

} // namespace uat
