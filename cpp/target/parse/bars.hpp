#pragma once

#include <span>

#include "target/parse/token.hpp"

namespace uat {

/// Turns each `|` into an opening or a closing bracket. The last token is the end.
void pair_bars(std::span<Token> tokens);

} // namespace uat
