#include "train/marquardt.hpp"

#include "train/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace uat {
namespace {

// Nearly equal neurons can shave the error with huge output weights that cancel. Those wreck later
// steps, proofs and single-precision copies, so weights of this length cost as much as the error.
constexpr double costly_outputs = 1000;

/// Down to this error, the normal equations lead as far as the QR.
constexpr double coarse_error = 3e-6;

/// A step tries this many moves, each more damped than the last, and halves each so many times.
constexpr int most_attempts = 8;
constexpr int most_halvings = 2;
/// So many idle steps in a row end the run.
constexpr int most_idle_steps = 8;

double square(double value) { return value * value; }

/// The better the linear model foretold the gain, the further it is trusted next time.
double damping_factor(double gain_over_foretold) {
    if (gain_over_foretold > 0.75) {
        return 0.35;
    }
    return gain_over_foretold > 0.25 ? 0.75 : 1.3;
}

void pull_halfway(LayeredNetwork& moved, const LayeredNetwork& from) {
    for (std::size_t l = 0; l < moved.layers.size(); ++l) {
        for (const auto list : {&Layer::weights, &Layer::biases}) {
            std::vector<double>& own = moved.layers[l].*list;
            std::ranges::transform(own, from.layers[l].*list, own.begin(),
                                   [](double a, double b) { return (a + b) / 2; });
        }
    }
}

void read_block(const Samples& samples, std::size_t first, SampleBlock& block) {
    const std::size_t rows = std::min(LeastSquares::block_rows, samples.size() - first);
    const auto read = [&](const std::vector<double>& list, LeastSquares::Column& column) {
        if (list.empty()) {
            column.fill(1);
        } else {
            std::fill(std::copy_n(&list[first], rows, column.begin()), column.end(),
                      list[first + rows - 1]);
        }
    };
    read(samples.x, block.inputs[0]);
    read(samples.x2, block.inputs[1]);
    read(samples.y, block.heights);
    read(samples.weights, block.weights);
    std::ranges::fill(std::span(block.weights).subspan(rows), 0);
}

} // namespace

double Marquardt::price() const { return std::max(rounding_, rmse_ / costly_outputs); }

Job<Marquardt::Solution> Marquardt::solve(const Samples& samples, LayeredNetwork network,
                                          double damping) {
    const double root = std::sqrt(total_weight_);
    const Damping prices{.output = root * price(), .hidden = root * damping};
    layout_ = has_flat_form(network) ? banded_layout(network, prices, price() / 20)
                                     : dense_layout(network, prices);
    problem_.reset(layout_->unknowns,
                   rmse_ > coarse_error ? Factoring::normal_equations : Factoring::householder);
    SampleBlock block{};
    for (std::size_t first = 0; first < samples.size(); first += LeastSquares::block_rows) {
        read_block(samples, first, block);
        const std::size_t filling = layout_->fill(block, problem_) + 20;
        co_await Work(filling);
        co_await problem_.absorb();
    }
    const std::vector<double> unknowns = co_await problem_.solve();
    co_await Work(3 * unknowns.size() + 100);
    const double outputs = layout_->apply(unknowns, network);
    const double loss = is_finite(network) ? problem_.minimum() / total_weight_ : infinity;
    co_return Solution{std::move(network), loss, outputs};
}

/// Takes a solution, and sets the price of the output weights by the error that is left.
void Marquardt::adopt(Solution solution) {
    const double mean_square = std::max(0.0, solution.loss - square(price()) * solution.outputs);
    rmse_ = std::sqrt(mean_square);
    current_ = std::move(solution);
    current_.loss = mean_square + square(price()) * current_.outputs;
}

Job<void> Marquardt::start(const Samples& samples, LayeredNetwork network) {
    const std::vector<double>& weights = samples.weights;
    total_weight_ = weights.empty()
                        ? static_cast<double>(samples.size())
                        : std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0);
    // The price follows from the error, so a start that was far off about that is made again.
    for (int pass = 0; pass < 4; ++pass) {
        const double paid = price();
        Solution solution = co_await solve(samples, network, 0);
        adopt(std::move(solution));
        const bool too_dear = paid > 30 * price();
        const bool too_cheap = paid < price() / 4 && current_.outputs > square(costly_outputs);
        if (!too_dear && !too_cheap) {
            break;
        }
    }
    const double natural = std::max(rounding_, rmse_);
    damping_ = damping_ == 0 ? natural : std::min(damping_, 3 * natural);
    idle_steps_ = 0;
}

std::vector<std::vector<double>> Marquardt::slack() const {
    const std::size_t count = layout_->unknowns.size();
    LayeredNetwork changed = network();
    const std::vector<double>& outputs = changed.layers.back().weights;
    std::vector<std::vector<double>> rows(outputs.size(), std::vector<double>(count));
    std::vector<double> unit;
    for (std::size_t k = 0; k < count; ++k) {
        unit.assign(k + 1, 0);
        unit[k] = 1;
        layout_->apply(problem_.divide(unit), changed);
        for (std::size_t j = 0; j < rows.size(); ++j) {
            rows[j][k] = outputs[j];
        }
    }
    return rows;
}

Job<bool> Marquardt::step(const Samples& samples) {
    if (idle_steps_ == most_idle_steps || rmse_ <= 3 * rounding_) {
        co_return false;
    }
    for (int attempt = 0; attempt < most_attempts; ++attempt) {
        Solution model = co_await solve(samples, current_.network, damping_);
        // Trying half the move costs far less than finding another, so that comes first.
        for (int halvings = 0; halvings <= most_halvings && model.loss < infinity; ++halvings) {
            Solution moved = co_await solve(samples, model.network, 0);
            const double gain = current_.loss - moved.loss;
            if (gain > 0) {
                damping_ *= halvings > 0 ? 1 + halvings
                                         : damping_factor(gain / (current_.loss - model.loss));
                damping_ = std::max(damping_, rounding_);
                idle_steps_ = gain < least_gain * current_.loss ? idle_steps_ + 1 : 0;
                adopt(std::move(moved));
                co_return true;
            }
            pull_halfway(model.network, current_.network);
        }
        damping_ *= 4 + attempt;
    }
    co_return false;
}

} // namespace uat
