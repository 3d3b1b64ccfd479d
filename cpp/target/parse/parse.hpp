// Reads a formula as people type it, or paste it from Python or LaTeX. docs/formulas.md has the
// rules.
#pragma once

#include <cstddef>
#include <string_view>

#include "target/syntax.hpp"

namespace uat {

inline constexpr std::size_t longest_formula = 10'000;
inline constexpr std::size_t deepest_formula = 200;

/// Throws a `syntax` fault with the span of the mistake, or a `limit` fault.
Syntax parse(std::u16string_view formula);

/// The same for valid UTF-8. Spans still count UTF-16 units.
Syntax parse(std::string_view formula);

} // namespace uat
