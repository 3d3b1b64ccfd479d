// Backpropagation through any layers, a block of samples at a time.
#include "train/kernel.hpp"
#include "train/pass.hpp"
#include "train/shape.hpp"

#include <algorithm>

namespace uat {
namespace {

/// With a weight this large, single precision rounds z by a sixteenth or more.
constexpr double largest_single_weight = 0x1p20;

template <class Real>
class LayersKernel final : public GradientKernel {
public:
    explicit LayersKernel(const LayeredNetwork& network)
        : GradientKernel(std::is_same_v<Real, float> ? largest_single_weight : infinity),
          pass_(network),
          work_((dense_weights(network) + 8 * static_cast<double>(network.neurons())) /
                (320.0 / sizeof(Real))) {}

    Job<double> run(const Samples& samples, const LayeredNetwork& network, Residual residual,
                    LayeredNetwork* gradient) override {
        pass_.load(network);
        double squares = 0;
        for (std::size_t first = 0; first < samples.size(); first += block_samples) {
            const std::size_t count = std::min(block_samples, samples.size() - first);
            squares += forward(samples, first, count, residual);
            if (gradient != nullptr) {
                pass_.backward(in_whole_groups(count));
                pass_.accumulate(in_whole_groups(count));
            }
            co_await Work(work_ * static_cast<double>(count + 8));
        }
        if (gradient != nullptr) {
            pass_.store(*gradient);
        }
        co_return squares;
    }

private:
    /// Gives the block's sum of squares. Its last group is filled with samples that pull on
    /// nothing.
    double forward(const Samples& samples, std::size_t first, std::size_t count,
                   Residual residual) {
        const std::size_t filled = in_whole_groups(count);
        for (std::size_t input = 0; input < pass_.read_by(0).lines(); ++input) {
            const double* const places = &samples.input(input)[first];
            Real* const line = pass_.input(input);
            std::transform(places, places + count, line,
                           [](double x) { return static_cast<Real>(x); });
            std::fill(line + count, line + filled, line[0]);
        }
        const Real* const outputs = pass_.forward(filled);
        Real* const pull = pass_.pull();
        double squares = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const double r = residual.at(outputs[i], samples.y[first + i]);
            squares += r * r;
            pull[i] = static_cast<Real>(r);
        }
        std::fill(pull + count, pull + filled, 0);
        return squares;
    }

    Pass<Real> pass_;
    double work_; // for each sample
};

} // namespace

template <class Real>
std::unique_ptr<GradientKernel> layers_kernel(const LayeredNetwork& network) {
    return std::make_unique<LayersKernel<Real>>(network);
}

template std::unique_ptr<GradientKernel> layers_kernel<float>(const LayeredNetwork&);
template std::unique_ptr<GradientKernel> layers_kernel<double>(const LayeredNetwork&);

} // namespace uat
