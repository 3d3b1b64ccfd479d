#include "network/evaluator.hpp"

#include "network/forward.hpp"
#include "network/grid.hpp"
#include "network/restrictor.hpp"
#include "numeric/fault.hpp"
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

/// Points that the grid does not cover go through the layers.
void evaluate_grid(const auto& grid, const LayeredNetwork& layers, std::span<const double> xs,
                   std::span<const double> ys, std::span<double> outputs) {
    std::vector<std::size_t> outside;
    std::vector<double> outside_xs;
    std::vector<double> outside_ys;
    for (std::size_t k = 0; k < xs.size(); ++k) {
        const Point point(xs[k], ys[k]);
        if (std::isfinite(point.x) && std::isfinite(point.y) && grid.covers(Box(point))) {
            outputs[k] = grid.at(point);
        } else {
            outside.push_back(k);
            outside_xs.push_back(point.x);
            outside_ys.push_back(point.y);
        }
    }
    std::vector<double> rest(outside.size());
    forward(layers, outside_xs, outside_ys, rest);
    for (std::size_t k = 0; k < rest.size(); ++k) {
        outputs[outside[k]] = rest[k];
    }
}

bool has_pieces(Activation activation) {
    return activation == Activation::step || activation == Activation::relu;
}

bool has_sigmoids(Activation activation) { return row_of(activation).sigmoid_gain > 0; }

} // namespace

Evaluator::Evaluator(LayeredNetwork valid) : neurons_(valid.neurons()), form_(std::move(valid)) {}

Evaluator::Evaluator(Pieces pieces, std::size_t neurons)
    : neurons_(neurons), form_(std::move(pieces)) {}

Evaluator::Evaluator(Sigmoids sigmoids, std::size_t neurons)
    : neurons_(neurons), form_(std::move(sigmoids)) {}

Job<Evaluator> Evaluator::prepare(const Network& network) {
    validate(network);
    if (has_pieces(network.activation)) {
        Pieces pieces = co_await Pieces::of(network);
        co_return Evaluator(std::move(pieces), network.size());
    }
    if (has_sigmoids(network.activation)) {
        Sigmoids sigmoids = co_await Sigmoids::of(network);
        co_return Evaluator(std::move(sigmoids), network.size());
    }
    co_return Evaluator(to_layers(network));
}

Job<Evaluator> Evaluator::prepare(const LayeredNetwork& network) {
    validate(network);
    const Activation first = network.layers[0].activation;
    if (has_flat_form(network) && (has_pieces(first) || has_sigmoids(first))) {
        const Network flat = to_flat(network);
        co_return co_await prepare(flat);
    }
    co_return Evaluator(network);
}

Job<Evaluator> Evaluator::prepare(const AnyNetwork& network) {
    return std::visit([](const auto& form) { return prepare(form); }, network);
}

void Evaluator::require_inputs(std::size_t count) const {
    if (inputs() != count) {
        refuse(Code::invalid, count == 1 ? "network-has-two-inputs" : "network-has-one-input");
    }
}

void Evaluator::evaluate(std::span<const double> xs, std::span<double> outputs) const {
    require_inputs(1);
    if (pieces() != nullptr) {
        evaluate_pieces(*pieces(), xs, outputs);
    } else if (sigmoids() != nullptr) {
        evaluate_sigmoids(*sigmoids(), xs, outputs);
    } else {
        forward(*layers(), xs, {}, outputs);
    }
}

void Evaluator::evaluate(std::span<const double> xs, std::span<const double> ys,
                         std::span<double> outputs) const {
    require_inputs(2);
    // Recognising a grid costs about as much as one point through its layers.
    if (const std::optional<Grid> grid = as_grid(*layers()).finish()) {
        std::visit([&](const auto& form) { evaluate_grid(form, *layers(), xs, ys, outputs); },
                   *grid);
    } else {
        forward(*layers(), xs, ys, outputs);
    }
}

double Evaluator::cost_at(double x) const {
    if (layers() != nullptr) {
        return 4 + static_cast<double>(32 * neurons_ + layers()->weight_count()) / 32;
    }
    return static_cast<double>(4 + (sigmoids() != nullptr ? sigmoids()->count_near(x) : 0));
}

const Graph& Evaluator::graph() const {
    if (!graph_) {
        graph_ = graph_of(*layers());
    }
    return *graph_;
}

Interval Evaluator::bounds(const Box& box) const {
    if (layers() == nullptr) {
        return pieces() != nullptr ? pieces()->bounds(box.x) : sigmoids()->model(box.x).range();
    }
    Restrictor restrictor;
    restrictor.run(graph(), box);
    const Interval with_lines = restrictor.model().range();
    if (box.is_point()) {
        return with_lines;
    }
    // Lines let paths cancel. But on a wide box they can grow through the layers, far past the
    // range of an activation such as tanh.
    restrictor.run(graph(), box, {.order = 1, .splits_lines = false});
    return intersect(with_lines, restrictor.model().range());
}

} // namespace uat
