#include "construct/method.hpp"

namespace uat {

void require_within_limit(double neurons) {
    constexpr auto limit = static_cast<double>(most_neurons);
    if (!(neurons <= limit)) {
        refuse(Code::limit, "too-many-neurons", {{"needed", neurons}, {"limit", limit}});
    }
}

Fault out_of_reach(const Bound& best, double epsilon) {
    if (best.doubt && best.lower <= epsilon) {
        const double x = best.doubt->values[0].number;
        return Fault(Code::unreachable, "cannot-prove", {{"epsilon", epsilon}, {"x", x}}).at(x);
    }
    return Fault(Code::unreachable, "below-rounding", {{"epsilon", epsilon}, {"error", best.upper}})
        .at(best.at);
}

} // namespace uat
