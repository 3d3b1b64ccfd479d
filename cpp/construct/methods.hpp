// Every method by name.
#pragma once

#include "construct/method.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace uat {

/// It is called with a valid request, and a target that has been checked to exist.
using Construction = Job<Approximation>(const Target&, Request);

Construction staircase, sigmoid_bumps, relu_bumps, relu_lines, fewest_steps, fewest_relus,
    deep_lines, fitted_sigmoids;

/// The same for two inputs.
using SurfaceConstruction = Job<Approximation>(const SurfaceTarget&, Request);

SurfaceConstruction towers, tents, fitted_ridges;

/// A fit takes time as the cube of its ridges, and more than these could not be moved in time.
inline constexpr std::size_t most_ridges = 160;

struct Method {
    std::string_view name;
    /// One of these two is set. A name may have a row of each kind.
    Construction* build = nullptr;
    SurfaceConstruction* build_surface = nullptr;
    /// The fewest that it can build with: those of one cell.
    std::size_t neurons_per_cell = 1;
    /// For a method that lays out n × n cells, the neurons that they take.
    std::size_t (*grid_neurons)(std::size_t n) = nullptr;
    std::size_t most_neurons = uat::most_neurons;
    /// The options that it takes, besides `neurons` and `epsilon`.
    std::array<std::string_view, 2> options{};

    [[nodiscard]] int inputs() const { return build != nullptr ? 1 : 2; }
};

std::span<const Method> methods();

/// Builds a network and proves its error, or refuses with the cause.
Job<Approximation> approximate(const Target& target, std::string method, Request request);
Job<Approximation> approximate_surface(const SurfaceTarget& target, std::string method,
                                       Request request);

} // namespace uat
