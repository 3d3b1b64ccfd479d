// One hidden layer on one input, laid out so that most columns are zero on any one block of rows.
//
// Sigmoids are turned to rise and put in order, and then N = Σ levelₖ·(σₖ − σₖ₊₁) with σ₀ = 1: each
// difference is a bump that vanishes away from its two neurons. A wide network so costs
// rows × band², not rows × neurons². A ReLU is zero on one side by itself. Other activations fill
// every column.
#include "train/activate_all.hpp"
#include "train/layout.hpp"

#include <algorithm>
#include <cmath>

namespace uat {
namespace {

using Column = LeastSquares::Column;
constexpr std::size_t block_rows = LeastSquares::block_rows;

/// A neuron moves by z → z + shift + stretch·pace·(x − pivot), where both are of a natural size.
struct Neuron {
    std::size_t index = 0;
    double turn = 0; // z was multiplied by this: a sigmoid rises, and a ReLU's weight is about 1
    double weight = 0;
    double bias = 0;
    double output = 0;
    double pivot = 0;
    double pace = 0;
};

/// Column 0 is the constant. Each neuron then has its moves, if any, followed by its output.
class BandedLayout final : public Layout {
public:
    BandedLayout(const LayeredNetwork& network, Damping damping, double negligible);

    std::size_t fill(const SampleBlock& block, LeastSquares& problem) override;
    double apply(std::span<const double> solution, LayeredNetwork& network) const override;

private:
    /// A neuron's value on a block, if it is constant there.
    [[nodiscard]] std::optional<double> settled(const Neuron& neuron, const Column& x) const;
    /// A sigmoid or a tanh is turn·σ(turn·z) plus this, by tanh z = 2σ(2z) − 1 and σ(z) = 1 −
    /// σ(−z).
    [[nodiscard]] double offset(const Neuron& neuron) const {
        return bumps_ ? 1 - std::max(neuron.turn, 0.0) : 0;
    }

    const ActivationRow* row_;
    bool bumps_;         // whether the columns are differences of sigmoids
    bool zero_on_left_;  // whether σ(z) = 0 for z < 0
    std::size_t stride_; // the columns of each neuron
    double saturation_;
    std::vector<Neuron> neurons_;
};

BandedLayout::BandedLayout(const LayeredNetwork& network, Damping damping, double negligible)
    : row_(&row_of(network.layers[0].activation)), bumps_(row_->sigmoid_gain != 0),
      zero_on_left_(row_->lines != nullptr && row_->lines(default_slope).left == 0), stride_(1),
      saturation_(-std::log(negligible)) {
    // With two lines through zero, σ(kz) = k·σ(z) for k > 0, so the output weight does the
    // stretching.
    const bool straight = row_->lines != nullptr;
    if (damping.hidden > 0) {
        stride_ = straight ? 2 : 3;
    }
    const Layer& hidden = network.layers[0];
    double level = network.layers[1].biases[0];
    neurons_.reserve(hidden.size());
    for (std::size_t j = 0; j < hidden.size(); ++j) {
        const double w = hidden.weights[j];
        const double b = hidden.biases[j];
        const double size = straight ? std::max({std::abs(w), std::abs(b), 1e-300}) : 1;
        const double turn = bumps_ ? std::copysign(row_->sigmoid_gain, w) : 1 / size;
        const double output = network.layers[1].weights[j];
        neurons_.push_back({.index = j,
                            .turn = turn,
                            .weight = w * turn,
                            .bias = b * turn,
                            .output = bumps_ ? output * turn : output / turn,
                            .pivot = w == 0 ? 0 : std::clamp(-b / w, -1.0, 1.0),
                            .pace = std::max(1.0, std::abs(bumps_ ? w * turn : w))});
        level += output * offset(neurons_.back());
    }
    std::ranges::stable_sort(neurons_, {}, &Neuron::pivot);
    if (bumps_) {
        row_ = &row_of(Activation::sigmoid);
    }
    unknowns.assign(1 + stride_ * neurons_.size(), {damping.hidden, 0});
    unknowns[0] = {damping.output, level};
    for (std::size_t j = 0; j < neurons_.size(); ++j) {
        level = (bumps_ ? level : 0) + neurons_[j].output;
        unknowns[stride_ * (j + 1)] = {damping.output, level};
    }
}

std::optional<double> BandedLayout::settled(const Neuron& neuron, const Column& x) const {
    const double left = neuron.weight * x.front() + neuron.bias;
    const double right = neuron.weight * x.back() + neuron.bias;
    if (bumps_ && left > saturation_) {
        return 1;
    }
    if (bumps_ ? right < -saturation_ : zero_on_left_ && std::max(left, right) < 0) {
        return 0;
    }
    return std::nullopt;
}

std::size_t BandedLayout::fill(const SampleBlock& block, LeastSquares& problem) {
    const Column& x = block.inputs[0];
    const Column& weights = block.weights;
    Column residuals{};
    std::ranges::transform(block.heights, weights, residuals.begin(), std::multiplies());
    // The column of the output before neuron j waits for that neuron's values.
    std::array<Column, 2> buffers{};
    const Column* before = &buffers[1];
    buffers[1].fill(1);
    std::optional<double> settled_before = 1;
    const Column zeros{};
    std::size_t work = neurons_.size() / 4;
    for (std::size_t j = 0; j <= neurons_.size(); ++j) {
        const bool past = j == neurons_.size();
        const std::optional<double> constant = past ? 0 : settled(neurons_[j], x);
        if (constant && settled_before == constant) {
            continue;
        }
        Column& values = buffers[before == buffers.data() ? 1 : 0];
        Column slopes; // NOLINT(*-member-init): written before it is read
        if (constant) {
            values.fill(*constant);
        } else {
            const double weight = neurons_[j].weight;
            const double bias = neurons_[j].bias;
            std::ranges::transform(x, values.begin(),
                                   [=](double at) { return weight * at + bias; });
            activate_all(*row_, default_slope, values, slopes);
            work += activation_work(*row_, block_rows) + 2 * stride_;
        }
        if (bumps_ || settled_before != 0) {
            Column& column = problem.column(stride_ * j);
            const Column& after = bumps_ ? values : zeros;
            const double start = unknowns[stride_ * j].start;
            for (std::size_t i = 0; i < block_rows; i += Batch::size) {
                const Batch entry = (load((*before)[i]) - load(after[i])) * load(weights[i]);
                entry.store_unaligned(&column[i]);
                (load(residuals[i]) - start * entry).store_unaligned(&residuals[i]);
            }
        }
        if (!constant && stride_ > 1) {
            const Neuron neuron = neurons_[j];
            Column& shift = problem.column(stride_ * j + 1);
            Column& stretch = stride_ > 2 ? problem.column(stride_ * j + 2) : slopes;
            for (std::size_t i = 0; i < block_rows; i += Batch::size) {
                const Batch entry = neuron.output * load(slopes[i]) * load(weights[i]);
                entry.store_unaligned(&shift[i]);
                (entry * neuron.pace * (load(x[i]) - neuron.pivot)).store_unaligned(&stretch[i]);
            }
        }
        before = &values;
        settled_before = constant;
    }
    problem.right_side() = residuals;
    return work;
}

double BandedLayout::apply(std::span<const double> solution, LayeredNetwork& network) const {
    Layer& hidden = network.layers[0];
    Layer& sum = network.layers[1];
    sum.biases[0] = solution[0];
    double priced = solution[0] * solution[0];
    for (std::size_t j = 0; j < neurons_.size(); ++j) {
        const Neuron& neuron = neurons_[j];
        const std::span<const double> own = solution.subspan(stride_ * j);
        const double shift = stride_ > 1 ? own[1] : 0;
        const double stretch = stride_ > 2 ? own[2] * neuron.pace : 0;
        const double output =
            bumps_ ? (own[stride_] - own[0]) / neuron.turn : own[stride_] * neuron.turn;
        hidden.weights[neuron.index] += stretch / neuron.turn;
        hidden.biases[neuron.index] += (shift - stretch * neuron.pivot) / neuron.turn;
        sum.weights[neuron.index] = output;
        sum.biases[0] -= output * offset(neuron);
        priced += own[stride_] * own[stride_];
    }
    return priced;
}

} // namespace

std::unique_ptr<Layout> banded_layout(const LayeredNetwork& network, Damping damping,
                                      double negligible) {
    return std::make_unique<BandedLayout>(network, damping, negligible);
}

} // namespace uat
