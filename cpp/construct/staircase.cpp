// The folklore theorem (Telgarsky, Deep learning theory lecture notes, Proposition 2.1).
//
// If f is L-Lipschitz, then m = ⌈L·(hi − lo)/ε⌉ step neurons come within ε of it.
//
// Proof. Cut the domain into m equal cells with left edges tᵢ. Neuron i switches on at tᵢ and adds
// f(tᵢ) − f(tᵢ₋₁). The sum telescopes, so N = f(tₖ) all over cell k, and for x in that cell
//
//     |f(x) − N(x)| = |f(x) − f(tₖ)| ≤ L·|x − tₖ| ≤ L·(hi − lo)/m ≤ ε.  ∎
#include "construct/cells.hpp"
#include "construct/methods.hpp"
#include "proof/lipschitz.hpp"

#include <cmath>

namespace uat {

namespace {

/// One neuron for each cell, to climb from the previous height to the cell's own.
double add_steps(Network& network, const CellWalk& walk, double previous) {
    network.add_each(walk.cells(), [&](Cell cell) {
        const double rise = cell.height - std::exchange(previous, cell.height);
        return Network::Neuron{1, -cell.left, rise};
    });
    return previous;
}

Job<Network> steps(const Target& target, std::size_t cells) {
    Network network(Activation::step);
    network.reserve(cells);
    double previous = 0;
    for (CellWalk walk(target, cells, Sample::left_edge); walk.advance();) {
        previous = add_steps(network, walk, previous);
        co_await walk.progress();
        co_await walk.work();
    }
    co_return network;
}

/// A count that is whole but for rounding stays: L = 2.1 and ε = 0.3 give 7 cells, not 8.
double theorem_count(double lipschitz, double width, double epsilon) {
    const double count = lipschitz * width / epsilon;
    const double nearest = std::round(count);
    return std::max(1.0, count - nearest <= 1e-9 * count ? nearest : std::ceil(count));
}

/// The theorem's hypothesis fails. The doubt says why, and its first value is where.
Fault no_constant(const Detail& doubt) {
    const double x = doubt.values[0].number;
    const char* key = "no-lipschitz-found";
    if (doubt.key == "jump") {
        key = "no-lipschitz-jump";
    } else if (doubt.key == "vertical") {
        key = "no-lipschitz-vertical";
    }
    return Fault(Code::no_lipschitz, key, {{"x", x}}).at(x);
}

/// The proven constant, or the one that was asked for unless f is steeper than that. A jump far
/// below ε is passed over, since the error is proven afterwards.
Job<double> lipschitz_constant(const Target& target, std::optional<double> given, double epsilon) {
    const Steepness found = co_await steepness(target, epsilon / 8);
    const Bound& constant = found.constant;
    if (found.between_seams == infinity) {
        throw no_constant(constant.doubt.value_or(Detail{}));
    }
    if (given && found.jump == 0 && *given < constant.lower * (1 - 1e-12)) {
        refuse_at(constant.at, Code::invalid, "false-lipschitz",
                  {{"given", *given}, {"slope", constant.lower}, {"x", constant.at}});
    }
    co_return given.value_or(found.between_seams);
}

} // namespace

Job<Approximation> staircase(const Target& target, Request request) {
    std::optional<double> lipschitz;
    if (request.epsilon || request.lipschitz) {
        lipschitz =
            co_await lipschitz_constant(target, request.lipschitz, request.epsilon.value_or(0));
    }
    const double epsilon = request.epsilon.value_or(infinity);
    // A straight line attains the bound exactly, so rounding alone can exceed it.
    const double allowed = epsilon * (1 + 1e-6);
    double cells = request.neurons.value_or(
        theorem_count(lipschitz.value_or(0), target.domain().width(), epsilon));

    for (int attempt = 0;; ++attempt) {
        require_within_limit(cells);
        const auto count = static_cast<std::size_t>(cells);
        Network network = co_await steps(target, count);
        Approximation result = co_await proven(target, std::move(network), count, allowed);
        result.lipschitz = lipschitz;
        if (result.reaches(allowed)) {
            co_return result;
        }
        // Far from zero the edges are rounded, and some cells come out wider than the theorem's.
        const double excess = result.error.upper / epsilon;
        if (attempt == 6 || excess > 4 || (attempt > 0 && result.leaves_open(allowed))) {
            throw out_of_reach(result.error, epsilon);
        }
        cells = std::ceil(cells * (1 + (excess - 1) * (1.5 + attempt)));
    }
}

} // namespace uat
