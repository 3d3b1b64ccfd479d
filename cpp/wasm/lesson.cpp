// The other side is web/core/lesson.ts.
#include "lesson/bump.hpp"
#include "lesson/solution.hpp"
#include "lesson/telescope.hpp"
#include "lesson/xor.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

val xor_of(const std::vector<double>& w, bool relu, double lo, double hi, std::size_t size) {
    const auto row = [&](std::size_t i) { return Affine{w.at(i), w.at(i + 1), w.at(i + 2)}; };
    const TwoLayers network{{row(0), row(3)}, row(6), relu};
    val rows = val::array();
    for (int i = 0; i < 4; ++i) {
        const auto [h1, h2, y] = forward(network, i >> 1, i & 1);
        rows.set(i, to_js(std::array{h1, h2, y}));
    }
    const auto [first, second, bias] = collapse(network);
    return Record()
        .with("rows", rows)
        .with("error", xor_error(network))
        .with("collapsed", std::array{first, second, bias})
        .with("heat", heat_map(network, {lo, hi}, size));
}

Network bump(Activation activation, bool rectangle, double left, double right, double height,
             double sharpness, double ramp) {
    return network_of({activation, rectangle, left, right, height, sharpness, ramp});
}

std::vector<double> slopes(const Network& network, std::vector<double> values) {
    for (double& value : values) {
        value = slope_at(network, value);
    }
    return values;
}

std::array<double, 5> stair_of(const Target& target, const Network& staircase, std::size_t index) {
    const auto [cell, before, height, rise] = stair(target, staircase, index);
    return {cell.lo, cell.hi, before, height, rise};
}

std::array<double, 2> drift_of(const Target& target, const Network& staircase, double lipschitz) {
    const double width = widest_cell(staircase, target.domain());
    return {width, drift(lipschitz, width)};
}

Network solution_of(const Target& target, Activation activation, std::size_t pieces,
                    const std::vector<double>& xs, const std::vector<double>& ys) {
    return solution(activation, pieces, target.domain(), xs, ys);
}

} // namespace

EMSCRIPTEN_BINDINGS(lesson) {
    expose<xor_of>("xor");
    expose<bump>("bump");
    expose<slopes>("slopes");
    expose<stair_of>("stair");
    expose<cell_of>("cellOf");
    expose<drift_of>("drift");
    expose<unfinished>("unfinished");
    expose<heights_piled>("heightsPiled");
    expose<triangle_terms>("triangleTerms");
    expose<solution_of>("solution");
}

} // namespace uat::wasm
