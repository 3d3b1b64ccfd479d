#pragma once

#include "construct/method.hpp"

namespace uat {

Job<Approximation> staircase(const Target& target, Request request);

} // namespace uat
