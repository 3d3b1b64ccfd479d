// From what a caller asks for to what a run needs: defaults, limits, samples and the first network.
#pragma once

#include "network/layered.hpp"
#include "target/target.hpp"
#include "train/samples.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace uat {

class SurfaceTarget;

enum class Optimizer : std::uint8_t { lm, adam, sgd };
inline constexpr std::array<std::string_view, 3> optimizer_names{"lm", "adam", "sgd"};

enum class Start : std::uint8_t { spread, random };
inline constexpr std::array<std::string_view, 2> start_names{"spread", "random"};

/// In one layer.
inline constexpr std::size_t most_trained_neurons = 1024;
inline constexpr std::size_t most_trained_layers = 64;
inline constexpr std::size_t most_trained_weights = 2'500'000;
inline constexpr std::size_t most_samples = 1'000'000;
/// Of samples × (weights + 40·neurons), to which the time of a step and its error is proportional.
inline constexpr double most_descent_size = 2e9;
/// Of samples × neurons² for one hidden layer on one input, and else of samples × unknowns². The
/// time of one Levenberg–Marquardt step is proportional to it.
inline constexpr double most_lm_size = 3e9;

/// The work that a run may take if no number of steps is given: about a second and a half.
inline constexpr double default_budget = 1.5e8;

/// What is not given has a default, which may depend on the rest.
struct TrainingOptions {
    std::optional<Optimizer> optimizer;
    std::optional<Start> start;
    /// A network to start from. It brings its own activations and layers.
    std::optional<AnyNetwork> network;
    Activation activation = Activation::sigmoid;
    std::optional<double> neurons;
    /// The widths of the hidden layers, in place of `neurons`.
    std::optional<std::vector<double>> layers;
    /// A table is trained on its own rows instead.
    std::optional<double> samples;
    /// The standard deviation of what is added to each sample.
    std::optional<double> noise;
    std::optional<double> learning_rate;
    std::optional<double> seed;
    std::optional<double> steps;
    std::optional<double> tolerance;
    /// Whether the history records the test error too.
    bool follow_test = false;
};

struct Plan {
    Samples samples;
    /// f itself, without noise, at places that are not trained on.
    Samples test;
    LayeredNetwork start;
    /// Whether the caller expects the flat form back.
    bool flat = false;
    Optimizer optimizer = Optimizer::lm;
    double learning_rate = 0;
    std::size_t steps = 0;
    /// The run ends early once it has done this much work.
    double budget = infinity;
    std::optional<double> tolerance;
    bool follow_test = false;
};

/// Refuses bad options, and a target that is undefined at one of the samples.
Plan plan_training(const Target& target, const TrainingOptions& options);
Plan plan_training(const SurfaceTarget& target, const TrainingOptions& options);

} // namespace uat
