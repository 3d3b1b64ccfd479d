#include "construct/fitted/scatter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace uat::fitted {

Samples sampled_at(const SurfaceTarget& target, std::span<const Point> positions) {
    Samples samples;
    for (const Point position : positions) {
        const Point place = target.domain().point_at(position);
        samples.x.push_back(place.x);
        samples.x2.push_back(place.y);
    }
    return sampled(target, std::move(samples.x), std::move(samples.x2));
}

// The corners come first. The rest step by the reciprocals of the plastic number and of its square.
// They crowd towards the edges, where a fit strays most, and some lie on them.
Samples scattered(const SurfaceTarget& target, std::size_t first, std::size_t end) {
    constexpr double plastic = 1.324717957244746;
    const auto crowded = [](double turns) {
        const double even = 2 * (turns - std::floor(turns)) - 1;
        return std::clamp(1.02 * (even + std::sin(even * std::numbers::pi / 2)) / 2, -1.0, 1.0);
    };
    std::vector<Point> positions;
    for (std::size_t i = first; i < end; ++i) {
        const double steps = static_cast<double>(i) - 4;
        positions.push_back(i < 4 ? Point(i % 2 == 0 ? -1 : 1, i < 2 ? -1 : 1)
                                  : Point(crowded(0.5 + steps / plastic),
                                          crowded(0.5 + steps / (plastic * plastic))));
    }
    return sampled_at(target, positions);
}

} // namespace uat::fitted
