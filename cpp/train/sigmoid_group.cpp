#include "train/sigmoid_group.hpp"

#include "network/float_kernels.hpp"

#include <algorithm>
#include <numbers>

namespace uat {

using floats::Floats;

void SigmoidGroup::take_from(SigmoidGroup& other) {
    if (!other.neurons.empty()) {
        neurons.insert(neurons.end(), other.neurons.begin(), other.neurons.end());
        other.neurons.clear();
    }
}

[[gnu::noinline]] void SigmoidGroup::add_outputs(std::span<const float> xs, float* sums) {
    values.resize(std::max(values.size(), neurons.size() * xs.size()));
    float* line = values.data();
    for (const Neuron& neuron : neurons) {
        const Floats weight = neuron.weight * std::numbers::log2e_v<float>;
        const Floats bias = neuron.bias * std::numbers::log2e_v<float>;
        const Floats output = neuron.output;
        for (std::size_t i = 0; i < xs.size(); i += Floats::size) {
            const Floats value =
                floats::binary_sigmoid(weight * Floats::load_unaligned(&xs[i]) + bias);
            value.store_unaligned(line + i);
            (Floats::load_unaligned(sums + i) + output * value).store_unaligned(sums + i);
        }
        line += xs.size();
    }
}

[[gnu::noinline]] void SigmoidGroup::add_pulls(std::span<const float> xs, const float* pulls) {
    const float* line = values.data();
    for (Neuron& neuron : neurons) {
        Floats by_value = 0;
        Floats by_slope = 0;
        Floats by_slope_x = 0;
        for (std::size_t i = 0; i < xs.size(); i += Floats::size) {
            const Floats r = Floats::load_unaligned(pulls + i);
            const Floats value = Floats::load_unaligned(line + i);
            const Floats sloped = floats::times_sigmoid_derivative(r, value);
            by_value += r * value;
            by_slope += sloped;
            by_slope_x += sloped * Floats::load_unaligned(&xs[i]);
        }
        neuron.by_value += xsimd::reduce_add(by_value);
        neuron.by_slope += xsimd::reduce_add(by_slope);
        neuron.by_slope_x += xsimd::reduce_add(by_slope_x);
        line += xs.size();
    }
}

} // namespace uat
