#include "train/gradient.hpp"

#include "train/residuals.hpp"
#include "train/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace uat {
namespace {

constexpr std::size_t batch_samples = 1024;

std::unique_ptr<GradientKernel> fastest_kernel(const LayeredNetwork& network) {
    if (!is_simple(network)) {
        return layers_kernel<float>(network);
    }
    return lines_of(network.layers[0].activation) ? pieces_kernel() : sigmoids_kernel();
}

} // namespace

Backpropagation::Backpropagation(const Samples& samples, const LayeredNetwork& network,
                                 double most_work)
    : frame_(samples, network), unit_samples_(frame_.to_unit(samples)), most_work_(most_work),
      fast_(fastest_kernel(network)) {}

// Strides of the golden section spread every batch evenly. They share no factor with the number of
// samples, so each sample has its turn before any has a second.
void Backpropagation::take_batch() {
    const std::size_t count = unit_samples_.size();
    auto stride = static_cast<std::size_t>(static_cast<double>(count) / std::numbers::phi);
    while (std::gcd(stride, count) > 1) {
        ++stride;
    }
    if (!in_batches()) {
        fast_ = layers_kernel<float>(unit_); // the others need the same samples at every run
    }
    for (const auto list : {&Samples::x, &Samples::x2, &Samples::y}) {
        const std::vector<double>& all = unit_samples_.*list;
        (batch_.*list).resize(std::min(batch_samples, all.size()));
        std::size_t next = next_sample_;
        for (double& value : batch_.*list) {
            value = all[next];
            next += next + stride < count ? stride : stride - count;
        }
    }
    next_sample_ =
        static_cast<std::size_t>((next_sample_ + std::uint64_t{stride} * batch_samples) % count);
}

void Backpropagation::normalise_output() {
    if (!ends_in_sum(unit_)) {
        return;
    }
    Layer& last = unit_.layers.back();
    const double largest = largest_size(last.weights);
    output_scale_ = largest > 0 ? largest : 1;
    residual_scale_ = std::max({1.0, output_scale_, std::abs(last.biases[0])});
    residual_ = {.gain = output_scale_ / residual_scale_,
                 .offset = last.biases[0] / residual_scale_,
                 .shrink = 1 / residual_scale_};
    last.biases[0] = 0;
    for (double& weight : last.weights) {
        weight /= output_scale_;
    }
}

// The chain rule, back through the scale of the output and out of the unit frame.
void Backpropagation::leave_frame(LayeredNetwork& gradient, std::size_t samples) const {
    const double mean = 2 * residual_scale_ * frame_.y.radius / static_cast<double>(samples);
    for (Layer& layer : gradient.layers) {
        const bool is_sum = &layer == &gradient.layers.back() && ends_in_sum(unit_);
        const double factor = is_sum ? mean : mean * (output_scale_ * frame_.y.radius);
        for (std::vector<double>* sums : {&layer.weights, &layer.biases}) {
            for (double& sum : *sums) {
                sum *= factor;
            }
        }
    }
    each_input_weight(gradient, [this](std::size_t i, double& by_weight, double by_bias) {
        by_weight = frame_.input(i).centre * by_bias + frame_.input(i).radius * by_weight;
    });
}

Job<double> Backpropagation::run(const LayeredNetwork& network, LayeredNetwork* gradient) {
    unit_ = network;
    unit_ = frame_.to_unit(std::move(unit_));
    normalise_output();
    const double before = co_await WorkSoFar{};
    // A single slow run may have prepared for quick ones.
    if (in_batches() || (slow_runs_ > 1 && unit_samples_.size() >= 2 * batch_samples)) {
        take_batch();
    }
    const Samples& samples = in_batches() ? batch_ : unit_samples_;
    double squares = not_a_number;
    if (is_within(unit_, fast_->largest_weight)) {
        squares = co_await fast_->run(samples, unit_, residual_, gradient);
    }
    // Modest weights can still overflow on the way through many layers.
    if (!std::isfinite(squares) || (gradient != nullptr && !is_finite(*gradient))) {
        if (!exact_) {
            exact_ = layers_kernel<double>(unit_);
        }
        squares = co_await exact_->run(samples, unit_, residual_, gradient);
    }
    const double work = co_await WorkSoFar{} - before;
    slow_runs_ = work > most_work_ ? slow_runs_ + 1 : 0;
    if (gradient != nullptr) {
        leave_frame(*gradient, samples.size());
    }
    const double mean_square = squares / static_cast<double>(samples.size());
    co_return frame_.y.radius*(residual_scale_ * std::sqrt(mean_square));
}

} // namespace uat
