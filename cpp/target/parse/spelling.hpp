// The first stage of reading a formula: every way to write a symbol becomes one ASCII spelling.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "numeric/fault.hpp"

namespace uat {

/// A formula in lower-case ASCII: `２π·X²` becomes `2 pi *x^{2}`.
struct Spelling {
    /// Stands for a character that has no spelling.
    static constexpr char foreign = '?';

    std::string text;
    std::vector<Span> origins; // where each character of `text` was typed

    /// Where the characters [start, end) were typed. The range is not empty.
    [[nodiscard]] Span origin(std::size_t start, std::size_t end) const {
        return {origins[start].start, origins[end - 1].end};
    }
};

Spelling spell(std::u16string_view typed);

/// The character that starts at `index`, which may take two UTF-16 units.
char32_t code_point(std::u16string_view typed, std::size_t index);

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return c >= 'a' && c <= 'z'; }

} // namespace uat
