// The grammar, by recursive descent. Only brackets and functions recurse; the rest are loops.
//
//   argument = sum [ ("<" | "<=" | ">" | ">=") sum ]
//   sum      = product { ("+" | "-") product }
//   product  = factor { ["*" | "/" | "%"] factor }
//   factor   = { "+" | "-" } operand [ "^" factor ]
//   operand  = number | constant | "x" | "(" argument ")" | "|" argument "|" | call | \frac | root
//   call     = function [ "_" base ] [ "^" exponent ] ( "(" argument { "," argument } ")" | bare )
//   bare     = factor { factor that is no call }
#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "target/parse/builder.hpp"
#include "target/parse/lexer.hpp"

namespace uat {

class Parser {
public:
    explicit Parser(Tokens tokens) : tokens_(std::move(tokens)) {}

    Syntax formula() &&;

private:
    using Place = SyntaxBuilder::Place;
    using Kind = Token::Kind;

    // parser.cpp: operators and brackets
    Place argument();
    Place sum();
    Place product();
    Place factor();
    Place adjacent_factor();
    std::size_t minus_signs();
    Place negated(Place place, std::size_t times);
    Place operand();
    Place group();
    void close(const Token& opening);
    [[noreturn]] void refuse_leftover();

    // parser_calls.cpp: functions, roots and fractions
    Place call();
    std::string_view named_base();
    Place applied(const Token& function);
    Place bare_argument();
    Place root();
    Place fraction_part();

    Token& peek();
    const Token& take();
    bool accept(Kind kind);
    [[nodiscard]] const Token& previous() const { return tokens_.list[at_ - 1]; }
    /// Whether `(`, `[` or `{` is next, which only group, unlike bars and the brackets of floor.
    bool at_plain_bracket();

    Tokens tokens_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    SyntaxBuilder nodes_;
};

} // namespace uat
