// Levenberg–Marquardt for a training run: it keeps the best network, as measured on all samples.
#pragma once

#include "network/layered.hpp"
#include "numeric/job.hpp"
#include "train/marquardt.hpp"
#include "train/samples.hpp"

#include <cstddef>
#include <vector>

namespace uat {

/// The first step solves the output layer alone, which on a smooth target is often all it takes.
///
/// A step costs by the sample. So where one input has many, the steps see only the means of groups
/// of them, and are measured on all now and then. When that stops helping the groups get smaller,
/// unless only noise is left or the last such change gained little.
///
/// Every call takes the same samples.
class Solver {
public:
    Solver(const Samples& samples, const LayeredNetwork& start, double rmse);

    /// False once the run has stalled.
    Job<bool> step(const Samples& samples);
    /// Takes the last step into account, if that was left for later.
    Job<void> measure(const Samples& samples);

    [[nodiscard]] const LayeredNetwork& network() const { return best_; }
    [[nodiscard]] double rmse() const { return best_rmse_; }

private:
    Job<void> start_from_best(const Samples& samples);
    Job<void> look_at_means(const Samples& samples, LayeredNetwork network);

    UnitFrame frame_;
    Marquardt marquardt_;
    LayeredNetwork best_;
    double best_rmse_;

    std::size_t groups_;            // how many are wanted
    std::vector<std::size_t> ends_; // of the groups; empty if the steps see every sample
    Samples seen_;                  // in the unit frame
    std::vector<double> errors_;    // at all samples, of the network that was measured last
    double rmse_before_groups_ = infinity;

    bool measured_ = true;
    double unmeasured_work_ = 0; // of the steps since
    double estimate_when_measured_ = 0;
    int idle_measurements_ = 0;
};

} // namespace uat
