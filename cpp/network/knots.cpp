#include "network/knots.hpp"

#include "network/evaluator.hpp"
#include "numeric/fault.hpp"
#include "numeric/rounding.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

namespace {

/// Two values that differ by less than this fraction differ only by rounding.
constexpr double negligible = 64 * unit_roundoff;

void add(Knots& table, const Pieces& pieces, std::size_t piece, double x) {
    if (table.x.empty() || table.x.back() < x) {
        table.x.push_back(x);
        table.y.push_back(pieces.at(piece, x));
    }
}

/// Adds what it takes to get from one piece to the next that holds a double.
void turn(Knots& table, const Pieces& pieces, Activation activation, std::size_t from,
          std::size_t to) {
    const double x = pieces.start(to);
    const double y = pieces.at(to, x);
    const double gap = std::abs(pieces.at(from, x) - y);
    // Two lines meet at −b/w, which may lie between two doubles. Steep ones are far apart again at
    // the next double, and a table must not spread that gap over the whole piece before it.
    const bool jumps = activation == Activation::step
                           ? gap > 0
                           : gap > negligible * std::max(std::abs(y), std::abs(table.y.back()));
    if (jumps && activation == Activation::relu) {
        add(table, pieces, from, next_down(x));
    }
    if (jumps || pieces.slope(from) != pieces.slope(to)) {
        add(table, pieces, to, x);
    }
}

} // namespace

Job<Knots> knots(const Network& network, Interval domain) {
    if (network.activation != Activation::step && network.activation != Activation::relu) {
        refuse(Code::invalid, "no-knots", {{"activation", name_of(network.activation)}});
    }
    const Evaluator evaluator = co_await Evaluator::prepare(network);
    const Pieces& pieces = *evaluator.pieces();
    const std::size_t last = pieces.find(domain.hi);
    std::size_t current = pieces.find(domain.lo);

    Knots table;
    add(table, pieces, current, domain.lo);
    for (std::size_t next = current + 1; next <= last; ++next) {
        if (pieces.start(next) < pieces.start(next + 1)) {
            turn(table, pieces, network.activation, current, next);
            current = next;
        }
        co_await Work(2);
    }
    add(table, pieces, last, domain.hi);
    co_return table;
}

} // namespace uat
