// The words of the formula language: x, constants, functions, and other names for functions.
#pragma once

#include <string_view>
#include <vector>

#include "target/parse/token.hpp"
#include "target/syntax.hpp"

namespace uat {

struct Constant {
    std::string_view name;
    const char* symbol;
    double value;
};

/// A function that is short for a formula in x.
struct Shorthand {
    std::string_view name;
    std::u16string_view formula;
};

/// NumPy's and PyTorch's sinc, which has π inside.
inline constexpr std::string_view normalized_sinc = "np.sinc";

const Constant* constant_named(std::string_view name);
const Shorthand* shorthand_named(std::string_view name);
const Signature* signature_named(std::string_view name);

/// Every word that can be typed, with the token that it stands for.
struct Word {
    std::string_view typed;
    Token::Kind kind;
    std::string_view canonical;
};
const std::vector<Word>& vocabulary();

const Word* word_named(std::string_view typed);

/// Splits run-together letters into words, longest first: `xsinh` is x, sinh. Empty if they do not.
std::vector<const Word*> split_words(std::string_view letters);

} // namespace uat
