// Why deep stacks of sigmoids learn slowly: a chain with one neuron in each layer.
//
// With h₀ = 1 and hₖ = σ(hₖ₋₁), backpropagation multiplies by σ′(hₖ₋₁) at each layer. A sigmoid's
// slope is at most ¼, so the product dies away. An active ReLU's is exactly 1.
#pragma once

#include "network/network.hpp"

#include <cstddef>
#include <vector>

namespace uat {

/// The gradient that reaches each layer, ∂h_depth/∂hₖ₋₁ for k = 1 … depth.
std::vector<double> chain_gradients(Activation activation, std::size_t depth);

} // namespace uat
