#include "construct/method.hpp"

#include "construct/rounding_room.hpp"
#include "proof/certify.hpp"

namespace uat {

std::size_t neurons_of(const AnyNetwork& network) {
    const auto* flat = std::get_if<Network>(&network);
    return flat != nullptr ? flat->size() : std::get<LayeredNetwork>(network).neurons();
}

Job<Approximation> proven(const Target& target, AnyNetwork network, std::size_t cells,
                          std::optional<double> epsilon) {
    Approximation result;
    result.network = std::move(network);
    result.cells = cells;
    co_await Progress{"proving", 0};
    if (epsilon) {
        result.room = co_await rounding_room(result.network, target.domain(), *epsilon);
    }
    const Goal goal{.error = epsilon.value_or(infinity) - result.room};
    const Evaluator evaluator = co_await Evaluator::prepare(result.network);
    result.error = co_await certify(target, evaluator, goal);
    // A close call is not lost to rounding that could happen but does not.
    if (epsilon && !result.reaches(*epsilon) && result.error.lower < *epsilon && result.room > 0 &&
        !result.leaves_open(*epsilon)) {
        const double measured = co_await measured_room(result.network, evaluator, target.domain());
        const bool gained = measured < result.room;
        result.room = std::min(measured, result.room);
        if (gained && !result.reaches(*epsilon)) {
            const Goal nearer{.error = *epsilon - measured};
            result.error = co_await certify(target, evaluator, nearer);
        }
    }
    co_return result;
}

void require_within_limit(double neurons) {
    constexpr auto limit = static_cast<double>(most_neurons);
    if (!(neurons <= limit)) {
        refuse(Code::limit, "too-many-neurons", {{"needed", neurons}, {"limit", limit}});
    }
}

Fault sudden_change(const Target& target, Interval box, double size, double epsilon,
                    bool continuous) {
    const double jump = target.proven_jump(box);
    const char* at_jump = continuous ? "jump-too-high" : "jump-between-doubles";
    const bool jumps = jump >= 1.98 * epsilon;
    return Fault(Code::unreachable, jumps ? at_jump : "too-steep",
                 {{"x", box.hi}, {"size", jumps ? jump : size}, {"epsilon", epsilon}})
        .at(box.hi);
}

Fault out_of_reach(const Bound& best, double epsilon) {
    if (best.doubt && best.lower <= epsilon) {
        const double x = best.doubt->values[0].number;
        if (best.at_y) {
            const double y = best.doubt->values[1].number;
            return Fault(Code::unreachable, "cannot-prove",
                         {{"epsilon", epsilon}, {"x", x}, {"y", y}})
                .at(x, y);
        }
        return Fault(Code::unreachable, "cannot-prove", {{"epsilon", epsilon}, {"x", x}}).at(x);
    }
    return Fault(Code::unreachable, "below-rounding", {{"epsilon", epsilon}, {"error", best.upper}})
        .at(best.at);
}

} // namespace uat
