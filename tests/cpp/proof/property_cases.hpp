// Random formulas, domains and networks, biased towards what is hard to prove.
#pragma once

#include <string>

#include "network/network.hpp"
#include "numeric/interval.hpp"
#include "support/dice.hpp"
#include "target/polyline.hpp"

namespace uat::test {

std::string random_formula(Dice& dice);
Interval random_domain(Dice& dice);
Polyline random_table(Dice& dice);

/// Switch points coincide, nearly coincide and fall on the domain's ends. Some networks follow the
/// target closely, so that the error is small beside both.
Network random_network(Dice& dice, const Target& target);

} // namespace uat::test
