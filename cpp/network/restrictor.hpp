// Bounding a network on a box, and making it smaller there.
//
// One pass writes each node's output as a plane plus symbols. A node that is straight on the box,
// as a ReLU is when it is on or off throughout, merges into the sums that read it. Any other is
// split as σ(z) = λz + ρ(z): the line merges too, and ρ becomes a symbol with a small range.
//
// The split is exact. So the nodes that got symbols are themselves a network, equal to the first on
// this box, and smaller boxes inside it can start from that one.
#pragma once

#include "network/symbolic_sums.hpp"

#include <functional>

namespace uat {

/// A step or ReLU whose range on the box does not tell whether it is on.
struct Undecided {
    std::size_t node;
    const Plane& plane;
    const Reach& reach;
    bool jumps;
};

/// Tells whether a node is on, from knowing more than the box.
using Judge = std::function<std::optional<bool>(const Undecided&)>;

struct Manner {
    /// The degree of the polynomials that follow curved activations.
    int order = SurfaceModel::highest_degree;
    /// Otherwise λ is zero, which gives wider ranges and shorter sums.
    bool splits_lines = true;
    /// Whether a judge may round: a ReLU's z may then be a little on the wrong side of zero, and
    /// that is added to the error.
    bool doubts_judge = false;
};

class Restrictor {
public:
    /// The pass. What follows speaks of the last one, and of the closed box unless a judge spoke.
    void run(const Graph& graph, const Box& box, Manner manner = {}, const Judge& judge = {});

    [[nodiscard]] SurfaceModel model() const;
    [[nodiscard]] Interval output_of(std::size_t node) const {
        return sums_.reach(outputs_[node]).values;
    }
    /// The output, where no node was left that it depends on.
    [[nodiscard]] Plane plane() const { return outputs_.back().plane; }
    [[nodiscard]] double blur() const { return sums_.reach(outputs_.back()).blur; }

    /// The smaller network. Nodes that the output does not depend on are dropped, unless `whole`.
    [[nodiscard]] Graph graph(bool whole = false) const;
    /// Its size is at most this.
    [[nodiscard]] std::size_t graph_size() const { return size_; }
    /// Whether a sum overflowed, which leaves the smaller network of no use.
    [[nodiscard]] bool overflowed() const { return overflowed_; }
    /// Whether errors grew enough to become symbols. The smaller network keeps only their sizes.
    [[nodiscard]] bool named_errors() const { return named_errors_; }

    /// The work units of all passes so far.
    [[nodiscard]] double work() const { return work_; }
    void count_work(double units) { work_ += units; }

private:
    SizedSum through_lines(const GraphNode& node, const SizedSum& z, TwoLines lines,
                           const Judge& judge);
    SizedSum through_curve(const GraphNode& node, const SizedSum& z);
    SizedSum through_line(const SizedSum& z, double scale, double level, double error);
    /// Notes the node that a new symbol stands for.
    std::uint32_t keep(std::uint32_t symbol, const GraphNode& node);
    [[nodiscard]] bool may_split(const SizedSum& z) const;

    Manner manner_;
    Traits traits_;
    /// A longer sum is not merged into its readers, which bounds the work of a pass.
    std::size_t longest_sum_ = 0;
    SymbolicSums sums_;
    std::vector<SizedSum> outputs_;
    /// By symbol.
    std::vector<GraphNode> kept_;
    mutable std::vector<std::uint32_t> places_;
    std::size_t size_ = 0;
    bool overflowed_ = false;
    bool named_errors_ = false;
    double work_ = 0;
};

} // namespace uat
