// The other side is web/core/network.ts.
#include "construct/methods.hpp"
#include "proof/certify.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

Network network_from(Activation activation, std::vector<double> weights, std::vector<double> biases,
                     std::vector<double> output_weights, double output_bias) {
    Network network(activation);
    network.weights.swap(weights);
    network.biases.swap(biases);
    network.output_weights.swap(output_weights);
    network.output_bias = output_bias;
    validate(network);
    return network;
}

val shape(const Network& network) {
    return Record()
        .with("activation", name_of(network.activation))
        .with("neurons", network.size())
        .with("outputBias", network.output_bias);
}

val read_network(const Network& network) {
    return Record()
        .with("activation", name_of(network.activation))
        .with("weights", network.weights)
        .with("biases", network.biases)
        .with("outputWeights", network.output_weights)
        .with("outputBias", network.output_bias);
}

std::vector<double> evaluate(const Evaluator& network, const std::vector<double>& xs) {
    std::vector<double> ys(xs.size());
    network.evaluate(xs, ys);
    return ys;
}

Job<Bound> error_of(const Target& target, const Evaluator& network) {
    return certify(target, network);
}

Job<Knots> knots_of(const Target& target, const Network& network) {
    return knots(network, target.domain());
}

} // namespace

EMSCRIPTEN_BINDINGS(network) {
    expose<network_from>("network");
    expose<shape>("shape");
    expose<read_network>("readNetwork");
    expose<Evaluator::prepare>("prepare");
    expose<evaluate>("evaluate");
    expose<error_of>("certify");
    expose<knots_of>("knots");
    expose<approximate>("approximate");
}

} // namespace uat::wasm
