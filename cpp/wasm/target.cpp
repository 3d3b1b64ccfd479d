// The other side is web/core/target.ts.
#include "proof/lipschitz.hpp"
#include "proof/range.hpp"
#include "proof/working_domain.hpp"
#include "target/formula_target.hpp"
#include "target/parse/parse.hpp"
#include "target/parse/reading.hpp"
#include "target/polyline.hpp"
#include "wasm/boundary.hpp"

#include <memory>

namespace uat::wasm {

namespace {

std::unique_ptr<Target> formula(const std::u16string& text, double lo, double hi) {
    return std::make_unique<FormulaTarget>(parse(text), Interval(lo, hi));
}

std::unique_ptr<Target> polyline(const val& x, const val& y) {
    return std::make_unique<Polyline>(doubles(x), doubles(y));
}

double constant(const std::u16string& text) { return constant_value(parse(text)); }

std::string reading_of(const std::u16string& text) { return reading(parse(text)); }

val domain_of(const Target& target) { return to_js(target.domain()); }

val sample(const Target& target, const val& array) {
    const std::vector<double> xs = doubles(array);
    std::vector<double> ys(xs.size());
    target.sample(xs, ys);
    return to_js(ys);
}

Job<val> range_of(const Target& target) { co_return to_js(co_await range(target)); }

Job<val> lipschitz_of(const Target& target) { co_return to_js(co_await lipschitz(target)); }

Job<val> working_domain_of(std::u16string text, const Target& target) {
    const Syntax syntax = parse(text);
    const std::optional<Interval> found = co_await working_domain(syntax, target.domain());
    co_return found ? to_js(*found) : val::undefined();
}

} // namespace

EMSCRIPTEN_BINDINGS(target) {
    emscripten::class_<Target>("Target");
    expose<formula>("formula");
    expose<polyline>("polyline");
    expose<constant>("constantValue");
    expose<reading_of>("reading");
    expose<domain_of>("domain");
    expose<sample>("sample");
    expose<range_of>("range");
    expose<lipschitz_of>("lipschitz");
    expose<working_domain_of>("workingDomain");
}

} // namespace uat::wasm
