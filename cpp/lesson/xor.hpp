// Why a network needs an activation function: XOR, on two inputs and two hidden neurons.
#pragma once

#include "numeric/interval.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace uat {

/// (u, v) ↦ first·u + second·v + bias.
struct Affine {
    double first = 0;
    double second = 0;
    double bias = 0;

    double operator()(double u, double v) const { return first * u + second * v + bias; }
};

struct TwoLayers {
    std::array<Affine, 2> hidden;
    Affine output;
    /// Otherwise the hidden neurons have no activation.
    bool relu = false;
};

/// The values of the two hidden neurons, and the output.
struct Pass {
    double h1;
    double h2;
    double y;
};

Pass forward(const TwoLayers& network, double x1, double x2);

/// The one layer that does the same as the two do without an activation.
Affine collapse(const TwoLayers& network);

/// The largest miss on the four rows of XOR's truth table.
double xor_error(const TwoLayers& network);

/// The output at the middles of `size` × `size` cells of a square, column by column.
std::vector<double> heat_map(const TwoLayers& network, Interval side, std::size_t size);

} // namespace uat
