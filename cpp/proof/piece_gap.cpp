// The gap to a step or ReLU network: one model of f for each box, and a scan of its pieces.
#include "proof/gap.hpp"
#include "proof/piece_scan.hpp"

#include <algorithm>

namespace uat {

namespace {

/// So few pieces cost less to compare than a model does to make.
constexpr std::size_t few = 32;
/// Longer runs are cut first, so that the job can pause.
constexpr std::size_t longest_run = 65'536;
constexpr std::size_t most_segments = 256;

} // namespace

Finding PieceGap::over(Interval box, double best) {
    const auto corners = target().corners_in(box).x;
    const Pieces::Run run = pieces_->within(box);
    if (corners.size() >= run.size() && corners.size() <= longest_run) {
        const auto work = static_cast<double>(corners.size()) / 2;
        return finding_of(scan_rows(*pieces_, run, target(), box), work, best);
    }
    if (!corners.empty() && corners.size() <= most_segments && run.size() <= longest_run) {
        return scan_table(box, corners, best);
    }
    if (run.size() > longest_run) {
        return {.work = 20};
    }
    const Model f = target().model(box);
    Finding finding;
    if (run.size() <= few || worth_comparing(f, best, run.size())) {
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
    // Round cuts give the same boxes whatever the network, so a long formula knows them already.
    if (const auto x = target().cut(box); x && f.smooth && !sharp(f, best) && run.size() > 1) {
        finding.cut = Cut{Axis::x, *x};
    }
    return finding;
}

Finding PieceGap::scan(const Model& f, Interval box, Pieces::Run run, double best) {
    const double work = 6 + static_cast<double>(run.size()) / 2;
    return finding_of(scan_pieces(f, *pieces_, box, run, best), work, best);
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
