#include "target/parse/token.hpp"

namespace uat {

void refuse(const char* key, Span span, std::string_view text, std::string_view hint) {
    throw Fault(Code::syntax, key, {{"text", text}, {"hint", hint}}).at(span);
}

} // namespace uat
