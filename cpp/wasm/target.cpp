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

std::unique_ptr<Target> polyline(std::vector<double> x, std::vector<double> y) {
    return std::make_unique<Polyline>(std::move(x), std::move(y));
}

double constant(const std::u16string& text) { return constant_value(parse(text)); }

std::string reading_of(const std::u16string& text) { return reading(parse(text)); }

Interval domain_of(const Target& target) { return target.domain(); }

std::vector<double> sample(const Target& target, const std::vector<double>& xs) {
    std::vector<double> ys(xs.size());
    target.sample(xs, ys);
    return ys;
}

Job<std::optional<Interval>> working_domain_of(std::u16string text, const Target& target) {
    const Syntax syntax = parse(text);
    co_return co_await working_domain(syntax, target.domain());
}

} // namespace

EMSCRIPTEN_BINDINGS(target) {
    expose<formula>("formula");
    expose<polyline>("polyline");
    expose<constant>("constantValue");
    expose<reading_of>("reading");
    expose<domain_of>("domain");
    expose<sample>("sample");
    expose<range>("range");
    expose<lipschitz>("lipschitz");
    expose<working_domain_of>("workingDomain");
}

} // namespace uat::wasm
