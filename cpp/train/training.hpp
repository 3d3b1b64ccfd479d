// A training run that can be stopped at any step, looked at, and taken further.
#pragma once

#include "network/network.hpp"
#include "numeric/job.hpp"
#include "train/descent.hpp"
#include "train/gradient.hpp"
#include "train/marquardt.hpp"
#include "train/plan.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace uat {

enum class Stop : std::uint8_t { steps, tolerance, stalled, diverged };

/// The weights at a step depend on the plan alone, never on how the run was cut into calls.
class Training {
public:
    explicit Training(Plan plan);

    /// Goes on until that many steps are done in all, or the run stops, and measures the network.
    /// The job must be finished before the next is begun.
    Job<void> run_to(std::size_t step);

    /// The gradient of the mean squared error at the current network, shaped like a network.
    Job<Network> gradient();

    [[nodiscard]] const Plan& plan() const { return plan_; }
    /// After divergence, and always under Levenberg–Marquardt, this is the best network met.
    [[nodiscard]] const Network& network() const { return network_; }
    [[nodiscard]] double rmse() const { return rmse_; }
    [[nodiscard]] std::size_t steps() const { return steps_; }
    [[nodiscard]] std::optional<Stop> stopped() const { return stopped_; }
    /// The RMS error (y) against the step (x): at every step at first, and then more thinly.
    [[nodiscard]] const Samples& history() const { return history_; }

private:
    Job<void> marquardt_step();
    Job<void> measure();
    void note(double estimate);

    Plan plan_;
    Frame frame_;
    Samples unit_samples_;
    Backpropagation backpropagation_;
    Adam adam_;
    Marquardt marquardt_;

    Network network_;
    Network gradient_;
    Network best_;
    double rmse_ = 0;
    double best_rmse_ = 0;
    double diverged_rmse_ = 0;
    std::size_t steps_ = 0;
    std::optional<std::size_t> measured_step_; // the step that `rmse_` belongs to
    std::size_t next_record_ = 0;
    std::optional<Stop> stopped_;
    Samples history_;
};

} // namespace uat
