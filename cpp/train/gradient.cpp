#include "train/gradient.hpp"

#include <xsimd/xsimd.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace uat {
namespace {

using Floats = xsimd::batch<float>;
using Integers = xsimd::batch<std::int32_t>;
constexpr std::size_t lanes = Floats::size;
constexpr std::size_t block_rows = 256;

struct Sigmoid {
    /// Takes u = −z/ln 2, so that σ = 1/(1 + 2ᵘ).
    static constexpr double input_scale = -std::numbers::log2e;

    /// 2ᵘ = 2ⁿ·2ᶠ with n whole and |f| ≤ ½. The Padé form 2ᶠ ≈ (even + odd)/(even − odd) is good
    /// to 1e-8 there, and shares its division with the sigmoid's.
    static Floats value(Floats u) {
        constexpr float ln2 = std::numbers::ln2_v<float>;
        constexpr float rounder = 0x1.8p23F; // adding it leaves n in the lowest bits
        u = xsimd::min(xsimd::max(u, Floats(-60)), Floats(60));
        const Floats rounded = u + rounder;
        const Floats f = u - (rounded - rounder);
        const Floats square = f * f;
        const Floats even = square + 10 / (ln2 * ln2);
        const Floats odd = f * (square * (ln2 / 12) + 5 / ln2);
        const Integers exponent = xsimd::bitwise_cast<std::int32_t>(rounded) << 23;
        const Integers power = xsimd::bitwise_cast<std::int32_t>(even + odd) + exponent;
        return (even - odd) / (even - odd + xsimd::bitwise_cast<float>(power));
    }
    static Floats times_slope(Floats r, Floats value) { return r * value * (1 - value); }
};

struct Relu {
    static Floats value(Floats z) { return xsimd::max(z, Floats(0)); }
    static Floats times_slope(Floats r, Floats value) {
        return r & Floats(xsimd::bitwise_cast(value > 0));
    }
};

std::size_t whole_batches(std::size_t rows) { return (rows + lanes - 1) / lanes * lanes; }

} // namespace

Backpropagation::Backpropagation(const Samples& samples)
    : frame_(samples), rows_(samples.size()), x_(whole_batches(rows_)), y_(x_.size()) {
    for (std::size_t i = 0; i < rows_; ++i) {
        x_[i] = static_cast<float>(frame_.x.to_unit(samples.x[i]));
        y_[i] = static_cast<float>(frame_.y.to_unit(samples.y[i]));
    }
}

void Backpropagation::load(const Network& network) {
    unit_ = network;
    unit_ = frame_.to_unit(std::move(unit_));
    if (neurons_.size() != network.size()) {
        neurons_ = std::vector<Neuron>(network.size());
        activations_ = std::vector<float>(network.size() * block_rows);
    }
    const bool relu = network.activation == Activation::relu;
    largest_ = std::max(1.0, std::abs(unit_.output_bias));
    for (std::size_t j = 0; j < network.size(); ++j) {
        // relu(z) = s·relu(z/s), and a sigmoid as steep as 1e30 is a step whatever its scale.
        const double reach = std::abs(unit_.weights[j]) + std::abs(unit_.biases[j]);
        const double shrink = relu ? std::max(reach, 1e-300) : std::max(1.0, reach * 1e-30);
        const double scale = (relu ? 1 : Sigmoid::input_scale) / shrink;
        neurons_[j] = {.weight = static_cast<float>(unit_.weights[j] * scale),
                       .bias = static_cast<float>(unit_.biases[j] * scale),
                       .shrink = relu ? shrink : 1};
        unit_.output_weights[j] *= neurons_[j].shrink;
        largest_ = std::max(largest_, std::abs(unit_.output_weights[j]));
    }
    for (std::size_t j = 0; j < network.size(); ++j) {
        neurons_[j].output = static_cast<float>(unit_.output_weights[j] / largest_);
    }
    sum_residual_ = 0;
    sum_squares_ = 0;
}

template <class Unit>
void Backpropagation::pass(std::size_t first_row) {
    const std::size_t rows = std::min(block_rows, rows_ - first_row);
    const std::size_t padded = whole_batches(rows);
    const float* const x = &x_[first_row];
    std::array<float, block_rows> residuals; // NOLINT(*-member-init): set below
    const auto output_bias = static_cast<float>(unit_.output_bias / largest_);
    const auto y_scale = static_cast<float>(1 / largest_);
    for (std::size_t i = 0; i < padded; i += lanes) {
        const Floats y = Floats::load_unaligned(&y_[first_row + i]);
        (output_bias - y * y_scale).store_unaligned(&residuals[i]);
    }

    float* values = activations_.data();
    for (const Neuron& neuron : neurons_) {
        const Floats weight = neuron.weight;
        const Floats bias = neuron.bias;
        const Floats output = neuron.output;
        for (std::size_t i = 0; i < padded; i += lanes) {
            const Floats value = Unit::value(weight * Floats::load_unaligned(x + i) + bias);
            value.store_unaligned(values + i);
            (Floats::load_unaligned(&residuals[i]) + output * value).store_unaligned(&residuals[i]);
        }
        values += padded;
    }

    std::fill(residuals.begin() + rows, residuals.begin() + padded, 0.0F);
    Floats sum = 0;
    Floats squares = 0;
    for (std::size_t i = 0; i < padded; i += lanes) {
        const Floats r = Floats::load_unaligned(&residuals[i]);
        sum += r;
        squares += r * r;
    }
    sum_residual_ += xsimd::reduce_add(sum);
    sum_squares_ += xsimd::reduce_add(squares);

    values = activations_.data();
    for (Neuron& neuron : neurons_) {
        Floats by_value = 0;
        Floats by_slope = 0;
        Floats by_slope_x = 0;
        for (std::size_t i = 0; i < padded; i += lanes) {
            const Floats r = Floats::load_unaligned(&residuals[i]);
            const Floats value = Floats::load_unaligned(values + i);
            const Floats sloped = Unit::times_slope(r, value);
            by_value += r * value;
            by_slope += sloped;
            by_slope_x += sloped * Floats::load_unaligned(x + i);
        }
        neuron.sum_value += xsimd::reduce_add(by_value);
        neuron.sum_slope += xsimd::reduce_add(by_slope);
        neuron.sum_slope_x += xsimd::reduce_add(by_slope_x);
        values += padded;
    }
}

void Backpropagation::store(const Network& network, Network& gradient) const {
    // The chain rule, back out of the unit frame and of tanh z = 2σ(2z) − 1.
    const double gain = network.activation == Activation::tanh ? 2 : 1;
    const double mean = 2 * largest_ * frame_.y.radius / static_cast<double>(rows_);
    gradient.output_bias = mean * sum_residual_;
    for (std::size_t j = 0; j < network.size(); ++j) {
        const Neuron& neuron = neurons_[j];
        const double inner = mean * gain * gain * network.output_weights[j];
        gradient.output_weights[j] =
            mean * (gain * neuron.shrink * neuron.sum_value - (gain - 1) * sum_residual_);
        gradient.biases[j] = inner * neuron.sum_slope;
        gradient.weights[j] =
            inner * (frame_.x.centre * neuron.sum_slope + frame_.x.radius * neuron.sum_slope_x);
    }
}

Job<double> Backpropagation::run(const Network& network, Network& gradient) {
    load(network);
    for (std::size_t row = 0; row < rows_; row += block_rows) {
        if (network.activation == Activation::relu) {
            pass<Relu>(row);
        } else {
            pass<Sigmoid>(row);
        }
        co_await Work((network.size() + 4) * (std::min(block_rows, rows_ - row) + 32) / 16);
    }
    store(network, gradient);
    co_return std::sqrt(sum_squares_ / static_cast<double>(rows_)) * largest_* frame_.y.radius;
}

} // namespace uat
