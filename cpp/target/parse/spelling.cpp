#include "target/parse/spelling.hpp"

#include <array>

namespace uat {
namespace {

/// Characters that stand for one ASCII character each, and those characters in the same order.
struct Alphabet {
    std::u16string_view typed;
    std::string_view meant;

    [[nodiscard]] char find(char32_t c) const {
        for (std::size_t i = 0; i < typed.size(); ++i) {
            if (typed[i] == c) {
                return meant[i];
            }
        }
        return 0;
    }
};

constexpr Alphabet raised{u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ˣ", "0123456789+-()x"};
constexpr Alphabet lowered{u"₀₁₂₃₄₅₆₇₈₉ₑ", "0123456789e"};
// Korean keyboards have the won sign on the backslash key, and type the middle dot as ㆍ.
constexpr Alphabet lookalikes{u"−‐‑‒–—×·⋅∙•∗✕ㆍ÷∕⁄∣│ˆℯⅇℎ₩￦", "------********///||^eeh\\\\"};
static_assert(lookalikes.typed.size() == lookalikes.meant.size());

struct Ligature {
    std::u16string_view typed;
    const char* meant;
};

constexpr auto ligatures = std::to_array<Ligature>({
    {u"πΠ", " pi "},
    {u"τ", " tau "},
    {u"√", "\\surd "},
    {u"∛", "\\cbrt "},
    {u"≤≦⩽", "<="},
    {u"≥≧⩾", ">="},
    {u"⌊", "\\lfloor "},
    {u"⌋", "\\rfloor "},
    {u"⌈", "\\lceil "},
    {u"⌉", "\\rceil "},
    {u"½", "(1/2)"},
    {u"⅓", "(1/3)"},
    {u"⅔", "(2/3)"},
    {u"¼", "(1/4)"},
    {u"¾", "(3/4)"},
});

/// Includes the invisible marks that text copied from a page or a word processor carries.
bool is_space(char32_t c) {
    return (c >= '\t' && c <= '\r') || c == 0x85 || c == 0xA0 || c == 0x1680 ||
           (c >= 0x2000 && c <= 0x200F) || (c >= 0x2028 && c <= 0x202F) ||
           (c >= 0x205F && c <= 0x2062) || c == 0x3000 || c == 0xFEFF;
}

/// The plain form of a full-width character or of a bold or italic mathematical letter.
char32_t unstyled(char32_t c) {
    if (c >= U'！' && c <= U'～') {
        return c - U'！' + '!';
    }
    if (c >= U'𝐀' && c <= U'𝚣') {
        return 'a' + ((c - U'𝐀') % 26);
    }
    return c == U'𝜋' ? U'π' : c;
}

std::string spelling_of(char32_t c, bool after_digit) {
    if (is_space(c)) {
        return " ";
    }
    if (c >= ' ' && c <= '~') {
        return {static_cast<char>(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c)};
    }
    if (const char plain = lookalikes.find(c)) {
        return {plain};
    }
    for (const auto& [typed, meant] : ligatures) {
        const bool mixed_number = after_digit && meant[0] == '('; // 2½ is not 2·½
        if (c <= 0xFFFF && typed.contains(static_cast<char16_t>(c)) && !mixed_number) {
            return meant;
        }
    }
    return {Spelling::foreign};
}

} // namespace

char32_t code_point(std::u16string_view typed, std::size_t index) {
    const char32_t high = typed[index];
    const char32_t low = index + 1 < typed.size() ? typed[index + 1] : 0;
    if ((high & 0xFC00U) == 0xD800 && (low & 0xFC00U) == 0xDC00) {
        return 0x10000 + ((high & 0x3FFU) << 10U) + (low & 0x3FFU);
    }
    return high;
}

Spelling spell(std::u16string_view typed) {
    Spelling spelling;
    for (std::size_t start = 0, end = 0; start < typed.size(); start = end) {
        const char32_t c = code_point(typed, start);
        std::string meant;
        if (raised.find(c) != 0 || lowered.find(c) != 0) {
            const Alphabet& script = raised.find(c) != 0 ? raised : lowered;
            meant = &script == &raised ? "^{" : "_{";
            for (; end < typed.size() && script.find(typed[end]) != 0; ++end) {
                meant += script.find(typed[end]);
            }
            meant += '}';
        } else {
            end += c > 0xFFFF ? 2 : 1;
            meant = spelling_of(unstyled(c), start > 0 && is_digit(spelling.text.back()));
        }
        for (const char letter : meant) {
            spelling.text += letter;
            spelling.origins.push_back({start, end});
        }
    }
    return spelling;
}

} // namespace uat
