#include "target/parse/suggestions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>

#include "target/parse/names.hpp"
#include "target/parse/spelling.hpp"
#include "target/parse/token.hpp"

namespace uat {
namespace {

struct Hint {
    const char* name;
    const char* hint;
};

constexpr const char* asinh_formula = "log(x + sqrt(x^2 + 1))";
constexpr const char* acosh_formula = "log(x + sqrt(x^2 - 1))";
constexpr const char* atanh_formula = "log((1 + x)/(1 - x))/2";

/// Names for which the nearest spelling would be no help, or a different function.
constexpr auto substitutes = std::to_array<Hint>({
    {"asinh", asinh_formula},
    {"acosh", acosh_formula},
    {"atanh", atanh_formula},
    {"arcsinh", asinh_formula},
    {"arccosh", acosh_formula},
    {"arctanh", atanh_formula},
    {"erfc", "1 - erf(x)"},
    {"clip", "min(max(x, -1), 1)"},
    {"clamp", "min(max(x, -1), 1)"},
    {"else", "if(x < 0, a, b)"},
    {"\\begin", "if(x < 0, a, b)"},
    {"heaviside", "step"},
    {"\\sigma", "sigmoid"},
    {"cosine", "cos"},
    {"root", "sqrt"},
    {"lg", "log10"},
});

constexpr auto inverses = std::to_array<Hint>({
    {"sin", "asin(x)"},
    {"cos", "acos(x)"},
    {"tan", "atan(x)"},
    {"sinh", asinh_formula},
    {"cosh", acosh_formula},
    {"tanh", atanh_formula},
    {"exp", "log(x)"},
    {"log", "exp(x)"},
});

std::string_view hint_for(std::span<const Hint> hints, std::string_view name) {
    for (const Hint& row : hints) {
        if (name == row.name) {
            return row.hint;
        }
    }
    return {};
}

/// Whether one letter added, dropped or changed, or two swapped, turns `a` into `b`.
bool one_slip_apart(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    return std::max(a.size(), b.size()) <= 1 ||
           (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

std::string_view suggestion_for(std::string_view name) {
    if (const std::string_view substitute = hint_for(substitutes, name); !substitute.empty()) {
        return substitute;
    }
    // Shorter names are more likely coefficients, as in `ax + b`, than slips.
    if (name.size() >= 3) {
        for (const Word& word : vocabulary()) {
            if (one_slip_apart(name.substr(name[0] == '\\' ? 1 : 0), word.typed)) {
                return word.typed;
            }
        }
    }
    return {};
}

/// The entry at `index` in a list of entries that each end with a space.
std::string_view entry(std::string_view list, unsigned index) {
    for (; index > 0; --index) {
        list.remove_prefix(list.find(' ') + 1);
    }
    return list.substr(0, list.find(' '));
}

/// The keys that type a Hangul letter or syllable on the standard two-set keyboard, or nothing.
std::string keys_of(char16_t c) {
    constexpr std::string_view letters =
        "r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g "
        "k o i o j p u p h hk ho hl y n nj np nl b m ml l ";
    constexpr std::string_view initials = "rrseefaqqttdwwczxvg";
    constexpr std::string_view finals =
        " r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g ";
    constexpr unsigned first_vowel = u'ㅏ' - u'ㄱ';
    std::string keys;
    if (c >= u'ㄱ' && c <= u'ㅣ') {
        keys = entry(letters, c - u'ㄱ');
    } else if (c >= u'가' && c <= u'힣') {
        const unsigned syllable = c - u'가'; // numbered by 19 initials × 21 vowels × 28 finals
        keys += initials[syllable / (21 * 28)];
        keys += entry(letters, first_vowel + (syllable / 28 % 21));
        keys += entry(finals, syllable % 28);
    }
    return keys;
}

/// A character in UTF-8, or the replacement character for one that cannot be printed.
std::string shown(char32_t c) {
    if (c < ' ' || (c >= 0xD800 && c <= 0xDFFF)) {
        return "\uFFFD";
    }
    std::string bytes;
    unsigned lead = 0;
    for (unsigned room = 0x80; c >= room; room = 0x40U >> bytes.size(), c >>= 6U) {
        bytes.insert(bytes.begin(), static_cast<char>(0x80U | (c & 0x3FU)));
        lead = 0xFF80U >> bytes.size();
    }
    return static_cast<char>(lead | c) + bytes;
}

} // namespace

void refuse_name(std::string_view name, Span span) {
    const std::string_view hint = suggestion_for(name);
    refuse(hint.empty() ? "unknown-name" : "misspelled-name", span, name, hint);
}

void refuse_character(std::u16string_view typed, Span span) {
    std::string keys;
    for (std::size_t i = span.start; i < typed.size() && !keys_of(typed[i]).empty(); ++i) {
        keys += keys_of(typed[i]);
        span.end = i + 1;
    }
    if (!keys.empty()) {
        refuse(split_words(keys).empty() ? "hangul" : "hangul-keys", span, {}, keys);
    }
    refuse("unknown-character", span, shown(code_point(typed, span.start)));
}

std::string_view inverse_of(std::string_view function) { return hint_for(inverses, function); }

} // namespace uat
