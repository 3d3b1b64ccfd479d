// Training, and what the training figure shows of it.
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
    options.optimizer = static_cast<Optimizer>(given["optimizer"].as<int>());
    options.activation = activation_named(given["activation"].as<std::string>());
    options.random_start = given["random"].isTrue();
    if (const val start = given["network"]; !start.isUndefined()) {
        options.start = start.as<const Network*>(emscripten::allow_raw_pointers());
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
    co_return val(Training(std::move(plan)));
}

Job<val> train_to(Training& training, double step) {
    const auto planned = static_cast<double>(training.plan().steps);
    co_await training.run_to(static_cast<std::size_t>(std::min(step, planned)));
    const std::optional<Stop> stopped = training.stopped();
    co_return record({{"step", val(static_cast<double>(training.steps()))},
                      {"steps", val(planned)},
                      {"rmse", val(training.rmse())},
                      {"stop", val(stopped ? static_cast<int>(*stopped) : -1)}});
}

Network trained_network(const Training& training) { return training.network(); }

Job<val> findings(Training& training) {
    const Network gradient = co_await training.gradient();
    const Findings found = examine(training.plan().start, training.network(), gradient);
    co_return record({{"lossSteps", to_js(training.history().x)},
                      {"losses", to_js(training.history().y)},
                      {"biases", to_js(training.network().biases)},
                      {"switchPoints", to_js(found.switch_points)},
                      {"edgeGradients", to_js(found.edge_gradients)},
                      {"startPoints", to_js(found.start_points)},
                      {"biasSpread", val(found.bias_spread)},
                      {"medianShift", val(found.median_shift)}});
}

val chain(const std::string& activation, unsigned depth) {
    return to_js(chain_gradients(activation_named(activation), depth));
}

} // namespace

EMSCRIPTEN_BINDINGS(train) {
    emscripten::class_<Training>("Training");
    expose<open_training>("training");
    expose<train_to>("trainTo");
    expose<trained_network>("trainedNetwork");
    expose<findings>("findings");
    expose<chain>("chainGradients");
}

} // namespace uat::wasm
