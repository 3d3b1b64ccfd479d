// The switches of a piecewise linear network cut its domain into convex regions, on each of which
// it is one plane. To find them, cut along one switch, restrict the network to each side, and go
// on.
#pragma once

#include "network/pieces.hpp"
#include "network/restrictor.hpp"

#include <memory>

namespace uat {

struct Region {
    /// The corners in order. With one input they are the two ends.
    std::vector<Point> corners;
    /// The network there is within `blur` of this.
    Plane plane;
    double blur = 0;
};

enum class WalkFor : std::uint8_t {
    /// Every switch cuts, also one that the output does not depend on.
    counting,
    /// For one input. The blur covers the rounding of the cuts too, and a step cuts between the two
    /// doubles that it parts.
    values,
};

/// Visits the regions, from left to right if there is one input.
class RegionWalk {
public:
    /// The graph must outlive the walk.
    RegionWalk(const Graph& graph, const Box& domain, WalkFor purpose);

    [[nodiscard]] bool finished() const { return waiting_.empty(); }
    /// Looks at one more part of the domain, and gives it if no switch crosses it.
    std::optional<Region> step();
    [[nodiscard]] double work() const { return restrictor_.work() + own_work_; }
    [[nodiscard]] bool steps_are_exact() const { return steps_are_exact_; }

private:
    struct Part {
        std::vector<Point> corners;
        std::shared_ptr<const Graph> graph;
    };
    /// A switch that crosses a part. Its z is taken for zero within `tolerance`.
    struct Crossing {
        Plane z;
        double tolerance = 0;
        bool jumps = false;
        /// From 0 through the middle, to 1 at a corner.
        double imbalance = infinity;
    };

    std::optional<bool> judge(const Undecided& node, std::span<const Point> corners,
                              Crossing& best);
    [[nodiscard]] std::vector<Point> side(std::span<const Point> corners, const Crossing& crossing,
                                          bool first) const;

    const Graph* whole_;
    WalkFor purpose_;
    bool two_inputs_;
    Point far_;
    Restrictor restrictor_;
    std::vector<Part> waiting_;
    bool steps_are_exact_ = true;
    double own_work_ = 0;
};

/// With one input, two switches this close, as a fraction of their size, count as one.
inline constexpr double coincident = 8 * unit_roundoff;

/// The work units that a walk over a whole domain may take: under two seconds, or more for a huge
/// graph.
inline double region_budget(const Graph& graph) {
    return 1.4e8 + 100 * static_cast<double>(graph.size());
}

/// Refuses a network with too many regions to count.
Job<std::size_t> count_regions(const Graph& graph, Box domain);

struct FoundPieces {
    /// They hold on the domain only, and beside a step only at the doubles.
    std::optional<Pieces> pieces;
    /// Otherwise a step's z was rounded, and it may switch a few doubles from where they say.
    bool steps_are_exact = true;
    double work = 0;
};

/// The pieces of a piecewise linear network of one input, unless they take more than the budget.
Job<FoundPieces> find_pieces(const Graph& graph, Interval domain, double budget);

} // namespace uat
