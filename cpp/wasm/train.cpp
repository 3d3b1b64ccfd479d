// The other side is web/core/train.ts.
#include "lesson/chain.hpp"
#include "proof/defined.hpp"
#include "train/findings.hpp"
#include "train/training.hpp"
#include "wasm/boundary.hpp"

namespace uat::wasm {

namespace {

/// Enumerations cross as their positions in the lists of web/core/train.ts.
TrainingOptions options_from(const val& given) {
    TrainingOptions options;
    const auto read = [&given](const char* name, double& value) {
        value = optional_number(given, name).value_or(value);
    };
    options.optimizer = static_cast<Optimizer>(copy_of<std::size_t>(given["optimizer"]));
    options.activation = copy_of<Activation>(given["activation"]);
    options.random_start = copy_of<bool>(given["random"]);
    if (const val start = given["network"]; !start.isUndefined()) {
        options.start = &content_of<Network>(start);
    }
    read("neurons", options.neurons);
    read("samples", options.samples);
    read("learningRate", options.learning_rate);
    read("seed", options.seed);
    options.steps = optional_number(given, "steps");
    options.tolerance = optional_number(given, "tolerance");
    return options;
}

Job<val> open_training(const Target& target, val options) {
    Plan plan = plan_training(target, options_from(options));
    co_await check_defined(target); // a pole may lie between the rows
    co_return to_js(std::make_unique<Training>(std::move(plan)));
}

Job<val> train_to(Training& training, double step) {
    const auto planned = static_cast<double>(training.plan().steps);
    co_await training.run_to(static_cast<std::size_t>(std::min(step, planned)));
    const std::optional<Stop> stopped = training.stopped();
    co_return Record()
        .with("step", training.steps())
        .with("steps", planned)
        .with("rmse", training.rmse())
        .with("stop", stopped ? static_cast<double>(*stopped) : -1);
}

Network trained_network(const Training& training) { return training.network(); }

Job<val> findings(Training& training) {
    const Network gradient = co_await training.gradient();
    const Findings found = examine(training.plan().start, training.network(), gradient);
    co_return Record()
        .with("lossSteps", training.history().x)
        .with("losses", training.history().y)
        .with("biases", training.network().biases)
        .with("switchPoints", found.switch_points)
        .with("edgeGradients", found.edge_gradients)
        .with("startPoints", found.start_points)
        .with("biasSpread", found.bias_spread)
        .with("medianShift", found.median_shift);
}

} // namespace

EMSCRIPTEN_BINDINGS(train) {
    expose<open_training>("training");
    expose<train_to>("trainTo");
    expose<trained_network>("trainedNetwork");
    expose<findings>("findings");
    expose<chain_gradients>("chainGradients");
}

} // namespace uat::wasm
