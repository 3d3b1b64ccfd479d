#include "target/parse/token.hpp"

#include <string>

namespace uat {

void refuse(const char* key, Span span, std::string_view text, std::string_view hint) {
    throw Fault(Code::syntax, key, {{"text", std::string(text)}, {"hint", std::string(hint)}})
        .at(span);
}

} // namespace uat
