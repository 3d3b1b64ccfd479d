// A training run that can be stopped at any step, looked at, and taken further.
#pragma once

#include "network/layered.hpp"
#include "numeric/job.hpp"
#include "train/descent.hpp"
#include "train/gradient.hpp"
#include "train/plan.hpp"
#include "train/solver.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace uat {

enum class Stop : std::uint8_t { steps, tolerance, stalled, diverged };

/// RMS errors along the way: at every step at first, and then more thinly.
struct History {
    std::vector<double> steps;
    std::vector<double> errors;
    /// Empty unless the plan follows the test error.
    std::vector<double> test_errors;
};

/// The weights at a step depend on the plan alone, never on how the run was cut into calls.
class Training {
public:
    explicit Training(Plan plan);

    /// Goes on until that many steps are done in all, or the run stops, and measures the network.
    /// The job must be finished before the next is begun.
    Job<void> run_to(std::size_t last);

    /// The gradient of the mean squared error at the current network, shaped like a network.
    [[nodiscard]] Job<LayeredNetwork> gradient() const;
    /// The RMS error of the current network against f, at places that were not trained on.
    [[nodiscard]] Job<double> test_rmse() const;

    [[nodiscard]] const Plan& plan() const { return plan_; }
    /// After divergence, and always under Levenberg–Marquardt, this is the best network met.
    [[nodiscard]] const LayeredNetwork& network() const { return network_; }
    /// The same, in the form that the caller expects.
    [[nodiscard]] AnyNetwork result() const;
    /// Until a large descent stops, this is what its last step saw, in single precision.
    [[nodiscard]] double rmse() const { return rmse_; }
    [[nodiscard]] std::size_t steps() const { return steps_; }
    /// The plan's steps, or as many as its budget allows at the pace so far.
    [[nodiscard]] std::size_t most_steps() const;
    [[nodiscard]] std::optional<Stop> stopped() const { return stopped_; }
    [[nodiscard]] const History& history() const { return history_; }

private:
    Job<void> descent_step();
    Job<void> marquardt_step();
    Job<void> step();
    Job<void> review();
    [[nodiscard]] bool in_batches() const {
        return backpropagation_ && backpropagation_->in_batches();
    }
    Job<void> measure();
    Job<void> record();
    void watch();

    Plan plan_;
    std::optional<Backpropagation> backpropagation_;
    std::optional<Backpropagation> on_test_;
    Adam adam_;
    std::optional<Solver> solver_;

    LayeredNetwork network_;
    LayeredNetwork gradient_;
    LayeredNetwork best_;
    double work_ = 0; // of all the steps so far
    double rmse_ = 0;
    double best_rmse_ = 0;
    double diverged_rmse_ = 0;
    std::size_t steps_ = 0;
    std::optional<std::size_t> measured_step_; // the step that `rmse_` belongs to
    std::size_t next_record_ = 0;
    std::size_t next_check_ = 0; // of the tolerance
    std::optional<Stop> stopped_;
    History history_;
};

} // namespace uat
