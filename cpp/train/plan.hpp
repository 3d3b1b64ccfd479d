// From what a caller asks for to what a run needs: defaults, limits, rows and the first network.
#pragma once

#include "network/network.hpp"
#include "target/target.hpp"
#include "train/samples.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace uat {

enum class Optimizer : std::uint8_t { lm, adam, sgd };

inline constexpr std::size_t most_trained_neurons = 1024;
inline constexpr std::size_t most_samples = 1'000'000;
/// Of rows × neurons², to which the time of one Levenberg–Marquardt step is proportional.
inline constexpr double most_lm_size = 3e9;

struct TrainingOptions {
    Optimizer optimizer = Optimizer::lm;
    /// A network to start from. It brings its own activation and width.
    const Network* start = nullptr;
    bool random_start = false;
    Activation activation = Activation::sigmoid;
    double neurons = 32;
    /// A table is trained on its own rows instead.
    double samples = 256;
    double learning_rate = 0.01;
    double seed = 1;
    std::optional<double> steps;
    std::optional<double> tolerance;
};

struct Plan {
    Samples samples;
    Network start;
    Optimizer optimizer = Optimizer::lm;
    double learning_rate = 0;
    std::size_t steps = 0;
    std::optional<double> tolerance;
};

/// Refuses bad options, and a target that is undefined at one of the rows.
Plan plan_training(const Target& target, const TrainingOptions& options);

} // namespace uat
