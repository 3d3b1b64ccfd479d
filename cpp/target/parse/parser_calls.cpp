// The part of the grammar that reads functions, roots and fractions.
#include <optional>
#include <vector>

#include "target/parse/parser.hpp"
#include "target/parse/suggestions.hpp"

namespace uat {

using Place = SyntaxBuilder::Place;

Place Parser::call() {
    Token function = take();
    std::optional<Place> base;
    if (function.text == "log" && accept(Kind::underscore)) {
        const std::string_view name = named_base();
        if (name.empty()) {
            base = operand();
        } else {
            function.text = name;
        }
    }
    std::optional<Place> exponent;
    if (accept(Kind::caret)) {
        const std::size_t signs = minus_signs();
        exponent = negated(operand(), signs);
        if (nodes_.is_minus_one(*exponent)) {
            const std::string_view inverse = inverse_of(function.text);
            refuse(inverse.empty() ? "unknown-inverse" : "inverse-notation",
                   {function.span.start, previous().span.end}, function.text, inverse);
        }
    }
    Place result = applied(function);
    if (base) {
        result = nodes_.binary(Node::Kind::divide, result, nodes_.call("log", *base));
    }
    return exponent ? nodes_.binary(Node::Kind::power, result, *exponent) : result;
}

/// Takes a base of 2, 10 or e, in braces or not, and returns the name of that logarithm.
std::string_view Parser::named_base() {
    const bool braced = peek().kind == Kind::open && peek().text == "{";
    const std::string_view base = tokens_.list[at_ + (braced ? 1 : 0)].text;
    if ((base != "2" && base != "10" && base != "e") ||
        (braced &&
         (tokens_.list[at_ + 2].kind != Kind::close || tokens_.list[at_ + 2].text != "{"))) {
        return {};
    }
    at_ += braced ? 3 : 1;
    if (base == "e") {
        return "log";
    }
    return base == "2" ? "log2" : "log10";
}

Place Parser::applied(const Token& function) {
    std::vector<Place> arguments;
    if (at_plain_bracket()) {
        const Token& opening = take();
        do {
            arguments.push_back(argument());
        } while (accept(Kind::comma));
        close(opening);
    } else if (peek().starts_operand() || peek().kind == Kind::minus) {
        arguments.push_back(bare_argument());
    } else {
        refuse("missing-argument", function.span, function.text);
    }
    return nodes_.call(function.text, {function.span.start, previous().span.end},
                       std::move(arguments));
}

Place Parser::bare_argument() {
    Place left = factor();
    while (peek().starts_operand() && !peek().is_function()) {
        left = nodes_.binary(Node::Kind::multiply, left, adjacent_factor());
    }
    return left;
}

Place Parser::root() {
    const Token& sign = take();
    if (sign.kind == Kind::latex_root && peek().text == "[" && peek().kind == Kind::open) {
        const Place degree = group();
        const Place radicand = at_plain_bracket() ? group() : operand();
        const Place one = nodes_.leaf({Kind::number, "1", {}});
        return nodes_.binary(Node::Kind::power, radicand,
                             nodes_.binary(Node::Kind::divide, one, degree));
    }
    if (at_plain_bracket()) {
        return applied(sign);
    }
    if (sign.kind == Kind::latex_root) { // \sqrt2x is √2·x
        return nodes_.call(sign.text, operand());
    }
    const Place radicand = factor();
    if (peek().starts_operand() && !peek().is_function()) { // typed, √2x has no bar to show its end
        refuse("unclear-root", {sign.span.start, peek().span.end});
    }
    return nodes_.call(sign.text, radicand);
}

/// As in LaTeX, a part without braces is one digit or one name: \frac12 is a half.
Place Parser::fraction_part() {
    Token& token = peek();
    if (token.kind == Kind::number && token.text.size() > 1) {
        // Only two digits that make up the whole fraction are sure to be meant so.
        if (previous().kind != Kind::fraction || token.text.size() > 2 ||
            token.text.contains('.')) {
            refuse("fraction-braces", token.span);
        }
        const Place digit = nodes_.leaf({Kind::number, token.text.substr(0, 1), token.span});
        token.text.remove_prefix(1);
        return digit;
    }
    return at_plain_bracket() ? group() : operand();
}

} // namespace uat
