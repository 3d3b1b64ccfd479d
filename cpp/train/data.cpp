#include "train/data.hpp"

#include "numeric/fault.hpp"
#include "numeric/grid.hpp"
#include "numeric/random.hpp"
#include "target/polyline.hpp"
#include "target/surface_target.hpp"

#include <cmath>
#include <numbers>

namespace uat {
namespace {

constexpr std::size_t test_cells = 500;
constexpr std::size_t test_cells_across = 40; // each side of a rectangle

std::vector<double> evenly_spaced(Interval span, std::size_t count) {
    std::vector<double> places(count);
    for (std::size_t i = 0; i < count; ++i) {
        places[i] = grid_point(span, i, count - 1);
    }
    return places;
}

/// One place in each of some equal cells, at its golden section. That is an irrational share of the
/// span, and a grid point is a rational one.
std::vector<double> off_every_grid(Interval span, std::size_t cells) {
    std::vector<double> places(cells);
    for (std::size_t i = 0; i < cells; ++i) {
        const double share =
            (static_cast<double>(i) + std::numbers::phi - 1) / static_cast<double>(cells);
        places[i] = span.lo + span.width() * share;
    }
    return places;
}

std::size_t side_of(std::size_t count) {
    return static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
}

Samples on_grid(const SurfaceTarget& target, std::span<const double> xs,
                std::span<const double> ys) {
    Samples samples;
    for (const double y : ys) {
        samples.x.insert(samples.x.end(), xs.begin(), xs.end());
        samples.x2.resize(samples.size(), y);
    }
    return sampled(target, std::move(samples.x), std::move(samples.x2));
}

} // namespace

std::size_t sample_count(const Target& target, std::size_t count) {
    const auto* table = dynamic_cast<const Polyline*>(&target);
    return table != nullptr ? table->row_xs().size() : count;
}

Samples training_samples(const Target& target, std::size_t count) {
    if (const auto* table = dynamic_cast<const Polyline*>(&target)) {
        return {.x = {table->row_xs().begin(), table->row_xs().end()},
                .y = {table->row_ys().begin(), table->row_ys().end()}};
    }
    return sampled(target, evenly_spaced(target.domain(), count));
}

Samples test_samples(const Target& target) {
    return sampled(target, off_every_grid(target.domain(), test_cells));
}

std::size_t sample_count(const SurfaceTarget& /*target*/, std::size_t count) {
    return side_of(count) * side_of(count);
}

Samples training_samples(const SurfaceTarget& target, std::size_t count) {
    const Box domain = target.domain();
    return on_grid(target, evenly_spaced(domain.x, side_of(count)),
                   evenly_spaced(domain.y, side_of(count)));
}

Samples test_samples(const SurfaceTarget& target) {
    const Box domain = target.domain();
    return on_grid(target, off_every_grid(domain.x, test_cells_across),
                   off_every_grid(domain.y, test_cells_across));
}

// The Box–Muller transform. Inverting the seed gives other numbers than the start draws.
void add_noise(Samples& samples, double deviation, std::uint64_t seed) {
    Random random(~seed);
    for (std::size_t i = 0; i < samples.size() && deviation > 0; ++i) {
        const double length = std::sqrt(-2 * std::log((1 - random.symmetric()) / 2));
        samples.y[i] += deviation * length * std::cos(std::numbers::pi * random.symmetric());
        if (!std::isfinite(samples.y[i])) {
            refuse(Code::invalid, "train-noise-overflows", {{"value", deviation}});
        }
    }
}

} // namespace uat
