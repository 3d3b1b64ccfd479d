#include "train/solver.hpp"

#include "train/groups.hpp"
#include "train/residuals.hpp"
#include "train/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace uat {
namespace {

constexpr std::size_t fewest_groups = 1024;
constexpr std::size_t groups_per_unknown = 4;
/// Groups shrink by this factor at a time, and smaller ones than this are not worth making.
constexpr std::size_t shrinking = 4;
/// So many measurements in a row that hardly lower the error end a size of group.
constexpr int patience = 3;
/// Groups shrink again only if the last size lowered the error by this share.
constexpr double worth_shrinking = 0.01;

/// The share of the squared error that neighbouring samples have in common is the most that a
/// curve can still remove. Noise leaves next to none.
bool is_noise(std::span<const double> errors) {
    const double shared = std::inner_product(errors.begin() + 1, errors.end(), errors.begin(), 0.0);
    return std::abs(shared) <
           std::inner_product(errors.begin(), errors.end(), errors.begin(), 0.0) / 200;
}

} // namespace

Solver::Solver(const Samples& samples, const LayeredNetwork& start, double rmse)
    : frame_(samples, start), marquardt_(frame_.rounding(start.neurons())), best_(start),
      best_rmse_(rmse), groups_(std::max(fewest_groups, groups_per_unknown * unknowns(start))) {}

// The mean of a curve's points lies off the curve. So it is the errors that are averaged, which
// are far straighter, and each mean gets the height that gives it the mean error.
Job<void> Solver::look_at_means(const Samples& samples, LayeredNetwork network) {
    Samples means = group_means(samples.x, errors_, ends_);
    means.y = co_await residuals(means, network);
    seen_ = frame_.to_unit(std::move(means));
    co_await marquardt_.start(seen_, frame_.to_unit(std::move(network)));
}

Job<void> Solver::start_from_best(const Samples& samples) {
    rmse_before_groups_ = best_rmse_;
    idle_measurements_ = 0;
    measured_ = false;
    if (best_.inputs > 1 || shrinking * groups_ > samples.size()) {
        ends_.clear();
        seen_ = frame_.to_unit(samples);
        co_await marquardt_.start(seen_, frame_.to_unit(best_));
        co_return;
    }
    ends_ = co_await group_ends(samples, groups_);
    seen_ = frame_.to_unit(group_means(samples.x, samples.y, ends_));
    co_await marquardt_.start(seen_, frame_.to_unit(best_));
    // These plain means lie off the curve. Measuring solves again, with better ones.
    co_await measure(samples);
    measured_ = false;
}

Job<void> Solver::measure(const Samples& samples) {
    const LayeredNetwork network = frame_.from_unit(marquardt_.network());
    if (std::exchange(measured_, true) || !is_finite(network)) {
        co_return;
    }
    errors_ = co_await residuals(samples, network);
    const double rmse = root_mean_square(errors_);
    co_await Work(4 * samples.size()); // for that, and for the means
    idle_measurements_ = rmse < (1 - least_gain) * best_rmse_ ? 0 : idle_measurements_ + 1;
    if (rmse < best_rmse_) {
        best_ = network;
        best_rmse_ = rmse;
    }
    if (!ends_.empty()) {
        co_await look_at_means(samples, network);
    }
    unmeasured_work_ = 0;
    estimate_when_measured_ = marquardt_.rmse();
}

Job<bool> Solver::step(const Samples& samples) {
    if (seen_.size() == 0) {
        co_await start_from_best(samples);
        co_await measure(samples);
        co_return true;
    }
    const bool grouped = !ends_.empty();
    bool moved = false;
    if (!grouped || idle_measurements_ < patience) {
        const double before = co_await WorkSoFar{};
        moved = co_await marquardt_.step(seen_);
        unmeasured_work_ += co_await WorkSoFar{} - before;
    }
    if (!moved && measured_) {
        if (!grouped || is_noise(errors_) ||
            best_rmse_ > (1 - worth_shrinking) * rmse_before_groups_) {
            co_return false;
        }
        groups_ *= shrinking;
        co_await start_from_best(samples);
    }
    measured_ = false;
    // Measuring takes at most about half of the time, unless the error falls fast.
    if (!grouped || !moved || unmeasured_work_ >= residuals_work(samples, best_) ||
        marquardt_.rmse() < estimate_when_measured_ / 30) {
        co_await measure(samples);
    }
    co_return true;
}

} // namespace uat
