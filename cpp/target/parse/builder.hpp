// Appends nodes to a Syntax, and sees to it that every call has the operands it should.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "target/parse/token.hpp"
#include "target/syntax.hpp"

namespace uat {

/// Each function returns the place of the node that it made.
class SyntaxBuilder {
public:
    using Place = std::uint32_t;

    /// A number, a constant or x.
    Place leaf(const Token& token);
    Place negate(Place operand);
    Place binary(Node::Kind kind, Place left, Place right);
    Place compare(const Token& sign, Place left, Place right);
    Place call(std::string_view function, Span span, std::vector<Place> arguments);
    Place call(std::string_view function, Place argument);

    [[nodiscard]] bool is_minus_one(Place place) const;
    Syntax finish() &&;

private:
    Place append(Node node);
    Place substitute(Syntax formula, Place argument);
    [[nodiscard]] bool is_comparison(Place place) const;
    void require_value(Place place) const;

    Syntax nodes_;
    Span last_comparison_;
};

} // namespace uat
