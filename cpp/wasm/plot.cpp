// The other side is web/core/plot.ts.
#include "plot/plot.hpp"
#include "plot/parts.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

Curve cell_curve(const Evaluator& network, double x, const View& view) {
    const Pieces* pieces = network.pieces();
    return pieces != nullptr ? plot_cell(*pieces, x, view) : Curve();
}

val neuron(const Network& network, std::size_t index) {
    return Record()
        .with("index", index)
        .with("weight", network.weights.at(index))
        .with("bias", network.biases[index])
        .with("outputWeight", network.output_weights[index])
        .with("switchPoint", switch_point(network, index));
}

val nearest(const NeuronOrder& order, double x, std::size_t count) {
    return val::array(order.nearest(x, count));
}

val in_view(const NeuronOrder& order, const View& view, std::size_t most) {
    return val::array(order.choose(view.span(), most));
}

} // namespace

EMSCRIPTEN_BINDINGS(plot) {
    expose<plot_target>("plotTarget");
    expose<plot_network>("plotNetwork");
    expose<plot_gap>("plotGap");
    expose<plot_part>("plotPart");
    expose<cell_curve>("plotCell");
    expose<neuron>("neuron");
    expose<NeuronOrder::sort>("neuronOrder");
    expose<nearest>("nearestNeurons");
    expose<in_view>("neuronsInView");
}

} // namespace uat::wasm
