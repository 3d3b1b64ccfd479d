#pragma once

#include <exception>
#include <string_view>
#include <vector>

#include "target/parse/spelling.hpp"
#include "target/parse/token.hpp"

namespace uat {

struct Tokens {
    /// The last is the end. They view the spelling, which must outlive them.
    std::vector<Token> list;
    /// Why the list ends early. It is held back so that the leftmost mistake is the one reported.
    std::exception_ptr fault;
};

Tokens tokenize(std::u16string_view typed, const Spelling& spelling);

} // namespace uat
