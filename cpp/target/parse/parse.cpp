#include "target/parse/parse.hpp"

#include <bit>
#include <string>

#include "target/parse/frame.hpp"
#include "target/parse/lexer.hpp"
#include "target/parse/parser.hpp"
#include "target/parse/spelling.hpp"

namespace uat {

Syntax parse(std::u16string_view formula) {
    if (formula.size() > longest_formula) {
        throw Fault(Code::limit, "formula-too-long",
                    {{"needed", static_cast<double>(formula.size())}, {"limit", longest_formula}})
            .at(Span{longest_formula, formula.size()});
    }
    Spelling spelling = spell(formula);
    blank_frame(spelling.text);
    return Parser(tokenize(formula, spelling)).formula();
}

Syntax parse(std::string_view formula) {
    std::u16string units;
    for (std::size_t i = 0; i < formula.size();) {
        const auto lead = static_cast<unsigned char>(formula[i++]);
        const auto length = static_cast<unsigned>(std::countl_one(lead));
        char32_t c = lead & (0x7FU >> length);
        for (unsigned k = 1; k < length && i < formula.size(); ++k) {
            c = (c << 6U) | (static_cast<unsigned char>(formula[i++]) & 0x3FU);
        }
        if (c > 0xFFFF) {
            units += static_cast<char16_t>(0xD7C0 + (c >> 10U));
            c = 0xDC00 + (c & 0x3FFU);
        }
        units += static_cast<char16_t>(c);
    }
    return parse(units);
}

} // namespace uat
