// Levenberg–Marquardt with the output layer projected out (G. Golub and V. Pereyra, 1973).
//
// Each step solves the linearised problem for a damped move of the neurons, and then solves the
// output layer afresh for the moved neurons. The move, or a part of it, is kept if the loss fell.
// If not, the damping rises, which shortens the move and turns it towards the gradient.
#pragma once

#include "network/layered.hpp"
#include "numeric/job.hpp"
#include "train/layout.hpp"
#include "train/samples.hpp"

#include <cstddef>

namespace uat {

/// A step is idle if it lowers the loss by less than this share.
inline constexpr double least_gain = 1e-5;

/// Works in the unit frame, on any network. `rounding` is from `UnitFrame::rounding`.
class Marquardt {
public:
    explicit Marquardt(double rounding) : rounding_(rounding) {}

    /// Solves the output layer of `network`, and makes that the state. The damping and the price of
    /// output weights carry over from the last state, so a like problem is quicker.
    Job<void> start(const Samples& samples, LayeredNetwork network);
    /// Moves the neurons, on the samples of the last start. False when that no longer helps.
    Job<bool> step(const Samples& samples);

    /// The next start owes nothing to the last state, but expects about this error.
    void expect(double rmse) {
        rmse_ = rmse;
        damping_ = 0;
    }

    [[nodiscard]] const LayeredNetwork& network() const { return current_.network; }
    /// Right after a start: a matrix M with a row for each output weight, such that adding M·u to
    /// those raises the loss in proportion to ‖u‖².
    [[nodiscard]] std::vector<std::vector<double>> slack() const;
    /// With the samples' weights.
    [[nodiscard]] double rmse() const { return rmse_; }

private:
    /// The loss is the mean squared residual, plus the price of the output weights.
    struct Solution {
        LayeredNetwork network;
        double loss = 0;
        double outputs = 0; // the sum of squares that is priced
    };

    /// The best network by the linear model around this one. The network is linear in its output
    /// layer, so without `damping`, when the neurons stay fixed, the answer is exact.
    Job<Solution> solve(const Samples& samples, LayeredNetwork network, double damping);
    void adopt(Solution solution);
    [[nodiscard]] double price() const;

    double rounding_;
    std::unique_ptr<Layout> layout_; // of the last problem
    LeastSquares problem_;
    Solution current_;
    double total_weight_ = 1; // the sum of the squared weights of the samples
    double rmse_ = 0;
    double damping_ = 0;
    int idle_steps_ = 0;
};

} // namespace uat
