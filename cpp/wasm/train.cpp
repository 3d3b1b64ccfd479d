// The other side is web/core/train.ts.
#include "lesson/chain.hpp"
#include "proof/defined.hpp"
#include "target/surface_target.hpp"
#include "train/findings.hpp"
#include "train/training.hpp"
#include "wasm/network.hpp"

namespace uat::wasm {

namespace {

/// The place of a name in its list. web/core/train.ts has checked that it is there.
template <class Enumeration>
std::optional<Enumeration> named(std::span<const std::string_view> names, const std::string& name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Enumeration>(found - names.begin()));
}

/// Options that cross as text, which is empty if they are not given, or as a list beside a flag.
struct Given : TrainingOptions {
    std::string optimizer_name;
    std::string start_name;
    std::string activation_name;
    std::vector<double> widths;
    bool layered = false;
};

TrainingOptions options_from(Given given) {
    given.optimizer = named<Optimizer>(optimizer_names, given.optimizer_name);
    given.start = named<Start>(start_names, given.start_name);
    given.activation = activation_named(given.activation_name);
    if (given.layered) {
        given.layers = given.widths;
    }
    return given; // NOLINT(*-slicing): the rest has been read
}

template <class Form>
void start_from(TrainingOptions& options, const Form& network) {
    options.network = network;
}

template <class AnyTarget>
Job<std::unique_ptr<Training>> open_training(const AnyTarget& target,
                                             const TrainingOptions& options) {
    Plan plan = plan_training(target, options);
    co_await check_defined(target); // a pole may lie between the samples
    co_return std::make_unique<Training>(std::move(plan));
}

struct Reached {
    std::size_t step;
    std::size_t steps;
    double rmse;
    int stop; // its place in the list, or −1
};

Job<Reached> train_to(Training& training, double step) {
    const std::size_t planned = training.plan().steps;
    co_await training.run_to(static_cast<std::size_t>(std::min<double>(step, planned)));
    const std::optional<Stop> stopped = training.stopped();
    co_return Reached{training.steps(), training.most_steps(), training.rmse(),
                      stopped ? static_cast<int>(*stopped) : -1};
}

struct Tested {
    double rmse;
};

Job<Tested> test(const Training& training) {
    const double rmse = co_await training.test_rmse();
    co_return Tested{rmse};
}

EitherNetwork trained_network(const Training& training) { return hand_over(training.result()); }
History history(const Training& training) { return training.history(); }
std::size_t samples_in(const Training& training) { return training.plan().samples.size(); }

Samples samples_shown(const Training& training, std::size_t most) {
    return thinned(training.plan().samples, most);
}

std::vector<double> chain(const std::string& activation, std::size_t depth) {
    return chain_gradients(activation_named(activation), depth);
}

} // namespace

EMSCRIPTEN_BINDINGS(train) {
    value_object<Given>("GivenTrainingOptions")
        .field("optimizer", &Given::optimizer_name)
        .field("start", &Given::start_name)
        .field("activation", &Given::activation_name)
        .field("layers", &Given::widths)
        .field("layered", &Given::layered)
        .field("neurons", &Given::neurons)
        .field("samples", &Given::samples)
        .field("noise", &Given::noise)
        .field("learningRate", &Given::learning_rate)
        .field("seed", &Given::seed)
        .field("steps", &Given::steps)
        .field("tolerance", &Given::tolerance)
        .field("followTest", &Given::follow_test);
    class_<TrainingOptions>("TrainingOptions");
    value_object<History>("History")
        .field("steps", &History::steps)
        .field("errors", &History::errors)
        .field("testErrors", &History::test_errors);
    value_object<Samples>("Samples")
        .field("x", &Samples::x)
        .field("x2", &Samples::x2)
        .field("y", &Samples::y);
    class_<Training>("Training")
        .function("history", history)
        .function("sampleCount", samples_in)
        .function("samples", samples_shown);
    job_class<std::unique_ptr<Training>>("TrainingJob");
    value_object<Reached>("Reached")
        .field("step", &Reached::step)
        .field("steps", &Reached::steps)
        .field("rmse", &Reached::rmse)
        .field("stop", &Reached::stop);
    job_class<Reached>("ReachedJob");
    value_object<Tested>("Tested").field("rmse", &Tested::rmse);
    job_class<Tested>("TestedJob");
    value_object<Findings>("Findings")
        .field("biases", &Findings::biases)
        .field("switchPoints", &Findings::switch_points)
        .field("startPoints", &Findings::start_points)
        .field("edgeGradients", &Findings::edge_gradients)
        .field("leastTestError", &Findings::least_test_error)
        .field("leastTestStep", &Findings::least_test_step)
        .field("biasSpread", &Findings::bias_spread)
        .field("medianShift", &Findings::median_shift);
    job_class<Findings>("FindingsJob");
    value_object<LayerGradients>("LayerGradients")
        .field("lengths", &LayerGradients::lengths)
        .field("firstOverLast", &LayerGradients::first_over_last);

    function("trainingOptions", guarded<options_from>);
    function("startFromFlat", guarded<start_from<Network>>);
    function("startFromLayers", guarded<start_from<LayeredNetwork>>);
    function("training", guarded<open_training<Target>>);
    function("surfaceTraining", guarded<open_training<SurfaceTarget>>);
    function("trainTo", guarded<train_to>);
    function("testTraining", guarded<test>);
    function("trainedNetwork", trained_network);
    function("findings", guarded<examine>);
    function("layerGradients", guarded<layer_gradients>);
    function("chainGradients", guarded<chain>);
}

} // namespace uat::wasm
