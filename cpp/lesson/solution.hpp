// A network that someone has placed by hand, as the answer to a challenge.
#pragma once

#include "network/network.hpp"
#include "numeric/interval.hpp"

#include <cstddef>
#include <span>

namespace uat {

/// Steps have a knot where each piece begins, at the piece's height. ReLUs run straight from knot
/// to knot, so they have one more. The outer knots belong on the ends of the domain, and may be
/// written a thousandth of its width away.
///
/// Refuses knots that make another number of pieces, or that do not cross the domain in order.
Network solution(Activation activation, std::size_t pieces, Interval domain,
                 std::span<const double> xs, std::span<const double> ys);

} // namespace uat
