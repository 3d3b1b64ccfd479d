#include "network/knots.hpp"

#include "network/evaluator.hpp"
#include "network/grid.hpp"
#include "network/regions.hpp"
#include "numeric/fault.hpp"
#include "numeric/rounding.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

namespace {

/// Two values that differ by less than this fraction differ only by rounding.
constexpr double negligible = 64 * unit_roundoff;

/// Writes the table, and keeps count of how far it may be from the network.
class Writer {
public:
    Writer(const Pieces& pieces, bool steps) : pieces_(&pieces), table_{.steps = steps} {}

    void add(std::size_t piece, double x) {
        if (table_.x.empty() || table_.x.back() < x) {
            table_.x.push_back(x);
            table_.y.push_back(pieces_->at(piece, x));
        }
        // The interpolation rounds the rise five times and the result once, and a rise is at most
        // twice the tallest knot.
        const double running = table_.steps ? 0 : 12 * unit_roundoff * std::abs(table_.y.back());
        worst_knot_ = std::max(worst_knot_, error_at(piece, x));
        worst_run_ = std::max(worst_run_, running);
        worst_gaps_ = std::max(worst_gaps_, std::exchange(gaps_, 0));
    }

    /// Adds what it takes to get from one piece to the next that holds a double.
    void turn(std::size_t from, std::size_t to) {
        const double x = pieces_->start(to);
        const double y = pieces_->at(to, x);
        const double gap = std::abs(pieces_->at(from, x) - y);
        // Two lines meet at −b/w, which may lie between two doubles. Steep ones are far apart again
        // at the next double, and a table must not spread that gap over the whole piece before it.
        const double height = std::max(std::abs(y), std::abs(table_.y.back()));
        const bool jumps = gap > (table_.steps ? 0 : negligible * height + 2 * pieces_->drift(x));
        if (jumps && !table_.steps) {
            add(from, next_down(x));
        }
        worst_knot_ = std::max({worst_knot_, error_at(from, x), error_at(to, x)});
        if (!jumps && !table_.steps) {
            gaps_ += gap + pieces_->rounding(from, x) + pieces_->rounding(to, x);
        }
        if (jumps || pieces_->slope(from) != pieces_->slope(to)) {
            add(to, x);
        }
    }

    // Between two knots the pieces' lines are parallel, and apart by no more than the gaps that
    // were passed over. A knot is off its line by its own rounding, and the line off the network as
    // much.
    Knots finish() {
        table_.rounding = 1.01 * (2 * worst_knot_ + worst_gaps_ + worst_run_) + underflow_allowance;
        return std::move(table_);
    }

private:
    [[nodiscard]] double error_at(std::size_t piece, double x) const {
        return pieces_->rounding(piece, x) + pieces_->drift(x);
    }

    const Pieces* pieces_;
    Knots table_;
    double gaps_ = 0;
    double worst_gaps_ = 0;
    double worst_knot_ = 0;
    double worst_run_ = 0;
};

Job<Knots> table_of(const Pieces& pieces, Interval domain, bool steps) {
    const std::size_t last = pieces.find(domain.hi);
    std::size_t current = pieces.find(domain.lo);
    Writer writer(pieces, steps);
    writer.add(current, domain.lo);
    for (std::size_t next = current + 1; next <= last; ++next) {
        if (pieces.start(next) < pieces.start(next + 1)) {
            writer.turn(current, next);
            current = next;
        }
        co_await Work(2);
    }
    writer.add(last, domain.hi);
    co_return writer.finish();
}

void require_lines(Activation activation, const char* key) {
    if (!lines_of(activation)) {
        refuse(Code::invalid, key, {{"activation", name_of(activation)}});
    }
}

void require_lines(const LayeredNetwork& network, const char* key) {
    for (const Layer& layer : network.layers) {
        require_lines(layer.activation, key);
    }
}

Job<Knots> knots_of(const Evaluator& network, Interval domain, bool steps) {
    network.require_inputs(1);
    if (network.pieces() != nullptr) {
        co_return co_await table_of(*network.pieces(), domain, steps);
    }
    const Graph& graph = network.graph();
    const FoundPieces found = co_await find_pieces(graph, domain, region_budget(graph));
    if (!found.pieces) {
        refuse(Code::limit, "too-many-pieces");
    }
    const auto is_level = [](double slope) { return slope == 0; };
    const bool level = std::ranges::all_of(found.pieces->columns(0).slopes, is_level);
    Knots table = co_await table_of(*found.pieces, domain, graph.traits.has_steps && level);
    if (!found.steps_are_exact) {
        // At a few doubles the table may be on the wrong side of a step.
        const auto [lowest, highest] = std::ranges::minmax(table.y);
        table.rounding += (network.bounds(domain) - Interval(lowest, highest)).magnitude();
    }
    co_return table;
}

Job<std::size_t> regions_of(const Evaluator& network, Box domain) {
    network.require_inputs(domain.has_two_sides() ? 2 : 1);
    const Pieces* pieces = network.pieces();
    if (pieces == nullptr) {
        co_return co_await count_regions(network.graph(), domain);
    }
    const auto apart = [](double left, double right) {
        return right - left > coincident * std::max(std::abs(left), std::abs(right));
    };
    std::size_t count = 1;
    double previous = domain.x.lo;
    for (const double start : pieces->columns(0).starts) {
        if (apart(previous, start) && apart(start, domain.x.hi)) {
            previous = start;
            ++count;
        }
    }
    co_return count;
}

} // namespace

Job<Knots> knots(const Network& network, Interval domain) {
    require_lines(network.activation, "no-knots");
    const Evaluator evaluator = co_await Evaluator::prepare(network);
    co_return co_await knots_of(evaluator, domain, network.activation == Activation::step);
}

Job<Knots> knots(const LayeredNetwork& network, Interval domain) {
    require_lines(network, "no-knots");
    const Evaluator evaluator = co_await Evaluator::prepare(network);
    co_return co_await knots_of(evaluator, domain,
                                network.layers[0].activation == Activation::step);
}

Job<std::size_t> regions(const Network& network, Box domain) {
    require_lines(network.activation, "no-regions");
    const Evaluator evaluator = co_await Evaluator::prepare(network);
    co_return co_await regions_of(evaluator, domain);
}

Job<std::size_t> regions(const LayeredNetwork& network, Box domain) {
    require_lines(network, "no-regions");
    const Evaluator evaluator = co_await Evaluator::prepare(network);
    const std::optional<Grid> grid = co_await as_grid(network, domain);
    const auto count_of = [&](const auto& form) { return form.regions_in(domain); };
    if (const auto count =
            grid && domain.has_two_sides() ? std::visit(count_of, *grid) : std::nullopt) {
        co_return *count;
    }
    co_return co_await regions_of(evaluator, domain);
}

} // namespace uat
