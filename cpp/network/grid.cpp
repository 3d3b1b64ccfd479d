#include "network/grid.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace uat {

namespace {

/// A neuron of the second layer. A term that it does not need has the weight 0.
struct GridNeuron {
    static constexpr std::size_t reads = 4;

    std::array<std::size_t, reads> sources;
    std::array<double, reads> weights;
    double bias;
};

double one_if(bool condition) { return condition ? 1 : 0; }

void add_neuron(Layer& layer, double x_weight, double y_weight, double bias) {
    layer.weights.insert(layer.weights.end(), {x_weight, y_weight});
    layer.biases.push_back(bias);
}

/// A step sᵢ at the start of each column, then a step tⱼ at the start of each row.
Layer first_layer(const Towers& towers) {
    Layer layer{.activation = Activation::step};
    for (const double start : towers.columns) {
        add_neuron(layer, 1, 0, -start);
    }
    for (const double start : towers.rows) {
        add_neuron(layer, 0, 1, -start);
    }
    return layer;
}

/// step(sᵢ − sᵢ₊₁ + tⱼ − tⱼ₊₁ − 1.5).
GridNeuron neuron_at(const Towers& towers, std::size_t i, std::size_t j) {
    const std::size_t n = towers.cells();
    const bool more_columns = i + 1 < n;
    const bool more_rows = j + 1 < n;
    return {{i, more_columns ? i + 1 : 0, n + j, more_rows ? n + j + 1 : n},
            {1, -one_if(more_columns), 1, -one_if(more_rows)},
            -1.5};
}

/// Cᵢ = relu(u − i) and Rⱼ = relu(v − j) from 0 to n − 1, then Dₖ = relu(u − v − k) for |k| < n.
Layer first_layer(const Tents& tents) {
    const auto n = static_cast<int>(tents.cells());
    const auto [u, v] = std::pair(tents.u, tents.v);
    Layer layer{.activation = Activation::relu};
    for (int i = 0; i < n; ++i) {
        add_neuron(layer, u.scale, 0, u.shift - i);
    }
    for (int j = 0; j < n; ++j) {
        add_neuron(layer, 0, v.scale, v.shift - j);
    }
    for (int k = 1 - n; k < n; ++k) {
        add_neuron(layer, u.scale, -v.scale, u.shift - v.shift - k);
    }
    return layer;
}

/// relu(1 − i + C₀ − Cᵢ − Rⱼ − Dᵢ₋ⱼ). On the grid Cₙ, Rₙ and Dₙ are 0, and D₋ₙ = C₀ − R₀ + n.
GridNeuron neuron_at(const Tents& tents, std::size_t i, std::size_t j) {
    const std::size_t n = tents.cells();
    if (i == 0 && j == n) {
        return {{0, n, 2 * n, 2 * n}, {-1, 1, 0, 0}, 1 - static_cast<double>(n)};
    }
    const bool column = i > 0 && i < n;
    const bool diagonal = i < j + n;
    return {{column ? i : 0, j < n ? n + j : n, diagonal ? 3 * n - 1 + i - j : 2 * n, 0},
            {-one_if(column), -one_if(j < n), -one_if(diagonal), one_if(i > 0)},
            1 - static_cast<double>(i)};
}

std::size_t per_row(const Towers& towers) { return towers.cells(); }
std::size_t per_row(const Tents& tents) { return tents.cells() + 1; }

template <class Form>
Job<LayeredNetwork> layers_of(Form form) {
    LayeredNetwork network{.inputs = 2};
    network.layers.resize(3);
    network.layers[0] = first_layer(form);
    Layer& second = network.layers[1];
    second.activation = network.layers[0].activation;
    second.biases.reserve(form.heights.size());
    second.weights.reserve(GridNeuron::reads * form.heights.size());
    second.sources.reserve(GridNeuron::reads * form.heights.size());
    for (std::size_t j = 0; j < per_row(form); ++j) {
        for (std::size_t i = 0; i < per_row(form); ++i) {
            const GridNeuron neuron = neuron_at(form, i, j);
            for (std::size_t k = 0; k < GridNeuron::reads; ++k) {
                second.sources.push_back(static_cast<std::uint32_t>(neuron.sources[k]));
                second.weights.push_back(neuron.weights[k]);
            }
            second.biases.push_back(neuron.bias);
        }
        co_await Work(2 * per_row(form));
    }
    network.layers[2].weights = std::move(form.heights);
    network.layers[2].biases.push_back(0);
    co_return network;
}

bool row_matches(const Layer& second, const auto& form, std::size_t j) {
    bool same = true;
    for (std::size_t i = 0, at = j * per_row(form); i < per_row(form); ++i, ++at) {
        const GridNeuron neuron = neuron_at(form, i, j);
        same = same && second.biases[at] == neuron.bias;
        for (std::size_t k = 0; k < GridNeuron::reads; ++k) {
            same = same && second.sources[at * GridNeuron::reads + k] == neuron.sources[k] &&
                   second.weights[at * GridNeuron::reads + k] == neuron.weights[k];
        }
    }
    return same;
}

/// The form with the network's heights, if wiring it would give that very network.
template <class Form>
Job<std::optional<Grid>> if_wired_as(const LayeredNetwork& network, Form form) {
    const Layer first = first_layer(form);
    if (first.weights != network.layers[0].weights || first.biases != network.layers[0].biases ||
        network.layers[1].size() != per_row(form) * per_row(form)) {
        co_return std::nullopt;
    }
    for (std::size_t j = 0; j < per_row(form); ++j) {
        if (!row_matches(network.layers[1], form, j)) {
            co_return std::nullopt;
        }
        co_await Work(per_row(form));
    }
    form.heights = network.layers[2].weights;
    co_return Grid(std::move(form));
}

std::optional<Towers> towers_from(const Layer& first) {
    Towers towers;
    for (std::size_t k = 0; k < first.size(); ++k) {
        (2 * k < first.size() ? towers.columns : towers.rows).push_back(-first.biases[k]);
    }
    const bool in_order =
        std::ranges::is_sorted(towers.columns) && std::ranges::is_sorted(towers.rows);
    return in_order && first.size() % 2 == 0 ? std::optional(std::move(towers)) : std::nullopt;
}

// The tents fit together only if no bias of the first layer is rounded.
std::optional<Tents> tents_from(const Layer& first) {
    if (first.size() % 4 != 3) {
        return std::nullopt;
    }
    const std::size_t n = (first.size() + 1) / 4;
    const GridUnit u{first.weights[0], first.biases[0]};
    const GridUnit v{first.weights[2 * n + 1], first.biases[n]};
    bool exact = u.scale > 0 && v.scale > 0;
    for (std::size_t step = 0; step < n; ++step) {
        const Interval k = static_cast<double>(step);
        const Interval apart = Interval(u.shift) - v.shift;
        exact = exact && (u.shift - k).is_point() && (v.shift - k).is_point() &&
                (apart - k).is_point() && (apart + k).is_point();
    }
    return exact ? std::optional(Tents{n, u, v, {}}) : std::nullopt;
}

bool has_grid_layout(const LayeredNetwork& network) {
    if (network.inputs != 2 || network.layers.size() != 3) {
        return false;
    }
    const auto [first, second, last] =
        std::tie(network.layers[0], network.layers[1], network.layers[2]);
    return !first.is_sparse() && second.is_sparse() && !last.is_sparse() && !second.add &&
           !last.add && second.reads() == GridNeuron::reads &&
           second.activation == first.activation && last.activation == Activation::identity &&
           last.biases[0] == 0;
}

} // namespace

std::size_t Towers::cell_of(Axis axis, double place) const {
    const std::vector<double>& starts = axis == Axis::x ? columns : rows;
    const auto after = std::upper_bound(starts.begin() + 1, starts.end(), place);
    return static_cast<std::size_t>(after - starts.begin()) - 1;
}

std::optional<std::size_t> Towers::regions_in(const Box& domain) const {
    const auto meets_all = [](const std::vector<double>& starts, Interval side) {
        return (starts.size() == 1 || side.lo < starts[1]) && starts.back() < side.hi &&
               std::ranges::adjacent_find(starts) == starts.end();
    };
    return meets_all(columns, domain.x) && meets_all(rows, domain.y) ? std::optional(heights.size())
                                                                     : std::nullopt;
}

// A cell has both its triangles in a domain that holds its middle.
std::optional<std::size_t> Tents::regions_in(const Box& domain) const {
    const Interval centres(0.25, static_cast<double>(side) - 0.25);
    return u.of(domain.x).contains(centres) && v.of(domain.y).contains(centres)
               ? std::optional(2 * side * side)
               : std::nullopt;
}

double Tents::at(Point point) const {
    const Point units(u.scale * point.x + u.shift, v.scale * point.y + v.shift);
    const std::size_t i = cell_of(units.x);
    const std::size_t j = cell_of(units.y);
    const double across = units.x - static_cast<double>(i);
    const double up = units.y - static_cast<double>(j);
    const double between = across >= up ? height(i + 1, j) : height(i, j + 1);
    return height(i, j) + (between - height(i, j)) * std::max(across, up) +
           (height(i + 1, j + 1) - between) * std::min(across, up);
}

Job<LayeredNetwork> wire(Grid grid) {
    return std::visit([](auto& form) { return layers_of(std::move(form)); }, grid);
}

Job<std::optional<Grid>> as_grid(const LayeredNetwork& network) {
    const Layer& first = network.layers[0];
    if (has_grid_layout(network) && first.activation == Activation::step) {
        if (auto towers = towers_from(first)) {
            co_return co_await if_wired_as(network, std::move(*towers));
        }
    } else if (has_grid_layout(network) && first.activation == Activation::relu) {
        if (auto tents = tents_from(first)) {
            co_return co_await if_wired_as(network, std::move(*tents));
        }
    }
    co_return std::nullopt;
}

Job<std::optional<Grid>> as_grid(const LayeredNetwork& network, Box domain) {
    std::optional<Grid> grid = co_await as_grid(network);
    if (grid && !std::visit([&](const auto& form) { return form.covers(domain); }, *grid)) {
        grid.reset();
    }
    co_return grid;
}

} // namespace uat
