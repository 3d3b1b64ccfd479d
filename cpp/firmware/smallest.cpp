#include "firmware/smallest.hpp"

#include "firmware/fit.hpp"

namespace uat {

namespace {

/// The finest lattice of so many bits that spans a distance.
double stride_for(double distance, int bits) {
    double stride = 1;
    while (distance > (std::ldexp(1, bits) - 1) * stride) {
        stride *= 2;
    }
    return stride;
}

/// From the narrowest that holds every number exactly, down to 8 bits.
std::vector<Lattice> lattices_over(Interval range, bool centred) {
    std::vector<Lattice> lattices;
    for (const int bits : {32, 16, 8}) {
        Lattice lattice{bits, 0, stride_for(range.width(), bits)};
        if (centred) {
            lattice.base =
                std::ceil((range.mid() - lattice.top() / 2) / lattice.stride) * lattice.stride;
        }
        if (lattice.stride == 1) {
            lattices.clear();
        }
        lattices.push_back(lattice);
    }
    return lattices;
}

/// A table must come down to the lowest ceiling, and up to the highest floor.
Interval levels_needed(const Tube& tube) {
    const double low = std::ranges::min(tube.openings, {}, &Opening::ceiling).ceiling;
    const double high = std::ranges::max(tube.openings, {}, &Opening::floor).floor;
    return hull(std::floor(low), std::ceil(high));
}

class Contest {
public:
    Contest(const Tube& tube, std::size_t most_bytes)
        : tube_(&tube), most_bytes_(most_bytes), least_knots_(tube.least_knots()) {}

    /// Fits a layout, and keeps it unless it takes more bytes than the best so far.
    Job<bool> enter(Layout layout) {
        layout.most_entries = most_entries(layout);
        const double pieces = layout.width > 0 ? tube_->span() / layout.width : 0;
        if (pieces >= static_cast<double>(layout.most_entries) ||
            least_knots_ > layout.most_entries + (layout.lines ? 0 : 1)) {
            co_return false;
        }
        const auto fit = layout.lines ? fit_lines : fit_steps;
        std::optional<Entries> entries = co_await fit(*tube_, layout);
        if (!entries) {
            co_return false;
        }
        most_bytes_ = entries->bytes();
        best = std::move(entries);
        co_return true;
    }

    /// Even pieces: the widest power of two that fits, whose division is a shift, and then anything
    /// wider that saves an entry. Wide pieces fail early, and so cost little to try.
    Job<void> enter_even(Layout layout) {
        const double length = tube_->span() + (layout.lines ? 0 : 1);
        const double affordable =
            static_cast<double>(most_entries(layout)) - (layout.lines ? 1 : 0);
        double too_few = 0;
        double enough = affordable + 1;
        for (layout.width = std::min(std::exp2(std::ceil(std::log2(length))), 0x1p32);
             layout.width >= 1 && length / layout.width <= affordable; layout.width /= 2) {
            const bool fits = co_await enter(layout);
            if (fits) {
                enough = std::ceil(length / layout.width);
                break;
            }
            too_few = std::floor(length / layout.width);
        }
        // If no power of two was affordable, the most pieces that are will show whether to go on.
        for (double pieces = enough - 1; pieces > too_few && enough > 1.01 * too_few;
             pieces = std::floor((too_few + enough) / 2)) {
            layout.width = std::ceil(length / pieces);
            const bool fits = co_await enter(layout);
            (fits ? enough : too_few) = pieces;
        }
        // A few pieces may meet f's corners, where many more miss them.
        for (double pieces = 1; pieces < std::min(enough, 64.0); ++pieces) {
            layout.width = std::ceil(length / pieces);
            const bool fits = co_await enter(layout);
            enough = fits ? pieces : enough;
        }
    }

    std::optional<Entries> best;

private:
    [[nodiscard]] std::size_t most_entries(const Layout& layout) const {
        return std::min(most_table_entries,
                        8 * most_bytes_ / (layout.knots.bits + layout.levels.bits));
    }

    const Tube* tube_;
    std::size_t most_bytes_;
    std::size_t least_knots_;
};

} // namespace

Job<std::optional<Entries>> smallest_entries(const Tube& tube, Spacing spacing,
                                             std::size_t most_bytes) {
    Contest contest(tube, most_bytes);
    const std::vector<Lattice> level_lattices = lattices_over(levels_needed(tube), true);
    const std::vector<Lattice> knot_lattices = lattices_over({0, tube.span()}, false);
    // The usual winners go first, so that the others can give up early. A tie goes to the later
    // one.
    for (const bool even : {false, true}) {
        if (spacing == (even ? Spacing::uneven : Spacing::even)) {
            continue;
        }
        for (const bool lines : {true, false}) {
            if (lines && tube.span() == 0) {
                continue;
            }
            for (const Lattice& levels : level_lattices) {
                Layout layout{.lines = lines, .levels = levels};
                if (even) {
                    co_await contest.enter_even(layout);
                    continue;
                }
                for (const Lattice& knots : knot_lattices) {
                    layout.knots = knots;
                    co_await contest.enter(layout);
                }
            }
        }
    }
    co_return std::move(contest.best);
}

} // namespace uat
