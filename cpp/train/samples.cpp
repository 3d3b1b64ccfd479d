#include "train/samples.hpp"

#include "numeric/fault.hpp"
#include "target/surface_target.hpp"
#include "train/shape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat {

void Samples::add(double place, double height) {
    x.push_back(place);
    y.push_back(height);
}

Samples sampled(const Target& target, std::vector<double> xs) {
    Samples samples{.x = std::move(xs)};
    samples.y.resize(samples.size());
    target.sample(samples.x, samples.y);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (!std::isfinite(samples.y[i])) {
            refuse_at(samples.x[i], Code::undefined, "train-undefined", {{"x", samples.x[i]}});
        }
    }
    return samples;
}

Samples sampled(const SurfaceTarget& target, std::vector<double> xs, std::vector<double> x2s) {
    Samples samples{.x = std::move(xs), .x2 = std::move(x2s)};
    samples.y.resize(samples.size());
    target.sample(samples.x, samples.x2, samples.y);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (!std::isfinite(samples.y[i])) {
            throw Fault(Code::undefined, "train-undefined",
                        {{"x", samples.x[i]}, {"y", samples.x2[i]}})
                .at(samples.x[i], samples.x2[i]);
        }
    }
    return samples;
}

Samples thinned(const Samples& samples, std::size_t most) {
    const std::size_t stride = (samples.size() + most - 1) / most;
    Samples kept;
    for (std::size_t i = 0; i < samples.size(); i += stride) {
        kept.add(samples.x[i], samples.y[i]);
        if (!samples.x2.empty()) {
            kept.x2.push_back(samples.x2[i]);
        }
    }
    return kept;
}

Scale::Scale(std::span<const double> values) {
    double least = values.front();
    double most = least;
    for (const double value : values) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
    // Halving first keeps the widest ranges finite.
    centre = least / 2 + most / 2;
    radius = most / 2 - least / 2;
    if (radius == 0) {
        radius = centre == 0 ? 1 : std::abs(centre);
    }
}

UnitFrame::UnitFrame(const Samples& samples)
    : x(samples.x), y(samples.y), x2(samples.x2.empty() ? Scale() : Scale(samples.x2)) {}

UnitFrame::UnitFrame(const Samples& samples, const LayeredNetwork& network) : UnitFrame(samples) {
    if (!ends_in_sum(network)) {
        y = Scale();
    }
}

Samples UnitFrame::to_unit(Samples samples) const {
    for (const auto& [values, scale] :
         {std::pair(&samples.x, x), std::pair(&samples.x2, x2), std::pair(&samples.y, y)}) {
        for (double& value : *values) {
            value = scale.to_unit(value);
        }
    }
    return samples;
}

LayeredNetwork UnitFrame::to_unit(LayeredNetwork network) const {
    each_input_weight(network, [this](std::size_t i, double& weight, double& bias) {
        bias += weight * input(i).centre;
        weight *= input(i).radius;
    });
    Layer& last = network.layers.back();
    last.biases[0] = y.to_unit(last.biases[0]);
    for (double& weight : last.weights) {
        weight /= y.radius;
    }
    return network;
}

LayeredNetwork UnitFrame::from_unit(LayeredNetwork network) const {
    Layer& last = network.layers.back();
    last.biases[0] = y.from_unit(last.biases[0]);
    for (double& weight : last.weights) {
        weight *= y.radius;
    }
    each_input_weight(network, [this](std::size_t i, double& weight, double& bias) {
        weight /= input(i).radius;
        bias -= weight * input(i).centre;
    });
    return network;
}

double UnitFrame::rounding(std::size_t neurons) const {
    // Far from zero, w·x and b are huge and cancel. A typical unit weight is a quarter of the
    // width.
    const double cancellation = std::abs(x.centre) / x.radius * static_cast<double>(neurons) / 16;
    return 0x1p-53 * (8 + cancellation + std::abs(y.centre) / y.radius);
}

} // namespace uat
