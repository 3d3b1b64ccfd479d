#include "firmware/tube.hpp"

#include <utility>

namespace uat {

namespace {

/// Keeps a line off the exact halves, where rounding could go either way. It is far more than the
/// search loses in doubles, whose levels are below 2³⁴.
constexpr double off_the_half = 0x1p-12;

} // namespace

// A line rounds to a good level if it is within a half of one. That is the wall wherever no
// position is skipped, or the good levels stay the same. Elsewhere, the line must allow for any
// rounding.
Tube tube_for(const Demand& demand, std::span<const Need> needs, Trend trend) {
    Tube tube{.allowed = demand.allowed, .trend = trend};
    tube.openings.reserve(needs.size());
    const double half = 0.5 - off_the_half;
    const double room = demand.room();
    for (std::size_t i = 0; i < needs.size(); ++i) {
        const Need& need = needs[i];
        const Interval good = need.levels(demand.allowed);
        Interval walls(good.lo - half, good.hi + half);
        for (const Need& other :
             {needs[i - (i > 0 ? 1 : 0)], needs[std::min(i + 1, needs.size() - 1)]}) {
            if (std::abs(other.at - need.at) > 1) {
                const Interval theirs = other.levels(demand.allowed);
                walls.lo = theirs.lo == good.lo ? walls.lo : need.f.hi - room;
                walls.hi = theirs.hi == good.hi ? walls.hi : need.f.lo + room;
            }
        }
        tube.openings.push_back({need.at, std::max(walls.lo, need.fits.lo - half),
                                 std::min(walls.hi, need.fits.hi + half), need.f.mid()});
    }
    // The two sides of an odd fold are monotone together if they do not cross at its centre.
    if (trend != Trend::none && !demand.folds.empty()) {
        Opening& centre = tube.openings.front();
        const double middle = *demand.folds.front().total / 2;
        if (trend == Trend::rising) {
            centre.floor = std::max(centre.floor, std::ceil(middle) - half);
        } else {
            centre.ceiling = std::min(centre.ceiling, std::floor(middle) + half);
        }
    }
    return tube;
}

bool Tube::is_open() const {
    return std::ranges::all_of(openings, [](const Opening& it) { return it.floor <= it.ceiling; });
}

// If no line passes three openings, a knot lies among them.
std::size_t Tube::least_knots() const {
    std::size_t knots = 2;
    for (std::size_t first = 0, reach = 2; first + reach < openings.size();) {
        const Opening& left = openings[first];
        const Opening& middle = openings[first + reach / 2];
        const Opening& right = openings[first + reach];
        const double share = (middle.at - left.at) / (right.at - left.at);
        if (std::lerp(left.ceiling, right.ceiling, share) < middle.floor ||
            std::lerp(left.floor, right.floor, share) > middle.ceiling) {
            ++knots;
            first += std::exchange(reach, 2);
        } else {
            reach += 1 + reach / 16;
        }
    }
    return knots;
}

Opening Tube::at(double position) const {
    if (position > span()) {
        return {position, -infinity, infinity, openings.back().f};
    }
    const auto right = std::ranges::lower_bound(openings, position, {}, &Opening::at);
    if (right->at == position) {
        return *right;
    }
    const Opening& left = *(right - 1);
    const double share = (position - left.at) / (right->at - left.at);
    return {position, std::lerp(left.floor, right->floor, share),
            std::lerp(left.ceiling, right->ceiling, share), std::lerp(left.f, right->f, share)};
}

} // namespace uat
