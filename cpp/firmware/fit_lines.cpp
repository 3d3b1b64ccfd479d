// Few straight pieces, with their corners on stored integers: a breadth-first search.
//
// From a corner, the lines that pass every opening so far form a cone, which narrows until it
// closes. Any stored point inside the cone can be the next corner. The furthest is not always the
// best, because a corner near the outer wall of a bend sees further round it. So the band f ± ε is
// cut into lanes, and each round keeps the furthest corner in every lane.
#include "firmware/fit.hpp"

#include "plot/view.hpp"

#include <array>

namespace uat {

namespace {

constexpr std::size_t lanes = 24;
constexpr std::size_t tries_per_stretch = 32;

/// A piece is at most 2³² wide, so its rise times its width then fits in 64 bits.
constexpr double most_rise = 0x1p32 - 1;

struct Corner {
    double at = -1;
    double level = 0;
    /// The corner before it, among all that were kept.
    std::size_t previous = 0;
    /// The sum of the squared misses at the corners up to here.
    double misses = 0;

    /// Of two paths that get as far, the better one keeps closer to f.
    [[nodiscard]] bool trails(const Corner& other) const {
        return at < other.at || (at == other.at && misses > other.misses);
    }
};

/// The slopes of the lines from a corner that pass an opening and all before it.
struct Sight {
    const Opening* opening;
    Interval slopes;
};

/// Those of some slopes that lead from a corner through an opening. They cross if there is none.
Interval slopes_through(const Opening& opening, const Corner& from, Interval slopes) {
    const double inverse = 1 / (opening.at - from.at);
    return {std::max(slopes.lo, (opening.floor - from.level) * inverse),
            std::min(slopes.hi, (opening.ceiling - from.level) * inverse)};
}

class LineFitter {
public:
    LineFitter(const Tube& tube, const Layout& layout)
        : tube_(&tube), layout_(layout),
          stride_(layout.width > 0 ? layout.width : layout.knots.stride),
          end_(std::ceil(tube.span() / stride_) * stride_) {
        const Opening& first = tube.openings.front();
        for (double lane = 0; lane <= lanes; ++lane) {
            const double level = std::lerp(first.floor, first.ceiling, lane / lanes);
            offer(first, {level, first.ceiling}, 0);
        }
        end_round();
    }

    [[nodiscard]] bool arrived() const { return furthest().at == end_; }
    /// Corners further back may still creep forward, but one more round shows that it is in vain.
    [[nodiscard]] bool stuck() const { return round_ == kept_.size() || idle_rounds_ > 1; }

    /// Adds a piece to every path, and gives the number of openings looked at.
    std::size_t advance() {
        const double before = furthest().at;
        std::size_t looked = 0;
        for (std::size_t i = round_; i < kept_.size(); ++i) {
            looked += look_from(i);
        }
        end_round();
        idle_rounds_ = furthest().at > before ? 0 : idle_rounds_ + 1;
        return looked;
    }

    [[nodiscard]] Entries entries(std::size_t count) const {
        std::vector<double> knots(layout_.width > 0 ? 0 : count);
        std::vector<double> levels(count);
        for (Corner corner = furthest(); count-- > 0; corner = kept_[corner.previous]) {
            levels[count] = corner.level;
            if (!knots.empty()) {
                knots[count] = corner.at;
            }
        }
        return {true, layout_.width, layout_.knots.column(std::move(knots)),
                layout_.levels.column(std::move(levels))};
    }

private:
    [[nodiscard]] Corner furthest() const {
        const auto round = std::span(kept_).subspan(round_);
        return round.empty() ? Corner() : std::ranges::max(round, &Corner::trails);
    }

    void end_round() {
        round_ = kept_.size();
        for (Corner& corner : next_) {
            if (corner.at >= 0) {
                kept_.push_back(std::exchange(corner, {}));
            }
        }
    }

    /// Offers the lowest and the highest stored level in a range, and the nearest to f.
    bool offer(const Opening& opening, Interval range, std::size_t previous) {
        const Interval levels = layout_.levels.within(range);
        if (levels.lo > levels.hi) {
            return false;
        }
        const double nearest =
            std::clamp(opening.f - layout_.levels.stride / 2, levels.lo, levels.hi);
        const double misses = kept_.empty() ? 0 : kept_[previous].misses;
        for (const double level :
             {levels.lo, layout_.levels.within({nearest, levels.hi}).lo, levels.hi}) {
            const double miss = (level - opening.f) / tube_->allowed;
            const double lane = std::clamp((miss + 1) / 2 * lanes, 0.0, lanes - 1.0);
            const Corner corner{opening.at, level, previous, misses + miss * miss};
            if (Corner& best = next_[static_cast<std::size_t>(lane)]; best.trails(corner)) {
                best = corner;
            }
        }
        return true;
    }

    std::size_t look_from(std::size_t index) {
        const Corner from = kept_[index];
        Interval slopes = allowed_slopes();
        const auto passes = [&](const Opening& opening) {
            slopes = slopes_through(opening, from, slopes);
            return slopes.lo <= slopes.hi;
        };
        const bool even = layout_.width > 0;
        const Opening last = tube_->at(even ? from.at + stride_ : end_);
        const auto& openings = tube_->openings;
        const auto first = std::ranges::upper_bound(openings, from.at, {}, &Opening::at);
        const auto off_knots = static_cast<std::uint64_t>(stride_) - 1;

        sights_.clear();
        auto opening = first;
        for (; opening != openings.end() && opening->at < last.at && passes(*opening); ++opening) {
            if (!even && (static_cast<std::uint64_t>(opening->at) & off_knots) == 0) {
                sights_.push_back({&*opening, slopes});
            }
        }
        if (slopes.lo <= slopes.hi && passes(last)) {
            sights_.push_back({&last, slopes});
        }

        // The far end matters most, so the way back is taken in ever longer strides.
        std::size_t offered = 0;
        for (std::size_t back = 1; back <= sights_.size(); back += 1 + offered / 8) {
            const auto& [seen, cone] = sights_[sights_.size() - back];
            offered += offer_within(cone, *seen, index) ? 1 : 0;
        }
        const std::size_t between = offered == 0 && !even ? look_between(index, first) : 0;
        return static_cast<std::size_t>(opening - first) + 8 * (offered + between);
    }

    /// A tube less than a level high may hold no stored level at any opening in sight, and yet hold
    /// one between two of them, where its walls are straight. Gives the number of places tried.
    std::size_t look_between(std::size_t index, std::vector<Opening>::const_iterator next) {
        const Corner from = kept_[index];
        Interval slopes = allowed_slopes();
        std::size_t tried = 0;
        for (double passed = from.at; next != tube_->openings.end() && slopes.lo <= slopes.hi &&
                                      tried < 4 * tries_per_stretch;
             ++next) {
            const double first = std::floor(passed / stride_) + 1;
            const double places = std::ceil(next->at / stride_) - first;
            for (std::size_t i = 0; i < tries_per_stretch && static_cast<double>(i) < places; ++i) {
                const double knot = std::floor(scattered({first, first + places}, tried++));
                const Opening place = tube_->at(stride_ * knot);
                offer_within(slopes_through(place, from, slopes), place, index);
            }
            slopes = slopes_through(*next, from, slopes);
            passed = next->at;
        }
        return tried;
    }

    [[nodiscard]] Interval allowed_slopes() const {
        return {tube_->trend == Trend::rising ? 0 : -infinity,
                tube_->trend == Trend::falling ? 0 : infinity};
    }

    /// Offers the corners at an opening that these slopes lead to.
    bool offer_within(Interval slopes, const Opening& opening, std::size_t previous) {
        const Corner& from = kept_[previous];
        const double run = opening.at - from.at;
        const Interval levels(from.level + std::max(slopes.lo * run, -most_rise),
                              from.level + std::min(slopes.hi * run, most_rise));
        return offer(opening, levels, previous);
    }

    const Tube* tube_;
    Layout layout_;
    /// Knots lie on multiples of this, and the last one on `end_`.
    double stride_;
    double end_;

    /// The corners of all rounds. The last round's begin at `round_`.
    std::vector<Corner> kept_;
    std::size_t round_ = 0;
    std::size_t idle_rounds_ = 0;
    std::array<Corner, lanes> next_;
    std::vector<Sight> sights_;
};

} // namespace

Job<std::optional<Entries>> fit_lines(const Tube& tube, Layout layout) {
    LineFitter fitter(tube, layout);
    for (std::size_t count = 2; count <= layout.most_entries && !fitter.stuck(); ++count) {
        co_await Work(fitter.advance() / 3);
        if (fitter.arrived()) {
            co_return fitter.entries(count);
        }
    }
    co_return std::nullopt;
}

} // namespace uat
