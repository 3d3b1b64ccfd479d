// The other side is web/core/network.ts.
#include "construct/methods.hpp"
#include "network/evaluator.hpp"
#include "proof/certify.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

Network network_from(const std::string& activation, const val& weights, const val& biases,
                     const val& output_weights, double output_bias) {
    Network network(activation_named(activation));
    network.weights = doubles(weights);
    network.biases = doubles(biases);
    network.output_weights = doubles(output_weights);
    network.output_bias = output_bias;
    validate(network);
    return network;
}

val shape(const Network& network) {
    return record({{"activation", val(std::string(name_of(network.activation)))},
                   {"neurons", val(static_cast<double>(network.size()))},
                   {"outputBias", val(network.output_bias)}});
}

val read_network(const Network& network) {
    return record({{"activation", val(std::string(name_of(network.activation)))},
                   {"weights", to_js(network.weights)},
                   {"biases", to_js(network.biases)},
                   {"outputWeights", to_js(network.output_weights)},
                   {"outputBias", val(network.output_bias)}});
}

Job<val> prepare(const Network& network) { co_return val(co_await Evaluator::prepare(network)); }

val evaluate(const Evaluator& network, const val& array) {
    const std::vector<double> xs = doubles(array);
    std::vector<double> ys(xs.size());
    network.evaluate(xs, ys);
    return to_js(ys);
}

Job<val> certify_of(const Target& target, const Evaluator& network) {
    co_return to_js(co_await certify(target, network));
}

Request request_from(const val& options) {
    Request request{.neurons = optional_number(options, "neurons"),
                    .epsilon = optional_number(options, "epsilon"),
                    .lipschitz = optional_number(options, "lipschitz"),
                    .sharpness = optional_number(options, "sharpness"),
                    .ramp = optional_number(options, "ramp")};
    if (const val edges = options["edges"]; !edges.isUndefined()) {
        request.edges = edges.as<std::string>() == "inside" ? Edges::inside : Edges::outside;
    }
    return request;
}

Job<val> construct(const Target& target, std::string method, val options) {
    Approximation built = co_await approximate(target, std::move(method), request_from(options));
    val result = record({{"error", to_js(built.error)},
                         {"cells", val(static_cast<double>(built.cells))},
                         {"minimal", val(built.minimal)},
                         {"network", val(std::move(built.network))}});
    if (built.lipschitz) {
        result.set("lipschitz", *built.lipschitz);
    }
    co_return result;
}

} // namespace

EMSCRIPTEN_BINDINGS(network) {
    emscripten::class_<Network>("Network");
    emscripten::class_<Evaluator>("Evaluator");
    expose<network_from>("network");
    expose<shape>("shape");
    expose<read_network>("readNetwork");
    expose<prepare>("prepare");
    expose<evaluate>("evaluate");
    expose<certify_of>("certify");
    expose<construct>("approximate");
}

} // namespace uat::wasm
