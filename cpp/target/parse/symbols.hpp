// The operators, brackets and LaTeX commands of the formula language.
#pragma once

#include <cstddef>
#include <string_view>

#include "target/parse/token.hpp"

namespace uat {

struct Symbol {
    std::string_view typed;
    Token::Kind kind;
    const char* canonical;
};

/// The symbol with which `text` starts, if any.
const Symbol* symbol_at(std::string_view text);

/// The length of the space, or of the command that only sets spacing or size, that starts `text`.
std::size_t spacing_at(std::string_view text);

/// The length of a command such as `\mathrm{` that starts `text` and only sets a name's typeface.
std::size_t typeface_at(std::string_view text);

/// The length of a module such as `np.` that starts `text`.
std::size_t module_at(std::string_view text);

} // namespace uat
