// The other side is web/core/surface.ts.
#include "proof/range.hpp"
#include "proof/surface_lipschitz.hpp"
#include "target/domain.hpp"
#include "target/slice.hpp"
#include "target/surface_target.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

SurfaceTarget surface(const Syntax& syntax, Interval x, Interval y) { return {syntax, {x, y}}; }

Syntax slice(const Syntax& syntax, bool holds_y, double value) {
    return sliced(syntax, holds_y ? Axis::y : Axis::x, value);
}

Interval side_x(const SurfaceTarget& target) { return target.domain().x; }
Interval side_y(const SurfaceTarget& target) { return target.domain().y; }

std::vector<double> sample(const SurfaceTarget& target, const std::vector<double>& xs,
                           const std::vector<double>& ys) {
    require_pairs(xs, ys);
    std::vector<double> values(xs.size());
    target.sample(xs, ys, values);
    return values;
}

} // namespace

EMSCRIPTEN_BINDINGS(surface) {
    class_<SurfaceTarget>("SurfaceTarget").property("x", side_x).property("y", side_y);

    function("requireSide", guarded<require_side>);
    function("slice", guarded<slice>);
    function("surface", guarded<surface>);
    function("sampleSurface", guarded<sample>);
    function("surfaceRange", guarded<surface_range>);
    function("surfaceLipschitz", guarded<surface_lipschitz>);
}

} // namespace uat::wasm
