#include "train/training.hpp"

#include "train/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat {
namespace {

/// A run has diverged once its error is this many times the start's, and the target's own size.
constexpr double divergence = 1e6;

} // namespace

Training::Training(Plan plan)
    : plan_(std::move(plan)), frame_(plan_.samples), backpropagation_(plan_.samples),
      adam_(plan_.start.size()), marquardt_(frame_.noise(plan_.start.size())),
      network_(plan_.start), gradient_(plan_.start), best_(plan_.start) {}

Job<Network> Training::gradient() {
    Network slopes = network_;
    co_await backpropagation_.run(network_, slopes);
    co_return slopes;
}

// The first step solves the output layer alone, which on a smooth target is often all it takes.
Job<void> Training::marquardt_step() {
    if (steps_ == 0) {
        unit_samples_ = frame_.to_unit(plan_.samples);
        co_await marquardt_.start(unit_samples_, frame_.to_unit(network_));
    } else {
        const bool moved = co_await marquardt_.step(unit_samples_);
        if (!moved) {
            stopped_ = Stop::stalled;
            co_return;
        }
    }
    measured_step_ = ++steps_;
    Network next = frame_.from_unit(marquardt_.network(), network_.activation);
    if (!is_finite(next)) {
        stopped_ = Stop::diverged;
        co_return;
    }
    const std::vector<double> errors = co_await residuals(plan_.samples, next);
    if (const double error = root_mean_square(errors); error < rmse_) {
        network_ = std::move(next);
        rmse_ = error;
    }
}

/// Records the error of the current step, remembers the best network, and watches for divergence.
void Training::note(double estimate) {
    if (steps_ == 0) {
        diverged_rmse_ = divergence * std::max(estimate, frame_.y.radius);
    }
    if (steps_ >= next_record_ && std::isfinite(estimate)) {
        history_.x.push_back(static_cast<double>(steps_));
        history_.y.push_back(estimate);
        next_record_ = steps_ + 1 + steps_ / 200;
    }
    if (!std::isfinite(estimate) || estimate > diverged_rmse_ || !is_finite(network_)) {
        network_ = best_;
        stopped_ = Stop::diverged;
    } else if (steps_ == 0 || estimate < best_rmse_) {
        best_ = network_;
        best_rmse_ = estimate;
    }
}

Job<void> Training::run_to(std::size_t step) {
    const bool lm = plan_.optimizer == Optimizer::lm;
    for (bool at_start = next_record_ == 0; !stopped_ && (at_start || steps_ < step);
         at_start = false) {
        if (!at_start && lm) {
            co_await marquardt_step();
        } else if (!at_start) {
            if (plan_.optimizer == Optimizer::adam) {
                adam_.descend(network_, gradient_, plan_.learning_rate);
            } else {
                descend(network_, gradient_, plan_.learning_rate);
            }
            ++steps_;
        }
        double estimate = rmse_;
        if (!lm) {
            estimate = co_await backpropagation_.run(network_, gradient_);
        }
        if (at_start) {
            co_await measure();
            estimate = rmse_;
        }
        note(estimate);
        if (!stopped_ && plan_.tolerance && estimate <= *plan_.tolerance) {
            // Single precision may say so a little early.
            co_await measure();
            if (rmse_ <= *plan_.tolerance) {
                stopped_ = Stop::tolerance;
            }
        }
        if (!stopped_ && steps_ == plan_.steps) {
            stopped_ = Stop::steps;
        }
    }
    co_await measure();
}

Job<void> Training::measure() {
    if (measured_step_ != steps_) {
        const std::vector<double> errors = co_await residuals(plan_.samples, network_);
        rmse_ = root_mean_square(errors);
        measured_step_ = steps_;
    }
}

} // namespace uat
