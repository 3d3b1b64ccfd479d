#pragma once

#include "construct/method.hpp"

namespace uat {

Job<Approximation> relu_lines(const Target& target, Request request);

} // namespace uat
