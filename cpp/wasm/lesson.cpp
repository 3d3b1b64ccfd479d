// The other side is web/core/lesson.ts.
#include "lesson/bump.hpp"
#include "lesson/solution.hpp"
#include "lesson/telescope.hpp"
#include "lesson/xor.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

val xor_of(const val& weights, bool relu, double lo, double hi, unsigned size) {
    const std::vector<double> w = doubles(weights);
    const auto row = [&](std::size_t i) { return Affine{w.at(i), w.at(i + 1), w.at(i + 2)}; };
    const TwoLayers network{{row(0), row(3)}, row(6), relu};
    val rows = val::array();
    for (const int i : {0, 1, 2, 3}) {
        const auto [h1, h2, y] = forward(network, i >> 1, i & 1);
        rows.set(i, to_js(std::array{h1, h2, y}));
    }
    const auto [first, second, bias] = collapse(network);
    return record({{"rows", rows},
                   {"error", val(xor_error(network))},
                   {"collapsed", to_js(std::array{first, second, bias})},
                   {"heat", to_js(heat_map(network, {lo, hi}, size))}});
}

Network bump(const std::string& activation, bool rectangle, const val& sizes) {
    const std::vector<double> v = doubles(sizes);
    return network_of(
        {activation_named(activation), rectangle, v.at(0), v.at(1), v.at(2), v.at(3), v.at(4)});
}

val slopes(const Network& network, const val& xs) {
    std::vector<double> values = doubles(xs);
    for (double& value : values) {
        value = slope_at(network, value);
    }
    return to_js(values);
}

val stair_of(const Target& target, const Network& staircase, unsigned index) {
    const auto [cell, before, height, rise] = stair(target, staircase, index);
    return to_js(std::array{cell.lo, cell.hi, before, height, rise});
}

unsigned cell(const Network& staircase, double x) { return cell_of(staircase, x); }

val drift_of(const Target& target, const Network& staircase, double lipschitz) {
    const double width = widest_cell(staircase, target.domain());
    return to_js(std::array{width, drift(lipschitz, width)});
}

Job<val> handed_over(Job<Network> network) { co_return val(co_await std::move(network)); }

Job<val> unfinished_of(const Network& staircase, unsigned count) {
    return handed_over(unfinished(staircase, count));
}

Job<val> piled(const Network& staircase) { return handed_over(heights_piled(staircase)); }

val terms(const Target& target, const Evaluator& staircase, double edge, double x) {
    return to_js(triangle_terms(target, staircase, edge, x));
}

Network solution_of(const Target& target, const std::string& activation, unsigned pieces,
                    const val& xs, const val& ys) {
    return solution(activation_named(activation), pieces, target.domain(), doubles(xs),
                    doubles(ys));
}

} // namespace

EMSCRIPTEN_BINDINGS(lesson) {
    expose<xor_of>("xor");
    expose<bump>("bump");
    expose<slopes>("slopes");
    expose<stair_of>("stair");
    expose<cell>("cellOf");
    expose<drift_of>("drift");
    expose<unfinished_of>("unfinished");
    expose<piled>("heightsPiled");
    expose<terms>("triangleTerms");
    expose<solution_of>("solution");
}

} // namespace uat::wasm
