#include "train/plan.hpp"

#include "numeric/fault.hpp"
#include "train/data.hpp"
#include "train/shape.hpp"
#include "train/starts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat {
namespace {

constexpr double most_steps = 1e9;
/// An activation in double precision takes about as long as this many weights.
constexpr double weights_per_activation = 40;
constexpr double most_seed = 0x1p53;

[[noreturn]] void refuse_option(Code code, const char* key, const char* name, double value,
                                double bound) {
    refuse(code, key, {{"name", name}, {"value", value}, {"bound", bound}});
}

template <class Count = std::size_t>
Count whole(const char* name, double value, double least, double most) {
    if (!std::isfinite(value) || value < least || value != std::floor(value)) {
        refuse_option(Code::invalid, "train-not-whole", name, value, least);
    }
    if (value > most) {
        refuse_option(Code::limit, "train-too-many", name, value, most);
    }
    return static_cast<Count>(value);
}

double not_negative(const char* name, double value) {
    if (!std::isfinite(value) || value < 0) {
        refuse_option(Code::invalid, "train-negative", name, value, 0);
    }
    return value;
}

void require_at_most(const char* key, double value, double most) {
    if (value > most) {
        refuse(Code::limit, key, {{"value", value}, {"bound", most}});
    }
}

void require_gradient(Activation activation) {
    if (!row_of(activation).trainable) {
        refuse(Code::invalid, "train-no-gradient");
    }
}

/// The widths of the hidden layers, once they are known to be within the limits.
std::vector<std::size_t> checked_widths(const char* name, std::size_t inputs,
                                        const std::vector<double>& given) {
    if (given.empty()) {
        refuse(Code::invalid, "train-no-layers");
    }
    require_at_most("train-too-deep", static_cast<double>(given.size()), most_trained_layers);
    std::vector<std::size_t> widths;
    double weights = given.back();
    for (const double width : given) {
        weights += width * static_cast<double>(widths.empty() ? inputs : widths.back());
        widths.push_back(whole(name, width, 1, most_trained_neurons));
    }
    require_at_most("train-too-many-weights", weights, most_trained_weights);
    return widths;
}

LayeredNetwork given_start(const AnyNetwork& given, std::size_t inputs) {
    std::visit([](const auto& network) { validate(network); }, given);
    LayeredNetwork network = to_layers(given);
    if (network.inputs != inputs) {
        refuse(Code::invalid, "train-start-inputs",
               {{"network", static_cast<double>(network.inputs)},
                {"target", static_cast<double>(inputs)}});
    }
    std::vector<double> widths;
    for (const Layer& layer : network.layers) {
        require_gradient(layer.activation);
        widths.push_back(static_cast<double>(layer.size()));
    }
    widths.pop_back();
    checked_widths("neurons", inputs, widths);
    return network;
}

LayeredNetwork drawn_start(const TrainingOptions& options, std::size_t inputs, std::uint64_t seed) {
    require_gradient(options.activation);
    if (options.layers && options.neurons) {
        refuse(Code::invalid, "train-layers-and-neurons");
    }
    const std::vector<std::size_t> widths =
        options.layers ? checked_widths("layers", inputs, *options.layers)
                       : checked_widths("neurons", inputs, {options.neurons.value_or(32)});
    return random_start(options.activation, inputs, widths, seed);
}

void require_quick_steps(const Plan& plan, double samples) {
    const auto neurons = static_cast<double>(plan.start.neurons());
    if (!is_simple(plan.start)) {
        require_at_most("train-too-large",
                        samples * (dense_weights(plan.start) + weights_per_activation * neurons),
                        most_descent_size);
    }
    if (plan.optimizer == Optimizer::lm && has_flat_form(plan.start)) {
        require_at_most("train-lm-too-large", samples * neurons * neurons, most_lm_size);
    } else if (plan.optimizer == Optimizer::lm) {
        // The triangle of the QR has a row for each unknown, however few the samples are.
        const auto columns = static_cast<double>(unknowns(plan.start));
        require_at_most("train-lm-too-many-weights", std::max(samples, columns) * columns * columns,
                        most_lm_size);
    }
}

template <class AnyTarget>
Plan plan_on(const AnyTarget& target, std::size_t inputs, const TrainingOptions& options) {
    const bool flat = inputs == 1 && !options.layers &&
                      (!options.network || std::holds_alternative<Network>(*options.network));
    const Optimizer optimizer = options.optimizer.value_or(flat ? Optimizer::lm : Optimizer::adam);
    const auto seed = whole<std::uint64_t>("seed", options.seed.value_or(1), 0, most_seed);
    const double steps = options.steps.value_or(optimizer == Optimizer::lm ? 200 : 5000);
    Plan plan{.start = options.network ? given_start(*options.network, inputs)
                                       : drawn_start(options, inputs, seed),
              .flat = flat,
              .optimizer = optimizer,
              .learning_rate = options.learning_rate.value_or(0.01),
              .steps = whole("steps", steps, 0, most_steps),
              .budget = options.steps ? infinity : default_budget,
              .tolerance = options.tolerance,
              .follow_test = options.follow_test};
    if (!std::isfinite(plan.learning_rate) || plan.learning_rate <= 0) {
        refuse_option(Code::invalid, "train-not-positive", "learningRate", plan.learning_rate, 0);
    }
    not_negative("tolerance", options.tolerance.value_or(0));
    const double noise = not_negative("noise", options.noise.value_or(0));
    const std::size_t count =
        inputs == 1 ? whole("samples", options.samples.value_or(256), 2, most_samples)
                    : whole("samples", options.samples.value_or(1024), 4, most_samples);
    require_quick_steps(plan, static_cast<double>(sample_count(target, count)));

    plan.samples = training_samples(target, count);
    add_noise(plan.samples, noise, seed);
    plan.test = test_samples(target);
    if (!options.network &&
        options.start.value_or(flat ? Start::spread : Start::random) == Start::spread) {
        plan.start = with_spread(std::move(plan.start), UnitFrame(plan.samples));
    }
    return plan;
}

} // namespace

Plan plan_training(const Target& target, const TrainingOptions& options) {
    return plan_on(target, 1, options);
}

Plan plan_training(const SurfaceTarget& target, const TrainingOptions& options) {
    return plan_on(target, 2, options);
}

} // namespace uat
