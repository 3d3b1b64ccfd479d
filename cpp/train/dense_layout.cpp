// Any network, with a column for each bias and then for each of that neuron's weights.
#include "train/activate_all.hpp"
#include "train/layout.hpp"
#include "train/pass.hpp"
#include "train/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace uat {
namespace {

using Column = LeastSquares::Column;
constexpr std::size_t block_rows = LeastSquares::block_rows;
static_assert(block_rows <= block_samples && block_rows % sample_group == 0);

class DenseLayout final : public Layout {
public:
    DenseLayout(const LayeredNetwork& network, Damping damping);

    std::size_t fill(const SampleBlock& block, LeastSquares& problem) override;
    double apply(std::span<const double> solution, LayeredNetwork& network) const override;

private:
    const LayeredNetwork* network_;
    Pass<double> pass_;
    std::size_t sum_;   // the layer that is a plain sum, or one past the last
    std::size_t first_; // the first layer that has columns
    std::size_t work_ = 0;
};

DenseLayout::DenseLayout(const LayeredNetwork& network, Damping damping)
    : network_(&network), pass_(network),
      sum_(network.layers.size() - (ends_in_sum(network) ? 1 : 0)),
      first_(damping.hidden > 0 ? 0 : sum_) {
    pass_.load(network);
    for (std::size_t l = first_; l < sum_; ++l) {
        const Layer& layer = network.layers[l];
        for (std::size_t j = 0; j < layer.size(); ++j) {
            // A steep neuron must change its weights by more to turn by as much.
            const auto own = std::span(layer.weights).subspan(j * layer.reads(), layer.reads());
            const double squares = std::inner_product(own.begin(), own.end(), own.begin(), 1.0);
            unknowns.insert(unknowns.end(), own.size() + 1, {damping.hidden / std::sqrt(squares)});
        }
    }
    if (ends_in_sum(network)) {
        unknowns.push_back({damping.output, network.layers.back().biases[0]});
        for (const double weight : network.layers.back().weights) {
            unknowns.push_back({damping.output, weight});
        }
    }
    work_ = unknowns.size() + static_cast<std::size_t>(dense_weights(network) / 2);
    for (const Layer& layer : network.layers) {
        work_ += layer.size() * (activation_work(row_of(layer.activation), block_rows) + 2);
    }
}

// With a pull of 1 on the output, each δ is the output's derivative by that neuron's z.
std::size_t DenseLayout::fill(const SampleBlock& block, LeastSquares& problem) {
    for (std::size_t input = 0; input < network_->inputs; ++input) {
        std::ranges::copy(block.inputs[input], pass_.input(input));
    }
    const double* const outputs = pass_.forward(block_rows);
    for (std::size_t i = 0; i < block_rows; ++i) {
        problem.right_side()[i] = block.weights[i] * (block.heights[i] - outputs[i]);
    }
    if (first_ < sum_) {
        std::ranges::copy(block.weights, pass_.pull());
        pass_.backward(block_rows);
    }
    std::size_t column = 0;
    for (std::size_t l = first_; l < network_->layers.size(); ++l) {
        const Layer& layer = network_->layers[l];
        for (std::size_t j = 0; j < layer.size(); ++j) {
            const double* const delta = l == sum_ ? block.weights.data() : pass_.deltas(l)[j];
            std::copy_n(delta, block_rows, problem.column(column++).begin());
            for (std::size_t k = 0; k < layer.reads(); ++k) {
                const double* const read = pass_.read_by(l)[source_of(layer, j, k)];
                Column& products = problem.column(column++);
                for (std::size_t i = 0; i < block_rows; i += Batch::size) {
                    (load(delta[i]) * load(read[i])).store_unaligned(&products[i]);
                }
            }
        }
    }
    return work_;
}

double DenseLayout::apply(std::span<const double> solution, LayeredNetwork& network) const {
    auto next = solution.begin();
    double priced = 0;
    for (std::size_t l = first_; l < network.layers.size(); ++l) {
        Layer& layer = network.layers[l];
        const auto set = [&](double& weight) {
            weight = (l == sum_ ? 0 : weight) + *next++;
            priced += l == sum_ ? weight * weight : 0;
        };
        for (std::size_t j = 0; j < layer.size(); ++j) {
            set(layer.biases[j]);
            for (std::size_t k = 0; k < layer.reads(); ++k) {
                set(layer.weights[j * layer.reads() + k]);
            }
        }
    }
    return priced;
}

} // namespace

std::unique_ptr<Layout> dense_layout(const LayeredNetwork& network, Damping damping) {
    return std::make_unique<DenseLayout>(network, damping);
}

} // namespace uat
