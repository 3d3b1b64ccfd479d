// The error sup |f − N| of any network, in exact arithmetic on its stored doubles.
#pragma once

#include "network/evaluator.hpp"
#include "numeric/job.hpp"
#include "proof/bound.hpp"
#include "target/target.hpp"

namespace uat {

Job<Bound> certify(const Target& target, const Evaluator& network, Goal goal = {});
Job<Bound> certify(const Target& target, const Network& network, Goal goal = {});

} // namespace uat
