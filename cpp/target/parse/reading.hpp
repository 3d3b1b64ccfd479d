#pragma once

#include <string>

#include "target/syntax.hpp"

namespace uat {

/// The formula as it was read, in UTF-8: `sin x + 0.3·cos 3x`. Brackets show every grouping that a
/// reader could doubt, and the text parses back to the same operations.
std::string reading(const Syntax& syntax);

} // namespace uat
