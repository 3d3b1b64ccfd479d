// The mean squared error of a network and its gradient, by backpropagation.
#pragma once

#include "network/layered.hpp"
#include "numeric/job.hpp"
#include "train/kernel.hpp"
#include "train/samples.hpp"

#include <memory>

namespace uat {

/// Works inside the samples' unit frame, and in single precision wherever that can hold the
/// network.
class Backpropagation {
public:
    /// For networks of this shape. Once runs take more than `most_work`, and if the samples
    /// are many, each later run sees only the next batch of them.
    Backpropagation(const Samples& samples, const LayeredNetwork& network,
                    double most_work = infinity);

    /// Gives the RMS error. If there is a `gradient`, of the network's shape, each derivative is
    /// written where it keeps that weight.
    Job<double> run(const LayeredNetwork& network, LayeredNetwork* gradient);

    /// Whether the last run saw a batch.
    [[nodiscard]] bool in_batches() const { return batch_.size() > 0; }

private:
    void take_batch();
    void normalise_output();
    void leave_frame(LayeredNetwork& gradient, std::size_t samples) const;

    UnitFrame frame_;
    Samples unit_samples_;
    Samples batch_;
    std::size_t next_sample_ = 0;
    double most_work_;
    int slow_runs_ = 0; // in a row
    LayeredNetwork unit_;
    // The output weights are divided by `output_scale_`, and the residuals by `residual_scale_`, so
    // that no number in a kernel is large or tiny only because of the scale of the target.
    double output_scale_ = 1;
    double residual_scale_ = 1;
    Residual residual_;
    std::unique_ptr<GradientKernel> fast_;
    std::unique_ptr<GradientKernel> exact_;
};

} // namespace uat
