// The other side is web/core/network.ts.
#include "wasm/network.hpp"

#include "network/knots.hpp"
#include "network/neurons.hpp"
#include "proof/certify.hpp"
#include "proof/rounding_error.hpp"
#include "target/surface_target.hpp"

#include <ranges>

namespace uat::wasm {

namespace {

Network network_from(const std::string& activation, std::vector<double> weights,
                     std::vector<double> biases, std::vector<double> output_weights,
                     double output_bias) {
    Network network(activation_named(activation));
    network.weights.swap(weights);
    network.biases.swap(biases);
    network.output_weights.swap(output_weights);
    network.output_bias = output_bias;
    validate(network);
    return network;
}

LayeredNetwork without_layers(std::size_t inputs) { return {inputs}; }

void add_layer(LayeredNetwork& network, const std::string& activation, std::vector<double> weights,
               std::vector<double> biases, std::vector<std::uint32_t> sources,
               std::optional<double> slope, std::optional<std::size_t> add) {
    network.layers.push_back({activation_named(activation), std::move(weights), std::move(biases),
                              std::move(sources), slope.value_or(default_slope), add});
}

void validate_layers(const LayeredNetwork& network) { validate(network); }

Layer layer_of(const LayeredNetwork& network, std::size_t index) {
    return network.layers.at(index);
}

/// A layer with only a run of its neurons, so that a diagram need not copy millions of weights.
Layer layer_part(const LayeredNetwork& network, std::size_t index, std::size_t first,
                 std::size_t count) {
    const Layer& layer = network.layers.at(index);
    const auto part = [&]<class Number>(const std::vector<Number>& all) {
        const std::size_t each = all.size() / layer.size();
        const auto run = all | std::views::drop(first * each) | std::views::take(count * each);
        return std::vector<Number>(run.begin(), run.end());
    };
    return {layer.activation,    part(layer.weights), part(layer.biases),
            part(layer.sources), layer.slope,         layer.add};
}

Text activation_of_layer(const LayeredNetwork& network, std::size_t index) {
    return text(name_of(network.layers.at(index).activation));
}

std::vector<std::uint32_t> sizes_of(const LayeredNetwork& network) {
    std::vector<std::uint32_t> sizes(network.layers.size());
    std::ranges::transform(network.layers, sizes.begin(), &Layer::size);
    return sizes;
}

template <class Owner>
Text activation_of(const Owner& owner) {
    return text(name_of(owner.activation));
}

std::vector<double> evaluate(const Evaluator& network, const std::vector<double>& xs) {
    std::vector<double> ys(xs.size());
    network.evaluate(xs, ys);
    return ys;
}

std::vector<double> evaluate_surface(const Evaluator& network, const std::vector<double>& xs,
                                     const std::vector<double>& ys) {
    require_pairs(xs, ys);
    std::vector<double> outputs(xs.size());
    network.evaluate(xs, ys, outputs);
    return outputs;
}

template <class AnyTarget>
Job<Bound> error_of(const AnyTarget& target, const Evaluator& network) {
    return certify(target, network);
}

LayeredNetwork layers_of(const Network& network) { return to_layers(network); }

LayeredNetwork neuron_of(const LayeredNetwork& network, std::size_t layer, std::size_t neuron) {
    return neuron_as_network(network, {layer, neuron});
}

std::vector<double> neuron_outputs(const LayeredNetwork& network,
                                   const std::vector<std::uint32_t>& layers,
                                   const std::vector<std::uint32_t>& neurons,
                                   const std::vector<double>& xs, const std::vector<double>& ys) {
    require_pairs(xs, network.inputs == 2 ? ys : xs);
    std::vector<NeuronPlace> places;
    places.reserve(layers.size());
    for (std::size_t i = 0; i < layers.size(); ++i) {
        places.push_back({layers[i], neurons.at(i)});
    }
    return sample_neurons(network, places, xs, ys);
}

/// The class of one form of network, with the methods that both forms have. Each only starts a job.
template <class Form>
class_<Form> network_class(const char* name) {
    class_<Form> form(name);
    form.function(
            "prepare", +[](const Form& network) { return Evaluator::prepare(network); })
        .function(
            "knots", +[](const Form& network, Interval x) { return knots(network, x); })
        .function(
            "regions",
            +[](const Form& network, Interval x, Interval y) { return regions(network, {x, y}); })
        .function(
            "roundingError", +[](const Form& network, Interval x, Interval y, bool floats) {
                return rounding_error(network, Box(x, y),
                                      floats ? Precision::float32 : Precision::float64);
            });
    return form;
}

} // namespace

EMSCRIPTEN_BINDINGS(network) {
    network_class<Network>("Network")
        .property("activation", activation_of<Network>)
        .property("neurons", &Network::size)
        .property("weights", &Network::weights)
        .property("biases", &Network::biases)
        .property("outputWeights", &Network::output_weights)
        .property("outputBias", &Network::output_bias);
    job_class<Network>("NetworkJob");
    register_optional<std::size_t>();
    value_object<Layer>("Layer")
        .field("activation", activation_of<Layer>, read_only<activation_of<Layer>>)
        .field("weights", &Layer::weights)
        .field("biases", &Layer::biases)
        .field("sources", &Layer::sources)
        .field("slope", &Layer::slope)
        .field("add", &Layer::add);
    network_class<LayeredNetwork>("LayeredNetwork")
        .property("inputs", &LayeredNetwork::inputs)
        .property("neurons", &LayeredNetwork::neurons)
        .property("weightCount", &LayeredNetwork::weight_count)
        .property("sizes", sizes_of)
        .property("piecewiseLinear", &LayeredNetwork::is_piecewise_linear)
        .function("activationOf", activation_of_layer)
        .function("layer", layer_of)
        .function("layerPart", layer_part);
    job_class<LayeredNetwork>("LayeredNetworkJob");
    register_type<EitherNetwork>("Network | LayeredNetwork");
    class_<Evaluator>("Evaluator").function("neuronCount", &Evaluator::neurons);
    job_class<Evaluator>("EvaluatorJob");
    value_object<Knots>("Knots")
        .field("x", &Knots::x)
        .field("y", &Knots::y)
        .field("steps", &Knots::steps)
        .field("rounding", &Knots::rounding);
    job_class<std::size_t>("CountJob");
    job_class<double>("NumberJob");
    job_class<Knots>("KnotsJob");

    function("network", guarded<network_from>);
    function("layeredNetwork", guarded<without_layers>);
    function("addLayer", guarded<add_layer>);
    function("validateLayers", guarded<validate_layers>);
    function("toLayers", guarded<layers_of>);
    function("evaluate", guarded<evaluate>);
    function("evaluateSurface", guarded<evaluate_surface>);
    function("certify", guarded<error_of<Target>>);
    function("certifySurface", guarded<error_of<SurfaceTarget>>);
    function("neuronAsNetwork", guarded<neuron_of>);
    function("sampleNeurons", guarded<neuron_outputs>);
}

} // namespace uat::wasm
