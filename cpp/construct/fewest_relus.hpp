#pragma once

#include "construct/method.hpp"

namespace uat {

Job<Approximation> fewest_relus(const Target& target, Request request);

} // namespace uat
