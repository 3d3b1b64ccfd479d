#include "target/parse/decimal.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

// The host already has this conversion; strtod would bring 128-bit arithmetic into the download.
EM_JS_DEPS(decimal, "$UTF8ToString")
EM_JS(double, read_decimal, (const char* text), { return Number(UTF8ToString(text)); })
#else
#include <cstdlib>

namespace {
double read_decimal(const char* text) { return std::strtod(text, nullptr); }
} // namespace
#endif

namespace uat {

double nearest_double(const std::string& decimal) { return read_decimal(decimal.c_str()); }

} // namespace uat
