// What training sees of a target: some samples, and a frame in which they fill [−1, 1] each way.
#pragma once

#include "network/layered.hpp"
#include "target/target.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace uat {

class SurfaceTarget;

/// At least one height y, each at a place x or (x, x₂). With one input, x never decreases.
struct Samples {
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> x2;
    /// For least squares, a factor on each residual. If there are none, each is 1.
    std::vector<double> weights;

    [[nodiscard]] std::size_t size() const { return x.size(); }
    [[nodiscard]] const std::vector<double>& input(std::size_t i) const { return i == 0 ? x : x2; }
    void add(double place, double height);
};

/// The target at these places. Refuses one where it has no finite value.
Samples sampled(const Target& target, std::vector<double> xs);
Samples sampled(const SurfaceTarget& target, std::vector<double> xs, std::vector<double> x2s);

/// At most this many of them, evenly chosen.
Samples thinned(const Samples& samples, std::size_t most);

/// The map that takes some numbers onto [−1, 1].
struct Scale {
    Scale() = default;
    explicit Scale(std::span<const double> values);

    [[nodiscard]] double to_unit(double value) const { return (value - centre) / radius; }
    [[nodiscard]] double from_unit(double value) const { return centre + value * radius; }

    double centre = 0;
    double radius = 1;
};

/// Arithmetic done in this frame is equally good for timestamps, picometres and sin(x).
struct UnitFrame {
    explicit UnitFrame(const Samples& samples);
    /// The heights are left as they are if this network's output cannot be rescaled.
    UnitFrame(const Samples& samples, const LayeredNetwork& network);

    [[nodiscard]] const Scale& input(std::size_t i) const { return i == 0 ? x : x2; }

    [[nodiscard]] Samples to_unit(Samples samples) const;

    /// The same function in unit coordinates, and back. Only the first and last layers change.
    [[nodiscard]] LayeredNetwork to_unit(LayeredNetwork network) const;
    [[nodiscard]] LayeredNetwork from_unit(LayeredNetwork network) const;

    /// The rounding that a network of this width suffers back in real coordinates, in units of y.
    [[nodiscard]] double rounding(std::size_t neurons) const;

    Scale x;
    Scale y;
    Scale x2;
};

} // namespace uat
