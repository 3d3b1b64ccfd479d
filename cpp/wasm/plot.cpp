// The other side is web/core/plot.ts.
#include "plot/plot.hpp"
#include "plot/neuron_order.hpp"
#include "plot/parts.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

View view_from(const val& view) {
    return {view["from"].as<double>(), view["to"].as<double>(), view["columns"].as<double>()};
}

val curve_to_js(const Curve& curve) {
    return record({{"x", to_js(curve.x)},
                   {"y", to_js(curve.y)},
                   {"min", val(curve.heights.lo)},
                   {"max", val(curve.heights.hi)}});
}

val indices_to_js(const std::vector<std::size_t>& indices) {
    return to_js(std::vector<double>(indices.begin(), indices.end()));
}

Job<val> drawn(Job<Curve> plot) { co_return curve_to_js(co_await std::move(plot)); }

Job<val> target_curve(const Target& target, const val& view) {
    return drawn(plot_target(target, view_from(view)));
}

Job<val> network_curve(const Evaluator& network, const val& view) {
    return drawn(plot_network(network, view_from(view)));
}

Job<val> gap_curve(const Target& target, const Evaluator& network, const val& view) {
    return drawn(plot_gap(target, network, view_from(view)));
}

val part_curve(const Network& network, unsigned first, unsigned count, const val& view) {
    return curve_to_js(plot_part(network, first, count, view_from(view)));
}

val cell_curve(const Evaluator& network, double x, const val& view) {
    const Pieces* pieces = network.pieces();
    return curve_to_js(pieces != nullptr ? plot_cell(*pieces, x, view_from(view)) : Curve());
}

val neuron(const Network& network, unsigned index) {
    return record({{"index", val(index)},
                   {"weight", val(network.weights.at(index))},
                   {"bias", val(network.biases[index])},
                   {"outputWeight", val(network.output_weights[index])},
                   {"switchPoint", val(switch_point(network, index))}});
}

Job<val> order_of(const Network& network) { co_return val(co_await NeuronOrder::sort(network)); }

val nearest(const NeuronOrder& order, double x, unsigned count) {
    return indices_to_js(order.nearest(x, count));
}

val in_view(const NeuronOrder& order, const val& view, unsigned most) {
    return indices_to_js(order.choose(view_from(view).span(), most));
}

} // namespace

EMSCRIPTEN_BINDINGS(plot) {
    emscripten::class_<NeuronOrder>("NeuronOrder");
    expose<target_curve>("plotTarget");
    expose<network_curve>("plotNetwork");
    expose<gap_curve>("plotGap");
    expose<part_curve>("plotPart");
    expose<cell_curve>("plotCell");
    expose<neuron>("neuron");
    expose<order_of>("neuronOrder");
    expose<nearest>("nearestNeurons");
    expose<in_view>("neuronsInView");
}

} // namespace uat::wasm
