// The other side is web/core/knots.ts.
#include "network/knots.hpp"
#include "target/target.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

Job<val> knots_of(const Target& target, const Network& network) {
    const Knots table = co_await knots(network, target.domain());
    const char* kind = network.activation == Activation::step ? "steps" : "lines";
    co_return record({{"kind", val(kind)}, {"x", to_js(table.x)}, {"y", to_js(table.y)}});
}

} // namespace

EMSCRIPTEN_BINDINGS(knots) { expose<knots_of>("knots"); }

} // namespace uat::wasm
