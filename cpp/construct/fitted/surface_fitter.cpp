#include "construct/fitted/surface_fitter.hpp"

#include "construct/fitted/ridges.hpp"
#include "construct/fitted/scatter.hpp"
#include "construct/methods.hpp"
#include "construct/rounding_room.hpp"
#include "proof/certify.hpp"
#include "proof/rounding_error.hpp"
#include "train/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace uat::fitted {
namespace {

using std::numbers::pi;

/// A closer fit than a millionth of f's range takes far longer to prove, and is sought only by ε.
constexpr Limits limits{.most_neurons = most_ridges,
                        .most_moved = most_ridges,
                        .work_per_neuron = 60'000,
                        .most_work = 3.5e6,
                        .steps_per_pass = 6,
                        .most_restarted = 32,
                        .close_enough = 2e-6};

/// Proofs were seen to run out of budget from about this effort on. See `is_provable`.
constexpr double most_proof_effort = 18'000;

constexpr std::size_t first_samples = 1024;

} // namespace

SurfaceFitter::SurfaceFitter(const SurfaceTarget& target)
    : Fitter(scattered(target, 0, first_samples), limits), target_(&target),
      scattered_(first_samples) {
    std::iota(scattered_.begin(), scattered_.end(), std::size_t{0});
}

void SurfaceFitter::add(const Samples& samples) {
    const Samples unit = frame().to_unit(samples);
    for (const auto list : {&Samples::x, &Samples::x2, &Samples::y}) {
        (pool_.*list).insert((pool_.*list).end(), (unit.*list).begin(), (unit.*list).end());
    }
    const double usual = std::reduce(pool_.weights.begin(), pool_.weights.end()) /
                         static_cast<double>(pool_.weights.size());
    pool_.weights.resize(pool_.size(), usual);
}

void SurfaceFitter::add_place(Point place) { add(sampled(*target_, {place.x}, {place.y})); }

/// The samples with the largest errors, of which no two are near.
std::vector<std::size_t> SurfaceFitter::peaks(std::span<const double> errors, std::size_t most,
                                              double apart) const {
    std::vector<std::size_t> order(errors.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(8 * most, order.size()));
    std::ranges::partial_sort(order, end, std::greater(),
                              [&](std::size_t i) { return std::pair(std::abs(errors[i]), i); });
    std::vector<std::size_t> found;
    for (auto i = order.begin(); i != end && found.size() < most; ++i) {
        const auto is_near = [&](std::size_t k) {
            return (errors[k] > 0) == (errors[*i] > 0) &&
                   std::abs(pool_.x[k] - pool_.x[*i]) + std::abs(pool_.x2[k] - pool_.x2[*i]) <
                       apart;
        };
        if (std::ranges::none_of(found, is_near)) {
            found.push_back(*i);
        }
    }
    return found;
}

/// A ridge can be thinner than the pool is dense. Adds the places on such ridges where the error is
/// large, and gives the errors on the pool as it then is.
Job<std::vector<double>> SurfaceFitter::probe_steep_ridges(const Fit& fit) {
    std::vector<double> errors = fit.errors;
    for (std::size_t j = 0; j < fit.network.neurons(); ++j) {
        if (steepness_of(fit.network, j) < std::sqrt(static_cast<double>(fitted_)) / 2) {
            continue;
        }
        const Samples probes = sampled_at(*target_, along_ridge(fit.network, j, random_));
        const Samples unit = frame().to_unit(probes);
        const std::vector<double> found = co_await residuals(unit, fit.network);
        for (const auto extreme :
             {std::ranges::min_element(found), std::ranges::max_element(found)}) {
            if (std::abs(*extreme) > 0.7 * fit.error) {
                const auto k = static_cast<std::size_t>(extreme - found.begin());
                add_place({probes.x[k], probes.x2[k]});
                errors.push_back(*extreme);
            }
        }
    }
    co_return errors;
}

// From each of the worst samples it climbs the error, by ever shorter steps in turning directions.
Job<void> SurfaceFitter::add_peaks(const Fit& fit) {
    const std::vector<double> errors = co_await probe_steep_ridges(fit);
    double stride = 1.5 / std::sqrt(static_cast<double>(scattered_.size()));
    std::vector<Point> tops;
    std::vector<double> heights;
    const std::vector<std::size_t> starts = peaks(errors, 16, 2 * stride);
    for (const std::size_t i : starts) {
        tops.emplace_back(pool_.x[i], pool_.x2[i]);
        heights.push_back(std::abs(errors[i]));
    }
    constexpr std::size_t directions = 4;
    for (int round = 0; round < 8; ++round, stride *= 0.6) {
        std::vector<Point> tried;
        for (std::size_t k = 0; k < directions * tops.size(); ++k) {
            const double angle = pi / 2 * (static_cast<double>(k % directions) + 0.5 * round);
            const Point top = tops[k / directions];
            tried.emplace_back(std::clamp(top.x + stride * std::cos(angle), -1.0, 1.0),
                               std::clamp(top.y + stride * std::sin(angle), -1.0, 1.0));
        }
        const Samples samples = frame().to_unit(sampled_at(*target_, tried));
        const std::vector<double> found = co_await residuals(samples, fit.network);
        for (std::size_t k = 0; k < tried.size(); ++k) {
            if (std::abs(found[k]) > heights[k / directions]) {
                heights[k / directions] = std::abs(found[k]);
                tops[k / directions] = tried[k];
            }
        }
    }
    std::vector<Point> higher;
    for (std::size_t k = 0; k < tops.size(); ++k) {
        if (heights[k] > 1.02 * std::abs(errors[starts[k]])) {
            higher.push_back(tops[k]);
        }
    }
    add(sampled_at(*target_, higher));
}

// At least two samples are fitted for each unknown, and four times as many judge.
Job<void> SurfaceFitter::cover(const LayeredNetwork& network) {
    fitted_ = 8 * std::min(network.neurons(), width()) + 150;
    const Samples samples = scattered(*target_, scattered_.size(), 4 * fitted_);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        scattered_.push_back(pool_.size() + i);
    }
    add(samples);
    co_await Work(static_cast<double>(samples.size()) * target_->cost());
}

std::vector<std::size_t> SurfaceFitter::choose(std::span<const double> errors) const {
    const std::span<const std::size_t> even = std::span(scattered_).first(fitted_);
    std::vector<std::size_t> chosen(even.begin(), even.end());
    if (!errors.empty()) {
        // A sample that was bad lately is still heavy, and would be bad again if it were left out.
        std::vector<double> urgencies(errors.size());
        const double largest = std::max(largest_size(errors), 1e-300);
        for (std::size_t i = 0; i < errors.size(); ++i) {
            urgencies[i] =
                std::copysign(pool_.weights[i] * (0.5 + std::abs(errors[i]) / largest), errors[i]);
        }
        const std::vector<std::size_t> worst =
            peaks(urgencies, fitted_ / 3, 0.5 / std::sqrt(static_cast<double>(fitted_)));
        chosen.insert(chosen.end(), worst.begin(), worst.end());
    }
    return chosen;
}

double SurfaceFitter::mean_size(std::span<const double> errors) const {
    double sum = 0;
    for (const std::size_t i : scattered_) {
        sum += std::abs(errors[i]);
    }
    return sum / static_cast<double>(scattered_.size());
}

// Gentle ridges suit a smooth f, and steep ones a wavy or kinked f. Each width tries the steepness
// that was best last time, and one beside it.
Job<Fit> SurfaceFitter::spread(std::size_t width) {
    const double turn = pi * random_.symmetric();
    Fit fit = co_await solve_outputs(spread_ridges(width, steepness_, turn));
    const double other = std::clamp(steepness_ * (random_.symmetric() > 0 ? 1.5 : 1 / 1.5), 1.5,
                                    1 + 3 * std::sqrt(static_cast<double>(width)));
    Fit rival = co_await solve_outputs(spread_ridges(width, other, turn));
    // At about the same score the steeper one has lower output weights, and moves more freely.
    if (rival.score < fit.score * (other > steepness_ ? 1.15 : 1 / 1.15)) {
        steepness_ = other;
        fit = std::move(rival);
    }
    co_return fit;
}

void SurfaceFitter::add_candidates(LayeredNetwork& network, std::size_t wanted,
                                   std::span<const double> errors) {
    std::vector<Point> poor;
    for (const std::size_t i : peaks(errors, wanted + 1, 0.1)) {
        poor.emplace_back(pool_.x[i], pool_.x2[i]);
    }
    add_ridges(network, 8 + std::min<std::size_t>(6 * wanted, 40), poor, random_);
}

// A proof lines each ridge with boxes, which must be the smaller the steeper the ridge is, and the
// higher it stands above the error. It goes through all the neurons, and f, for each.
bool SurfaceFitter::is_provable(const Fit& fit) const {
    const std::vector<double>& heights = fit.network.layers[1].weights;
    const double error = std::max(fit.error, limits.close_enough);
    double boxes = 0;
    for (std::size_t j = 0; j < heights.size(); ++j) {
        boxes = std::max(boxes, steepness_of(fit.network, j) *
                                    std::pow(std::abs(heights[j]) / error, 0.2));
    }
    return boxes * (static_cast<double>(heights.size()) + target_->cost() / 4) <= most_proof_effort;
}

Job<Approximation> SurfaceFitter::prove(LayeredNetwork network, std::optional<double> epsilon) {
    Approximation result;
    co_await Progress{"proving", 0};
    if (epsilon) {
        result.room = co_await rounding_error(network, target_->domain());
    }
    const Goal goal{.error = epsilon.value_or(infinity) - result.room};
    result.error = co_await certify(*target_, network, goal);
    if (epsilon && !result.reaches(*epsilon)) {
        if (result.error.lower <= *epsilon && result.room > *epsilon / 2) {
            throw no_room(result.room, *epsilon);
        }
        if (result.error.upper == infinity) {
            throw out_of_reach(result.error, *epsilon);
        }
    }
    result.cells = network.neurons();
    result.network = std::move(network);
    co_return result;
}

} // namespace uat::fitted
