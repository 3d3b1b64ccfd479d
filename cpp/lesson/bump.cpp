#include "lesson/bump.hpp"

#include "construct/bumps.hpp"
#include "numeric/fault.hpp"

namespace uat {

Network network_of(const Bump& bump) {
    const auto [activation, rectangle, left, right, height, sharpness, ramp] = bump;
    Network network(activation);
    if (!rectangle) {
        const double weight = activation == Activation::sigmoid ? sharpness : 1;
        network.add(weight, -weight * left, height);
    } else if (left >= right) {
        refuse(Code::invalid, "edges-crossed", {{"left", left}, {"right", right}});
    } else if (activation == Activation::sigmoid) {
        add_sigmoid_bump(network, {left, right}, height, sharpness);
    } else if (activation == Activation::relu) {
        add_relu_bump(network, {left, right}, height, ramp);
    } else {
        network.add(1, -left, height);
        network.add(1, -right, -height);
    }
    return network;
}

double slope_at(const Network& network, double x) {
    double slope = 0;
    for (std::size_t i = 0; i < network.size(); ++i) {
        const double z = network.weights[i] * x + network.biases[i];
        const double scale = network.output_weights[i] * network.weights[i];
        if (network.activation == Activation::sigmoid) {
            // σ′(z) = σ(z)·σ(−z), a form that keeps its digits far out in both tails.
            slope += scale * activate(Activation::sigmoid, z) * activate(Activation::sigmoid, -z);
        } else if (network.activation == Activation::relu && z > 0) {
            slope += scale;
        }
    }
    return slope;
}

} // namespace uat
