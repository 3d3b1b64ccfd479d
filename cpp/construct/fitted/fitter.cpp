#include "construct/fitted/fitter.hpp"

#include "construct/fitted/prune.hpp"
#include "train/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat::fitted {
namespace {

/// A pass is idle if it leaves this share of the score. So many in a row end the moving.
constexpr double idle_share = 0.9;
constexpr int most_idle_passes = 2;
/// The width that was asked for gets so many times the work, and the idle passes, of the others.
constexpr int thoroughness = 4;
/// A spread network is moved too if its score is within this factor of the grown one's.
constexpr double rivalry = 3;
/// Samples can misjudge an error by a little, so a new best fit must be better by more than that.
constexpr double clearly_better = 0.98;
/// Within this factor of half a jump, an error is as good as it can be.
constexpr double near_least = 1.1;

/// A steeper neuron could turn between two samples that are as close as any may be, and hide any
/// error. One at a jump must be nearly level between its two.
constexpr double steepest_anywhere = 0x1p41;
constexpr double steepest_with_jumps = 0x1p34;

void limit_steepness(Layer& hidden, double steepest) {
    const std::size_t reads = hidden.reads();
    for (std::size_t j = 0; j < hidden.size(); ++j) {
        const std::span<double> weights(&hidden.weights[j * reads], reads);
        if (const double excess = largest_size(weights) / steepest; excess > 1) {
            std::ranges::for_each(weights, [excess](double& weight) { weight /= excess; });
            hidden.biases[j] /= excess;
        }
    }
}

Samples rows_of(const Samples& pool, std::span<const std::size_t> chosen) {
    Samples rows;
    for (const auto list : {&Samples::x, &Samples::x2, &Samples::y, &Samples::weights}) {
        if (const std::vector<double>& all = pool.*list; !all.empty()) {
            (rows.*list).resize(chosen.size());
            std::ranges::transform(chosen, (rows.*list).begin(),
                                   [&](std::size_t i) { return all[i]; });
        }
    }
    return rows;
}

} // namespace

Fitter::Fitter(const Samples& samples, Limits limits)
    : frame_(samples), limits_(limits), marquardt_(frame_.rounding(16)) {
    pool_ = frame_.to_unit(samples);
    pool_.weights.assign(pool_.size(), 1);
}

Job<Fit> Fitter::judge(LayeredNetwork network) {
    limit_steepness(network.layers[0],
                    least_error_ > 0.01 ? steepest_with_jumps : steepest_anywhere);
    co_await cover(network);
    std::vector<double> errors = co_await residuals(pool_, network);
    const auto largest = std::ranges::max_element(errors, {}, [](double e) { return std::abs(e); });
    const auto i = static_cast<std::size_t>(largest - errors.begin());
    const double error = std::abs(*largest);
    const Point worst(frame_.x.from_unit(pool_.x[i]),
                      pool_.x2.empty() ? 0 : frame_.x2.from_unit(pool_.x2[i]));
    const double score = std::cbrt(error * error * mean_size(errors));
    co_return Fit{std::move(network), error, score, worst, std::move(errors)};
}

/// Brings a fit's errors up to date with the pool, and seeks their peaks while those still rise.
Job<Fit> Fitter::judge_closely(Fit fit, int rounds) {
    for (double before = 0;; --rounds) {
        if (fit.errors.size() != pool_.size()) {
            fit = co_await judge(std::move(fit.network));
        }
        if (rounds == 0 || fit.error <= 1.01 * before) {
            co_return fit;
        }
        before = fit.error;
        co_await add_peaks(fit);
    }
}

/// The samples to fit a network on, which is to improve on `fit`.
Job<Samples> Fitter::rows_for(const LayeredNetwork& network, Fit& fit) {
    co_await cover(network);
    if (fit.errors.size() != pool_.size()) {
        fit.errors = co_await residuals(pool_, fit.network);
    }
    co_return rows_of(pool_, choose(fit.errors));
}

Job<Fit> Fitter::solve_outputs(LayeredNetwork network) {
    co_await cover(network);
    Samples rows = rows_of(pool_, choose({}));
    rows.weights.clear();
    // Once the fits are good, a spread may be better by any number of digits.
    marquardt_.expect(best_.error < 1e-3 ? 0 : std::min(best_.error, 1.0) / 100);
    co_await marquardt_.start(rows, std::move(network));
    co_return co_await judge(marquardt_.network());
}

// Least squares leaves its largest errors in a few places. Weighing each sample by its error
// (C. Lawson, 1961) evens them out. No weight falls far, because the errors move with the neurons.
void Fitter::weigh_by_errors(const Fit& fit) {
    const double largest = std::max(fit.error, 1e-300);
    double heaviest = 0;
    for (std::size_t i = 0; i < pool_.size(); ++i) {
        pool_.weights[i] *= std::sqrt(0.25 + std::abs(fit.errors[i]) / largest);
        heaviest = std::max(heaviest, pool_.weights[i]);
    }
    for (double& weight : pool_.weights) {
        weight = 0.05 + weight / heaviest;
    }
}

// Goes on from a start on these rows. The neurons move away from the samples that were chosen for
// them, and could hide an error between two. So every few steps the fit is judged, and the samples
// are chosen anew.
Job<Fit> Fitter::move(Samples rows, double goal) {
    const double begun = co_await WorkSoFar{};
    const int share = thorough_ ? thoroughness : 1;
    const double limit = begun + share * std::min(limits_.work_per_neuron *
                                                      std::max(4.0, static_cast<double>(width_)),
                                                  limits_.most_work);
    // On two inputs the pool is too sparse to show the peaks, and they stand far above the rest.
    const bool peaked = !pool_.x2.empty();
    Fit best;
    for (int idle = 0;;) {
        bool moving = true;
        for (int step = 0; step < limits_.steps_per_pass && moving; ++step) {
            moving = co_await marquardt_.step(rows);
            const double spent = co_await WorkSoFar{};
            moving = moving && spent < limit;
        }
        Fit fit = co_await judge(marquardt_.network());
        fit = co_await judge_closely(std::move(fit), peaked ? 1 : 0);
        idle = fit.score < idle_share * best.score ? 0 : idle + 1;
        if (!(fit.score >= best.score) || fit.error <= goal) {
            best = fit;
        }
        if (idle > 0 || fit.error < 2 * goal || (peaked && fit.error < shapeless)) {
            weigh_by_errors(fit);
        }
        const double spent = co_await WorkSoFar{};
        if (spent >= limit || idle == share * most_idle_passes || best.error <= goal) {
            co_return best;
        }
        rows = rows_of(pool_, choose(fit.errors));
        co_await marquardt_.start(rows, std::move(fit.network));
    }
}

// After a step together, old neurons and candidates compete alike. One that has become useless so
// gives way.
Job<Fit> Fitter::grow_last(double goal) {
    last_ = co_await judge_closely(std::move(last_), 0);
    LayeredNetwork network = last_.network;
    add_candidates(network, width_ - network.neurons(), last_.errors);
    if (pool_.x2.empty()) {
        std::ranges::fill(pool_.weights, 1);
    }
    Samples rows = co_await rows_for(network, last_);
    marquardt_.expect(std::min(last_.error, 1.0) / 10);
    co_await marquardt_.start(rows, std::move(network));
    const bool moved = co_await marquardt_.step(rows);
    if (!moved) {
        co_await marquardt_.start(rows, marquardt_.network());
    }
    network = co_await pruned(marquardt_.network(), marquardt_.slack(), width_);
    co_await marquardt_.start(rows, std::move(network));
    co_return co_await move(std::move(rows), goal);
}

Job<Fit> Fitter::spread_anew(double goal) {
    Fit fit = co_await spread(width_);
    const bool promising = thorough_ || fit.score < rivalry * last_.score ||
                           (width_ <= limits_.most_restarted && width_ % 4 == 0);
    if (width_ > limits_.most_moved || !promising || fit.error <= goal) {
        co_return fit;
    }
    std::ranges::fill(pool_.weights, 1);
    Samples rows = co_await rows_for(fit.network, fit);
    marquardt_.expect(fit.error / 4);
    co_await marquardt_.start(rows, fit.network);
    Fit moved = co_await move(std::move(rows), goal);
    co_return std::move(moved.score < fit.score || moved.error <= goal ? moved : fit);
}

Job<void> Fitter::fit(std::size_t width, double goal) {
    const double begun = co_await WorkSoFar{};
    width_ = width;
    // Moving a wide network is dear, and not worth it after a whole doubling without a gain.
    const bool stuck =
        width > 32 && best_.error < shapeless && 2 * best_.network.neurons() <= width;
    if (width <= limits_.most_moved && !stuck && !last_.network.layers.empty()) {
        last_ = co_await grow_last(goal);
    }
    if (last_.error > goal) {
        Fit rival = co_await spread_anew(goal);
        if (rival.score < last_.score || rival.error <= goal) {
            last_ = std::move(rival);
        }
    }
    // At a jump the error cannot fall, so all fits that come near its least count as equal in it.
    const double allowed = std::max(best_.error, near_least * least_error_);
    if (last_.error <= allowed) {
        last_ = co_await judge_closely(std::move(last_), 4);
    }
    const bool closer =
        last_.error < clearly_better * best_.error && best_.error > near_least * least_error_;
    if (last_.error <= goal || closer ||
        (last_.error <= allowed && last_.score < idle_share * best_.score)) {
        best_ = last_;
    }
    work_ += co_await WorkSoFar{} - begun;
    history_.push_back({static_cast<double>(width), best_.error});
}

} // namespace uat::fitted
