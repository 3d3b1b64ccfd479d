// Refusals of what is not in the language, with a guess at what was meant.
#pragma once

#include <string_view>

#include "numeric/fault.hpp"

namespace uat {

[[noreturn]] void refuse_name(std::string_view name, Span span);

/// Refuses the character at `span` of the formula as typed.
[[noreturn]] void refuse_character(std::u16string_view typed, Span span);

/// How to write the inverse of a function, or nothing.
std::string_view inverse_of(std::string_view function);

} // namespace uat
