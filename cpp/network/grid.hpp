// Two networks of two hidden layers, which cut a rectangle into n × n cells.
//
// Like `Pieces` for one input, these forms are fast paths. Any network that is wired in just this
// way is recognised, whatever its output weights, and is then proven and drawn cell by cell.
#pragma once

#include "network/layered.hpp"
#include "numeric/box.hpp"
#include "numeric/job.hpp"

namespace uat {

/// Flat on each cell. A cell holds its lower edges.
struct Towers {
    /// Where each column and each row starts, in order. The last ones never end.
    std::vector<double> columns;
    std::vector<double> rows;
    /// n² of them, row by row.
    std::vector<double> heights;

    static constexpr std::size_t neurons(std::size_t n) { return n * n + 2 * n; }

    [[nodiscard]] std::size_t cells() const { return columns.size(); }
    [[nodiscard]] double height(std::size_t i, std::size_t j) const {
        return heights[j * cells() + i];
    }
    /// The column or the row that a covered place lies in.
    [[nodiscard]] std::size_t cell_of(Axis axis, double place) const;
    [[nodiscard]] double at(Point point) const {
        return height(cell_of(Axis::x, point.x), cell_of(Axis::y, point.y));
    }
    /// Whether every point of the domain lies in a cell.
    [[nodiscard]] bool covers(const Box& domain) const {
        return columns[0] <= domain.x.lo && rows[0] <= domain.y.lo;
    }
    /// The linear regions of a covered domain, unless it leaves out some of the grid.
    [[nodiscard]] std::optional<std::size_t> regions_in(const Box& domain) const;
};

/// Grid units: u = scale·x + shift, so that the cells' edges lie at whole u.
struct GridUnit {
    double scale = 1;
    double shift = 0;

    [[nodiscard]] Interval of(Interval place) const { return scale * place + shift; }
    [[nodiscard]] double place_of(double u) const { return (u - shift) / scale; }
};

/// Flat on the two triangles that the diagonal u − v = i − j makes of cell (i, j), and continuous.
struct Tents {
    std::size_t side = 0;
    GridUnit u;
    GridUnit v;
    /// At the (n + 1)² vertices, row by row.
    std::vector<double> heights;

    static constexpr std::size_t neurons(std::size_t n) { return (n + 1) * (n + 1) + 4 * n - 1; }

    [[nodiscard]] std::size_t cells() const { return side; }
    [[nodiscard]] double height(std::size_t i, std::size_t j) const {
        return heights[j * (side + 1) + i];
    }
    /// The column or the row that so many grid units lie in.
    [[nodiscard]] std::size_t cell_of(double units) const {
        return std::min(static_cast<std::size_t>(std::max(units, 0.0)), side - 1);
    }
    /// At a covered point, in ordinary rounded arithmetic.
    [[nodiscard]] double at(Point point) const;
    [[nodiscard]] bool covers(const Box& domain) const {
        const Interval all(0, static_cast<double>(side));
        return all.contains(u.of(domain.x)) && all.contains(v.of(domain.y));
    }
    [[nodiscard]] std::optional<std::size_t> regions_in(const Box& domain) const;
};

using Grid = std::variant<Towers, Tents>;

/// A neuron of the second layer has four weights, and one more in the output.
inline constexpr std::size_t most_grid_neurons = most_weights / 5;

/// The wiring. construct/towers.cpp and construct/tents.cpp explain why it works.
Job<LayeredNetwork> wire(Grid grid);

/// A valid network as a grid, if it is wired as one. The two agree only where the grid covers.
Job<std::optional<Grid>> as_grid(const LayeredNetwork& network);
/// The same, if it covers the whole of this domain.
Job<std::optional<Grid>> as_grid(const LayeredNetwork& network, Box domain);

} // namespace uat
