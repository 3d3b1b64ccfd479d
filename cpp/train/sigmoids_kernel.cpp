// One hidden layer of sigmoids or tanh, in single precision.
//
// With r the residual and z = w·x + b, summed over the samples:
//   ∂/∂c = r     ∂/∂a = r·σ(z)     ∂/∂b = r·a·σ′(z)     ∂/∂w = r·a·σ′(z)·x
//
// A sigmoid that is not steep is a polynomial of low degree, to single precision. If every neuron
// is, each is computed only at as many Chebyshev nodes as it needs. The samples then act on the
// nodes through that polynomial, and the same four sums run over the nodes.
#include "network/float_kernels.hpp"
#include "train/kernel.hpp"
#include "train/polynomial_error.hpp"
#include "train/sigmoid_group.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace uat {
namespace {

using floats::Floats;
constexpr std::size_t block_samples = 256;
constexpr std::size_t levels = Nodes::counts.size();

/// The steepest sigmoid that each set of nodes follows to 8e-7. σ(wx + b) has poles at a distance
/// of π/|w| from the real line, so n nodes leave an error of about (8/π)·exp(−n·asinh(π/|w|)).
std::array<double, levels> steepest_weights() {
    std::array<double, levels> weights{};
    for (std::size_t level = 0; level < levels; ++level) {
        weights[level] =
            std::numbers::pi / std::sinh(15.0 / static_cast<double>(Nodes::counts[level]));
    }
    return weights;
}

/// With zeros after them, to fill the last batch.
Aligned<float> as_floats(std::span<const double> numbers) {
    Aligned<float> floats(numbers.size() + Floats::size);
    std::ranges::transform(numbers, floats.begin(), [](double x) { return static_cast<float>(x); });
    return floats;
}

class SigmoidsKernel final : public GradientKernel {
public:
    SigmoidsKernel() : GradientKernel(1e30) {} // the floats end soon after

    Job<double> run(const Samples& samples, const LayeredNetwork& network, Residual residual,
                    LayeredNetwork* gradient) override {
        // From here on the neurons are sigmoids, by σ(z) = k·sigmoid(kz) − (k − 1).
        const double gain = row_of(network.layers[0].activation).sigmoid_gain;
        for (const double output : network.layers[1].weights) {
            residual.offset -= residual.gain * (gain - 1) * output;
        }
        residual.gain *= gain;
        const std::size_t terms = sort_neurons(network, gain, samples.size());
        if (terms > polynomial_.most_terms()) {
            co_await polynomial_.prepare(samples, std::min(Nodes::counts.back(), terms + 32));
        }
        double squares = 0;
        residual_sum_ = 0;
        if (terms > 0) {
            squares = at_nodes(terms, residual, gradient != nullptr);
            co_await Work((network.neurons() + terms / 4) * terms / 12 + 50);
        }
        for (std::size_t first = 0; terms == 0 && first < samples.size(); first += block_samples) {
            const std::size_t count = std::min(block_samples, samples.size() - first);
            squares += at_samples(samples, first, count, residual, gradient != nullptr);
            co_await Work((network.neurons() + 4) * (count + 32) / 12);
        }
        if (gradient != nullptr) {
            store(network, gain, *gradient);
        }
        co_return squares;
    }

private:
    /// Puts each neuron in the group of its nodes, and gives the most nodes of any. If the samples
    /// themselves are less work, puts them all in the last group, and gives zero.
    std::size_t sort_neurons(const LayeredNetwork& network, double gain, std::size_t samples) {
        static const std::array<double, levels> steepest = steepest_weights();
        const Layer& hidden = network.layers[0];
        for (SigmoidGroup& group : groups_) {
            group.neurons.clear();
        }
        for (std::size_t j = 0; j < hidden.size(); ++j) {
            const double weight = gain * hidden.weights[j];
            std::size_t level = 0;
            for (const double limit : steepest) {
                level += std::abs(weight) > limit ? 1 : 0;
            }
            groups_[level].neurons.push_back(
                {.index = j,
                 .weight = static_cast<float>(weight),
                 .bias = static_cast<float>(gain * hidden.biases[j]),
                 .output = static_cast<float>(network.layers[1].weights[j])});
        }
        // Work is counted in sigmoids. One takes as long as the two transforms take for 16 entries
        // of their matrix, or as the error takes for 8 of its own.
        std::size_t work = 0;
        std::size_t terms = 0;
        for (std::size_t level = levels, above = levels; level-- > 0;) {
            const std::size_t neurons = groups_[level].neurons.size();
            const std::size_t nodes = Nodes::counts[level];
            const std::size_t alone = neurons * nodes + nodes * nodes / 16 + 100;
            if (terms > 0 && neurons * Nodes::counts[above] <= alone) {
                work += neurons * Nodes::counts[above];
                groups_[above].take_from(groups_[level]);
            } else if (neurons > 0) {
                work += alone;
                terms = std::max(terms, nodes);
                above = level;
            }
        }
        if (groups_.back().neurons.empty() && work + terms * terms / 8 < hidden.size() * samples) {
            return terms;
        }
        for (SigmoidGroup& group : std::span(groups_).first(levels)) {
            groups_.back().take_from(group);
        }
        return 0;
    }

    double at_nodes(std::size_t terms, Residual residual, bool backward) {
        coefficients_.assign(terms, 0);
        for (std::size_t level = 0; level < levels; ++level) {
            if (!groups_[level].neurons.empty()) {
                const Nodes& nodes = Nodes::at(level);
                line_.assign(nodes.places().size(), 0);
                groups_[level].add_outputs(nodes.places(), line_.data());
                nodes.add_coefficients(line_, coefficients_);
            }
        }
        for (double& coefficient : coefficients_) {
            coefficient *= residual.gain;
        }
        coefficients_[0] += residual.offset;
        pulls_.resize(terms);
        const double squares = polynomial_.squares(coefficients_, residual.shrink, pulls_);
        residual_sum_ = pulls_[0];
        for (std::size_t level = 0; backward && level < levels; ++level) {
            if (!groups_[level].neurons.empty()) {
                const Nodes& nodes = Nodes::at(level);
                line_.resize(nodes.places().size());
                nodes.pull_back(pulls_, line_);
                groups_[level].add_pulls(nodes.places(), line_.data());
            }
        }
        return squares;
    }

    double at_samples(const Samples& samples, std::size_t first, std::size_t count,
                      Residual residual, bool backward) {
        const std::size_t filled = (count + Floats::size - 1) / Floats::size * Floats::size;
        if (xs_.empty()) {
            xs_ = as_floats(samples.x);
            ys_ = as_floats(samples.y);
        }
        const std::span<const float> xs(&xs_[first], filled);
        line_.assign(filled, 0);
        float* const line = line_.data();
        groups_.back().add_outputs(xs, line);
        const auto gain = static_cast<float>(residual.gain);
        const auto offset = static_cast<float>(residual.offset);
        const auto shrink = static_cast<float>(residual.shrink);
        for (std::size_t i = 0; i < filled; i += Floats::size) {
            const Floats level = offset - shrink * Floats::load_unaligned(&ys_[first + i]);
            (gain * Floats::load_unaligned(line + i) + level).store_unaligned(line + i);
        }
        std::fill(line + count, line + filled, 0);
        Floats squares = 0;
        Floats sum = 0;
        for (std::size_t i = 0; i < filled; i += Floats::size) {
            const Floats r = Floats::load_unaligned(line + i);
            squares += r * r;
            sum += r;
        }
        residual_sum_ += xsimd::reduce_add(sum);
        if (backward) {
            groups_.back().add_pulls(xs, line);
        }
        return xsimd::reduce_add(squares);
    }

    void store(const LayeredNetwork& network, double gain, LayeredNetwork& gradient) const {
        gradient.layers[1].biases[0] = residual_sum_;
        for (const SigmoidGroup& group : groups_) {
            for (const SigmoidGroup::Neuron& neuron : group.neurons) {
                const std::size_t j = neuron.index;
                const double inner = gain * gain * network.layers[1].weights[j];
                gradient.layers[1].weights[j] = gain * neuron.by_value - (gain - 1) * residual_sum_;
                gradient.layers[0].biases[j] = inner * neuron.by_slope;
                gradient.layers[0].weights[j] = inner * neuron.by_slope_x;
            }
        }
    }

    std::array<SigmoidGroup, levels + 1>
        groups_; // one for each set of nodes, and one for the samples
    PolynomialError polynomial_;
    std::vector<double> coefficients_;
    std::vector<double> pulls_;
    Aligned<float> xs_;
    Aligned<float> ys_;
    Aligned<float> line_; // the outputs at some places, and then the pulls on them
    double residual_sum_ = 0;
};

} // namespace

std::unique_ptr<GradientKernel> sigmoids_kernel() { return std::make_unique<SigmoidsKernel>(); }

} // namespace uat
