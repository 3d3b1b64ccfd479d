#include "construct/fitted/ridges.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace uat::fitted {
namespace {

using std::numbers::pi;

Point weight_of(const LayeredNetwork& network, std::size_t ridge) {
    return {network.layers[0].weights[2 * ridge], network.layers[0].weights[2 * ridge + 1]};
}

void add_ridge(LayeredNetwork& network, double steepness, double angle, Point through) {
    const double wx = steepness * std::cos(angle);
    const double wy = steepness * std::sin(angle);
    network.layers[0].weights.insert(network.layers[0].weights.end(), {wx, wy});
    network.layers[0].biases.push_back(-(wx * through.x + wy * through.y));
    network.layers[1].weights.push_back(0);
}

} // namespace

double steepness_of(const LayeredNetwork& network, std::size_t ridge) {
    const Point weight = weight_of(network, ridge);
    return std::hypot(weight.x, weight.y);
}

// Turning by the golden ratio spreads the directions evenly, however many there are.
LayeredNetwork spread_ridges(std::size_t count, double steepness, double turn) {
    LayeredNetwork network{2, {{.activation = Activation::sigmoid}, {.biases = {0}}}};
    for (std::size_t k = 0; k < count; ++k) {
        const auto index = static_cast<double>(k);
        const double angle = turn + 2 * pi * std::numbers::phi * index;
        const double offset = -(index + 0.5) / static_cast<double>(count);
        add_ridge(network, steepness, angle,
                  {offset * std::copysign(1.0, std::cos(angle)),
                   offset * std::copysign(1.0, std::sin(angle))});
    }
    return network;
}

void add_ridges(LayeredNetwork& network, std::size_t count, std::span<const Point> poor,
                Random& random) {
    const auto old = static_cast<double>(network.neurons());
    std::vector<double>& biases = network.layers[0].biases;
    for (std::size_t k = 0; k < count; ++k) {
        const auto like = static_cast<std::size_t>((random.symmetric() + 1) / 2 * old);
        const bool beside = k % 2 == 0;
        const Point weight = weight_of(network, like);
        const double angle =
            std::atan2(weight.y, weight.x) + (beside ? 0.15 : pi) * random.symmetric();
        const double steepness =
            (0.5 + steepness_of(network, like)) * (1.2 + 0.4 * random.symmetric());
        add_ridge(network, steepness, angle, poor[k / 2 % poor.size()]);
        if (beside) {
            biases.back() = biases[like] + 1.5 * random.symmetric();
        }
    }
}

std::vector<Point> along_ridge(const LayeredNetwork& network, std::size_t ridge, Random& random) {
    const Point weight = weight_of(network, ridge);
    const bool upright = std::abs(weight.x) > std::abs(weight.y);
    const double major = upright ? weight.x : weight.y;
    const double minor = upright ? weight.y : weight.x;
    std::vector<Point> positions;
    for (int k = 0; k < 48; ++k) {
        const double level = 4 * random.symmetric() - network.layers[0].biases[ridge];
        double along = std::clamp(1.3 * random.symmetric(), -1.0, 1.0);
        const double across = std::clamp((level - minor * along) / major, -1.0, 1.0);
        if (std::abs(across) == 1 && minor != 0) {
            along = std::clamp((level - major * across) / minor, -1.0, 1.0);
        }
        positions.push_back(upright ? Point(across, along) : Point(along, across));
    }
    return positions;
}

} // namespace uat::fitted
