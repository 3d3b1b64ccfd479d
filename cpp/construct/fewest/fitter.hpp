// A fitter walks through an outline's gates from left to right, and stays within ε of both
// polylines with as few pieces as any network could.
#pragma once

#include "construct/fewest/outline.hpp"
#include "network/network.hpp"

#include <memory>
#include <span>

namespace uat {

struct Fit {
    std::size_t pieces = 0;
    /// One neuron a piece, or empty if the pieces were only counted.
    Network network;
    /// A place that no piece can get past.
    std::optional<double> stuck;
};

class Fitter {
public:
    Fitter() = default;
    Fitter(const Fitter&) = delete;
    Fitter& operator=(const Fitter&) = delete;
    virtual ~Fitter() = default;

    virtual void start(const Gate& first) = 0;
    /// Tells how many of the gates it has passed. It stops short after much work, or when stuck.
    virtual std::size_t pass(std::span<const Gate> gates) = 0;
    virtual void finish() = 0;

    double epsilon = 0;
    Interval domain;
    bool counts_only = false;
    Fit fit;
};

/// A kind of piece.
struct Shape {
    /// On a smooth target the error falls like pieces^−order.
    int order;
    /// Whether neighbouring pieces must meet.
    bool continuous;
    std::unique_ptr<Fitter> (*fitter)();
};

} // namespace uat
