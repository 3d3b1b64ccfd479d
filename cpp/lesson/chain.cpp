#include "lesson/chain.hpp"

namespace uat {
namespace {

/// σ′(z), from the value σ(z).
double slope(Activation activation, double value) {
    switch (activation) {
    case Activation::sigmoid:
        return value * (1 - value);
    case Activation::tanh:
        return 1 - value * value;
    case Activation::relu:
        return value > 0 ? 1 : 0;
    case Activation::step:
        break;
    }
    return 0;
}

} // namespace

std::vector<double> chain_gradients(Activation activation, std::size_t depth) {
    std::vector<double> gradients(depth);
    double value = 1;
    for (double& gradient : gradients) {
        value = activate(activation, value);
        gradient = slope(activation, value);
    }
    for (std::size_t layer = depth; layer-- > 1;) {
        gradients[layer - 1] *= gradients[layer];
    }
    return gradients;
}

} // namespace uat
