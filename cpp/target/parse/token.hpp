#pragma once

#include <cstdint>
#include <string_view>

#include "numeric/fault.hpp"

namespace uat {

struct Token {
    enum class Kind : std::uint8_t {
        // These start an operand.
        number,
        constant,
        variable,
        fraction, // \frac
        function,
        latex_root, // \sqrt
        root_sign,  // √
        open,
        // These do not.
        close,
        bar, // until it is known whether it opens or closes
        plus,
        minus,
        times,
        divide,
        modulo,
        caret,
        underscore,
        comma,
        comparison,
        end,
    };

    Kind kind = Kind::end;
    /// The canonical spelling. Both brackets of a pair are named by the opening one.
    std::string_view text;
    Span span;

    [[nodiscard]] bool starts_operand() const { return kind <= Kind::open; }
    [[nodiscard]] bool is_function() const { return kind >= Kind::function && kind < Kind::open; }
    [[nodiscard]] bool ends_operand() const {
        return kind <= Kind::variable || kind == Kind::close;
    }
};

/// Throws a `syntax` fault with the values `text` and `hint`.
[[noreturn]] void refuse(const char* key, Span span, std::string_view text = {},
                         std::string_view hint = {});

} // namespace uat
