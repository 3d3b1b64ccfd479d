#include "construct/fitted/curve_fitter.hpp"

#include "construct/fitted/key_points.hpp"
#include "construct/fitted/lobes.hpp"
#include "train/plan.hpp"
#include "train/residuals.hpp"
#include "train/starts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat::fitted {
namespace {

/// A fit of 20 neurons, or a coarse one, takes less than a frame.
constexpr Limits limits{.most_neurons = most_trained_neurons,
                        .most_moved = 128,
                        .work_per_neuron = 4500,
                        .most_work = 3e5,
                        .steps_per_pass = 3,
                        .close_enough = 1e-11};

/// Narrower networks than these do better by growing than by being spread evenly, or on a mesh.
constexpr std::size_t fewest_even = 8;
constexpr std::size_t fewest_on_mesh = 48;

/// The samples that are fitted: so many for each neuron, and their spacing widens by this share of
/// the distance from a sharp one.
constexpr double samples_per_neuron = 3;
constexpr double widening = 0.35;

/// Sharper sigmoids leave a ripple, but are better conditioned and overlap less, which is faster
/// and keeps an error from spreading. So they are as sharp as the error reached so far allows.
double steepness_for(double error) {
    return std::clamp(9 / -std::log(std::clamp(error, 1e-20, 0.5)), spread_steepness, 2.0);
}

} // namespace

CurveFitter::CurveFitter(const Target& target, const Samples& key_points)
    : Fitter(key_points, limits), target_(&target) {
    // A jump lies somewhere between two key points, and a very sharp neuron could fit both
    // while missing it by its whole height. With their heights swapped, only the middle fits them.
    for (std::size_t i = 1; i < pool_.size(); ++i) {
        if (unresolved({key_points.x[i - 1], key_points.x[i]}, target.domain())) {
            std::swap(pool_.y[i], pool_.y[i - 1]);
            least_error_ = std::max(least_error_, std::abs(pool_.y[i] - pool_.y[i - 1]) / 2);
        }
    }
}

bool CurveFitter::add_places(std::vector<double> xs) {
    const Samples added = frame().to_unit(sampled(*target_, std::move(xs)));
    Samples merged;
    for (const auto list : {&Samples::x, &Samples::y, &Samples::weights}) {
        (merged.*list).reserve(pool_.size() + added.size());
    }
    for (std::size_t i = 0, k = 0; i < pool_.size(); ++i) {
        for (; k < added.size() && added.x[k] < pool_.x[i]; ++k) {
            if (i > 0 && added.x[k] > merged.x.back()) {
                merged.add(added.x[k], added.y[k]);
                merged.weights.push_back((pool_.weights[i - 1] + pool_.weights[i]) / 2);
            }
        }
        merged.add(pool_.x[i], pool_.y[i]);
        merged.weights.push_back(pool_.weights[i]);
    }
    std::swap(pool_, merged);
    return pool_.size() > merged.size();
}

bool CurveFitter::halve(std::span<const std::size_t> gaps) {
    const Interval domain = target_->domain();
    std::vector<double> middles;
    for (const std::size_t i : gaps) {
        const Interval gap(std::max(frame().x.from_unit(pool_.x[i - 1]), domain.lo),
                           std::min(frame().x.from_unit(pool_.x[i]), domain.hi));
        if (!unresolved(gap, domain)) {
            middles.push_back(gap.mid());
        }
    }
    return !middles.empty() && add_places(std::move(middles));
}

void CurveFitter::add_place(Point place) { add_places({place.x}); }

// Each neuron asks for a spacing at its switch point: a few samples across its rise, and a few for
// each of its neighbours. So do the ends, where a fit swings most. From there the spacing widens.
void CurveFitter::find_spacings(const LayeredNetwork& network) {
    const Layer& hidden = network.layers[0];
    std::vector<std::pair<double, double>> neurons; // switch point and reach
    neurons.reserve(hidden.size());
    for (std::size_t j = 0; j < hidden.size(); ++j) {
        if (const double weight = hidden.weights[j]; weight != 0) {
            neurons.emplace_back(-hidden.biases[j] / weight, 1 / std::abs(weight));
        }
    }
    std::ranges::sort(neurons);
    const double widest =
        2 / (samples_per_neuron * std::max(static_cast<double>(hidden.size()), 12.0));
    const std::vector<double>& x = pool_.x;
    spacings_.assign(x.size(), widest);
    spacings_.front() = spacings_.back() = widest / 8;
    for (std::size_t j = 0, i = 1; j < neurons.size(); ++j) {
        const auto [place, reach] = neurons[j];
        const bool inner = j >= 2 && j + 2 < neurons.size();
        const double crowding =
            inner ? (neurons[j + 2].first - neurons[j - 2].first) / (4 * samples_per_neuron)
                  : infinity;
        const double spacing = std::max(std::clamp(crowding, 0.15 * reach, reach), 0x1p-44);
        while (i + 1 < x.size() && x[i] < place) {
            ++i;
        }
        for (const std::size_t k : {i - 1, i}) {
            const double away = std::max({x[i - 1] - place, place - x[i], 0.0});
            const double beside = x[i] - x[i - 1] > spacing ? std::abs(x[k] - place) / 2 : 0;
            spacings_[k] = std::min(spacings_[k], spacing + widening * std::max(away, beside));
        }
    }
    for (std::size_t i = 1; i < x.size(); ++i) {
        spacings_[i] = std::min(spacings_[i], spacings_[i - 1] + widening * (x[i] - x[i - 1]));
    }
    for (std::size_t i = x.size() - 1; i > 0; --i) {
        spacings_[i - 1] = std::min(spacings_[i - 1], spacings_[i] + widening * (x[i] - x[i - 1]));
    }
}

// The pool is at least twice as dense as the samples that are fitted.
Job<void> CurveFitter::cover(const LayeredNetwork& network) {
    for (bool added = true; added;) {
        find_spacings(network);
        std::vector<std::size_t> gaps;
        for (std::size_t i = 1; i < pool_.size(); ++i) {
            if (pool_.x[i] - pool_.x[i - 1] > std::min(spacings_[i - 1], spacings_[i]) / 2) {
                gaps.push_back(i);
            }
        }
        co_await Work(static_cast<double>(gaps.size()) * target_->cost() +
                      static_cast<double>(pool_.size()));
        added = halve(gaps);
    }
}

// Between two samples at the full spacing come those that lie furthest above and below the line
// through their errors, if that is far. Without errors it is the line through their heights.
std::vector<std::size_t> CurveFitter::choose(std::span<const double> errors) const {
    const std::vector<double>& x = pool_.x;
    const std::span<const double> y = errors.empty() ? pool_.y : errors;
    const double far = errors.empty() ? std::min(best().error, 0.5) / 10 : largest_size(errors) / 5;
    std::vector<std::size_t> chosen{0};
    for (std::size_t left = 0; left + 1 < x.size();) {
        std::size_t right = left + 1;
        while (right + 1 < x.size() &&
               x[right + 1] - x[left] <= 1.2 * std::min(spacings_[left], spacings_[right])) {
            ++right;
        }
        const double slope = (y[right] - y[left]) / (x[right] - x[left]);
        Interval strayed(-far, far);
        std::size_t low = right;
        std::size_t high = right;
        for (std::size_t i = left + 1; i < right; ++i) {
            const double stray = y[i] - y[left] - slope * (x[i] - x[left]);
            low = stray < strayed.lo ? i : low;
            high = stray > strayed.hi ? i : high;
            strayed = hull(strayed, stray);
        }
        for (const std::size_t i : {std::min(low, high), std::max(low, high), right}) {
            if (i > chosen.back()) {
                chosen.push_back(i);
            }
        }
        left = right;
    }
    return chosen;
}

double CurveFitter::mean_size(std::span<const double> errors) const {
    double integral = 0;
    for (std::size_t i = 1; i < errors.size(); ++i) {
        integral += std::abs(errors[i]) * (pool_.x[i] - pool_.x[i - 1]);
    }
    return integral / 2;
}

// Nothing beats an even spread on a target that is smooth throughout. While it is far behind and
// not catching up, it is tried less often. The mesh goes on adapting from one width to the next.
Job<Fit> CurveFitter::spread(std::size_t width) {
    Fit fit;
    if (thorough_ || width >= next_even_ || (width >= fewest_even && best().error > shapeless)) {
        fit = co_await solve_outputs(to_layers(spread_start(Activation::sigmoid, width, Scale())));
        const bool near = fit.error < (width < 32 ? 100 : 5) * best().error;
        const bool catching_up = 2 * fit.error < std::exchange(even_error_, fit.error);
        next_even_ = std::max(fewest_even, near || catching_up ? width : width + width / 4);
    }
    const int rounds = width > limits.most_moved ? 4 : 2;
    for (int round = 0; round < rounds && width >= fewest_on_mesh; ++round) {
        mesh_.resize(width);
        Fit graded =
            co_await solve_outputs(to_layers(mesh_.spread(width, steepness_for(mesh_error_))));
        mesh_error_ = std::min(mesh_error_, graded.error);
        mesh_.adapt(pool_, graded.errors);
        if (graded.score < fit.score) {
            fit = std::move(graded);
        }
    }
    co_return fit;
}

void CurveFitter::add_candidates(LayeredNetwork& network, std::size_t wanted,
                                 std::span<const double> errors) {
    add_for_lobes(network, wanted, pool_.x, errors);
}

// Halves the gaps beside each peak that is so pointed that it could hide the largest error.
Job<void> CurveFitter::add_peaks(const Fit& fit) {
    const std::vector<double>& errors = fit.errors;
    std::vector<std::size_t> gaps;
    for (const Lobe& lobe : largest_lobes(errors, 12)) {
        const std::size_t before = std::max<std::size_t>(lobe.peak, 1) - 1;
        const std::size_t after = std::min(lobe.peak + 1, errors.size() - 1);
        const double fall = std::max(std::abs(errors[lobe.peak] - errors[before]),
                                     std::abs(errors[lobe.peak] - errors[after]));
        if (lobe.size + fall / 2 > 1.02 * fit.error) {
            gaps.insert(gaps.end(), {before + 1, after});
        }
    }
    std::ranges::sort(gaps);
    halve(gaps);
    co_await Work(static_cast<double>(gaps.size()) * target_->cost());
}

Job<Approximation> CurveFitter::prove(LayeredNetwork network, std::optional<double> epsilon) {
    const std::size_t neurons = network.neurons();
    return proven(*target_, to_flat(std::move(network)), neurons, epsilon);
}

} // namespace uat::fitted
