#include "network/evaluator.hpp"

#include "numeric/ordering.hpp"

#include <algorithm>

namespace uat {

namespace {

void evaluate_pieces(const Pieces& pieces, std::span<const double> xs, std::span<double> ys) {
    std::size_t k = 0;
    for (std::size_t i = 0; i < xs.size(); ++i) {
        if (!(pieces.start(k) <= xs[i] && xs[i] < pieces.start(k + 1))) {
            k = pieces.find(xs[i]);
        }
        ys[i] = std::isfinite(xs[i]) ? pieces.at(k, xs[i]) : not_a_number;
    }
}

void evaluate_sigmoids(const Sigmoids& sigmoids, std::span<const double> xs, std::span<double> ys) {
    if (std::ranges::all_of(xs, [](double x) { return std::isfinite(x); }) &&
        std::ranges::is_sorted(xs)) {
        sigmoids.evaluate(xs, ys);
        return;
    }
    std::vector<Keyed> order = in_order(xs);
    std::erase_if(order, [](const Keyed& x) { return std::isinf(x.key); });
    std::vector<double> sorted_xs(order.size());
    std::vector<double> sorted_ys(order.size());
    std::ranges::transform(order, sorted_xs.begin(), &Keyed::key);
    sigmoids.evaluate(sorted_xs, sorted_ys);
    std::ranges::fill(ys, not_a_number);
    for (std::size_t i = 0; i < order.size(); ++i) {
        ys[order[i].index] = sorted_ys[i];
    }
}

} // namespace

Job<Evaluator> Evaluator::prepare(const Network& network) {
    validate(network);
    Evaluator evaluator;
    evaluator.neurons_ = network.size();
    if (network.activation == Activation::step || network.activation == Activation::relu) {
        evaluator.pieces_ = co_await Pieces::of(network);
    } else {
        evaluator.sigmoids_ = co_await Sigmoids::of(network);
    }
    co_return evaluator;
}

void Evaluator::evaluate(std::span<const double> xs, std::span<double> ys) const {
    if (pieces_) {
        evaluate_pieces(*pieces_, xs, ys);
    } else {
        evaluate_sigmoids(sigmoids_, xs, ys);
    }
}

Interval Evaluator::bounds(Interval box) const {
    return pieces_ ? pieces_->bounds(box) : sigmoids_.model(box).range();
}

} // namespace uat
