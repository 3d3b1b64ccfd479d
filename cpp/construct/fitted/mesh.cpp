#include "construct/fitted/mesh.hpp"

#include "train/starts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace uat::fitted {
namespace {

/// A cell's share of the new cells is its error to this power. A larger one overshoots.
constexpr double eagerness = 0.2;
constexpr double narrowest = 0x1p-34;

} // namespace

double Mesh::at(double index) const {
    const double cell = std::clamp(std::floor(index), 0.0, static_cast<double>(cells() - 1));
    const auto k = static_cast<std::size_t>(cell);
    return edges_[k] + (index - cell) * (edges_[k + 1] - edges_[k]);
}

/// Cuts `count` new cells, of which each old cell gets its share.
void Mesh::divide(const std::vector<double>& shares, std::size_t count) {
    const double each =
        std::accumulate(shares.begin(), shares.end(), 0.0) / static_cast<double>(count);
    std::vector<double> edges(count + 1, 1.0);
    std::size_t k = 0;
    double passed = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double wanted = each * static_cast<double>(i);
        while (passed + shares[k] <= wanted) {
            passed += shares[k++];
        }
        edges[i] = at(static_cast<double>(k) + (wanted - passed) / shares[k]);
    }
    edges_ = std::move(edges);
}

void Mesh::resize(std::size_t cells) { divide(std::vector<double>(this->cells(), 1.0), cells); }

void Mesh::adapt(const Samples& rows, std::span<const double> errors) {
    std::vector<double> widths(cells()); // first each cell's worst error, then the width it wants
    double worst = 1e-300;               // a constant is fitted exactly
    for (std::size_t i = 0, k = 0; i < rows.size(); ++i) {
        while (k + 1 < cells() && rows.x[i] > edges_[k + 1]) {
            ++k;
        }
        widths[k] = std::max(widths[k], std::abs(errors[i]));
        worst = std::max(worst, widths[k]);
    }
    const auto width = [this](std::size_t k) { return edges_[k + 1] - edges_[k]; };
    double before = widths[0];
    double total = 0;
    for (std::size_t k = 0; k < cells(); ++k) {
        // An error that oscillates is small in some cells by luck, so the neighbours count too.
        const double error =
            std::max({before / 5, widths[k], widths[std::min(k + 1, cells() - 1)] / 5});
        before = widths[k];
        const double share = std::pow(error / worst + 1e-4, eagerness);
        total += share;
        widths[k] = width(k) / share;
    }
    // A width may grow by no more than the distance, or wide sigmoids would swamp the sharp ones.
    const double scale = total / static_cast<double>(cells());
    for (std::size_t k = 0; k < cells(); ++k) {
        widths[k] = std::max(widths[k] * scale, narrowest);
        if (k > 0) {
            widths[k] = std::min(widths[k], widths[k - 1] + (width(k - 1) + width(k)) / 2);
        }
    }
    for (std::size_t k = cells() - 1; k > 0; --k) {
        widths[k - 1] = std::min(widths[k - 1], widths[k] + (width(k - 1) + width(k)) / 2);
    }
    for (std::size_t k = 0; k < cells(); ++k) {
        widths[k] = width(k) / widths[k];
    }
    divide(widths, cells());
}

Network Mesh::spread(std::size_t neurons, double steepness) const {
    // Sharper sigmoids reach less far, so fewer of them are needed beyond the ends.
    const double wideness = spread_steepness / steepness;
    const double overhang = spread_overhang(neurons) * wideness * wideness;
    const double stride =
        static_cast<double>(cells()) / (static_cast<double>(neurons) - 2 * overhang);
    Network network;
    network.activation = Activation::sigmoid;
    for (std::size_t j = 0; j < neurons; ++j) {
        const double index = (static_cast<double>(j) + 0.5 - overhang) * stride;
        const double weight = steepness / (at(index + stride / 2) - at(index - stride / 2));
        network.add(weight, -weight * at(index), 0);
    }
    return network;
}

} // namespace uat::fitted
