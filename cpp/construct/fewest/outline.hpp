// An outline holds f between two polylines, as closely as it is asked to.
//
// A formula is first cut into patches, on each of which a polynomial provably follows it, so no
// spike can hide. The polylines are then read off the polynomials a few sections at a time, and are
// never stored. A table is its own outline.
#pragma once

#include "numeric/job.hpp"
#include "target/target.hpp"

#include <cstdint>
#include <deque>
#include <vector>

namespace uat {

/// A corner of both polylines. Where f jumps, several sections share one x: the limit from the
/// left, the value, and then the limit from the right, which is marked `beyond`.
struct Section {
    double x = 0;
    Interval f;
    bool beyond = false;
};

/// Where the outline is thickest. No network that must cross it stays within half of `gap`.
struct Thickest {
    double x = 0;
    double gap = 0;
};

class Outline {
public:
    /// Numbers of patches. Past `ample`, refining stops if it is on course to exceed `most`.
    struct Budget {
        std::size_t ample;
        std::size_t most;
    };

    /// A place in the outline. The default is its start.
    struct Cursor {
        std::size_t stretch = 0;
        std::size_t section = 0;
        bool done = false;
    };

    Outline(const Target& target, Budget budget);

    /// Cuts patches until each is within a sixteenth of `sag` of f, or within `share` of f's range,
    /// or as close as doubles allow.
    Job<void> refine(double sag, double share = 0);
    /// Whether the budget was enough for that.
    [[nodiscard]] bool resolved() const { return resolved_; }
    /// The budget's `most`, or fewer if the patches have used up the work of a usual proof.
    [[nodiscard]] std::size_t most_patches() const { return budget_.most; }

    /// Replaces `sections` by the next few. Straightening the polynomials adds `sag` of thickness.
    void read(Cursor& cursor, double sag, std::vector<Section>& sections) const;
    [[nodiscard]] double count_sections(double sag) const;

    /// With `continuous`, the two sides of a jump count as one thickness.
    [[nodiscard]] Thickest thickest(bool continuous) const;

    /// A quick, low estimate of the flat (order 1) or straight (2) pieces that ε takes.
    [[nodiscard]] double estimate_pieces(int order, double epsilon) const;

    [[nodiscard]] const Target& target() const { return target_; }
    [[nodiscard]] Interval domain() const { return target_.domain(); }
    /// The values of f met so far.
    [[nodiscard]] Interval values() const { return values_; }
    /// Contains all of f's values, once refined. It may be far too wide.
    [[nodiscard]] Interval enclosure() const { return enclosure_; }
    /// Where the value furthest from zero was met.
    [[nodiscard]] double highest_at() const { return highest_at_; }
    /// About what computing with those values loses.
    [[nodiscard]] double rounding() const {
        return 4 * unit_roundoff * values_.magnitude() + underflow_allowance;
    }
    /// How far apart the polylines can be, once refined and read for this sag, away from jumps.
    [[nodiscard]] double thickness(double sag) const {
        return sag * 9 / 8 + rounding() + 2 * blur_;
    }

private:
    struct Patch {
        Interval box;
        Model model;
        /// f at the left end, which the open box leaves out.
        Interval start;
        /// The patch to the right. The first has index 0, so 0 ends the list.
        std::uint32_t next;

        /// Contains f(x), given an interval that contains all of f.
        [[nodiscard]] Interval at(double x, Interval all) const;
        [[nodiscard]] Interval bend() const;
        [[nodiscard]] double segments(double sag) const;
    };

    void meet(double x, Interval value);
    Interval value_at(double x);
    [[nodiscard]] bool is_settled(const Model& model, double tolerance) const;
    void split(std::uint32_t index, double cut);
    Job<double> foresee_patches(const std::deque<std::uint32_t>& open, double tolerance) const;
    void read_patch(Cursor& cursor, double sag, std::vector<Section>& sections) const;

    const Target& target_;
    Budget budget_;
    /// A table has no patches.
    std::optional<Corners> table_;
    std::vector<Patch> patches_;
    Interval end_;
    Interval values_{infinity, -infinity};
    Interval enclosure_ = entire;
    double highest_at_ = 0;
    /// The most that rounding inside the formula has blurred a patch.
    double blur_ = 0;
    bool resolved_ = true;
    double work_ = 0;
};

} // namespace uat
