// A method builds a network for a target, and proves its error.
#pragma once

#include "network/layered.hpp"
#include "numeric/job.hpp"
#include "proof/bound.hpp"
#include "target/target.hpp"

#include <cstdint>
#include <optional>

namespace uat {

class SurfaceTarget;

/// Whether the first and last edge of a row of bumps lie beyond the domain or on its ends.
enum class Edges : std::uint8_t { outside, inside };

/// Exactly one of `neurons` (use at most this many) and `epsilon` (reach this error) is set.
struct Request {
    std::optional<double> neurons;
    std::optional<double> epsilon;
    std::optional<double> lipschitz;
    std::optional<double> sharpness;
    std::optional<double> ramp;
    std::optional<Edges> edges;
};

/// The hidden neurons of either form.
std::size_t neurons_of(const AnyNetwork& network);

struct Approximation {
    AnyNetwork network;
    Bound error;
    /// What was left free in ε for the rounding of a program that runs the network.
    double room = 0;
    /// The cells, rectangles or pieces that the neurons make.
    std::size_t cells = 0;
    /// The L that the theorem's count used.
    std::optional<double> lipschitz;
    /// Whether it was shown that no fewer pieces, or no smaller error, will do (to 0.5%).
    bool minimal = false;

    [[nodiscard]] bool reaches(double epsilon) const { return error.upper <= epsilon - room; }
    /// Whether the proof's budget ended before it could tell.
    [[nodiscard]] bool leaves_open(double epsilon) const {
        return !reaches(epsilon) && error.lower <= epsilon - room && error.doubt &&
               error.doubt->key == "budget";
    }
    [[nodiscard]] std::size_t neurons() const { return neurons_of(network); }
    /// For a method of one input and one hidden layer.
    [[nodiscard]] const Network& flat() const { return std::get<Network>(network); }
};

/// A network with its error. Given an ε, the proof goes on until it can tell whether that is
/// reached.
Job<Approximation> proven(const Target& target, AnyNetwork network, std::size_t cells,
                          std::optional<double> epsilon);

/// Refuses a construction that would need more than `most_neurons`.
void require_within_limit(double neurons);

/// The refusal of an ε that could not be proven, given the best attempt.
Fault out_of_reach(const Bound& best, double epsilon);

/// The refusal of an ε because f changes by about `size` within a box too narrow to follow it.
/// It speaks of a jump only if one is proven. Steps can follow a jump, but only at a double.
Fault sudden_change(const Target& target, Interval box, double size, double epsilon,
                    bool continuous);

} // namespace uat
