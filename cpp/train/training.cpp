#include "train/training.hpp"

#include "numeric/fault.hpp"
#include "train/residuals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uat {
namespace {

/// A run has diverged once its error is this many times the start's, and the target's own size.
constexpr double divergence = 1e6;

/// On the way, the error is measured anew only if that takes no more work than this.
constexpr double quick_measurement = 3e5;

Job<double> rmse_on(const Samples& samples, const LayeredNetwork& network) {
    const std::vector<double> errors = co_await residuals(samples, network);
    co_return root_mean_square(errors);
}

} // namespace

Training::Training(Plan plan)
    : plan_(std::move(plan)), network_(plan_.start), gradient_(plan_.start), best_(plan_.start) {
    if (plan_.optimizer != Optimizer::lm) {
        backpropagation_.emplace(plan_.samples, network_,
                                 plan_.budget / static_cast<double>(plan_.steps));
    }
}

AnyNetwork Training::result() const {
    return plan_.flat ? AnyNetwork(to_flat(network_)) : AnyNetwork(network_);
}

std::size_t Training::most_steps() const {
    const auto done = static_cast<double>(steps_);
    const double affordable =
        steps_ == 0 ? infinity : std::max(done, std::ceil(done * (plan_.budget / work_)));
    return static_cast<std::size_t>(std::min(static_cast<double>(plan_.steps), affordable));
}

Job<LayeredNetwork> Training::gradient() const {
    if (backpropagation_ && stopped_ != Stop::diverged) {
        co_return gradient_;
    }
    Backpropagation backpropagation(plan_.samples, network_);
    LayeredNetwork slopes = network_;
    co_await backpropagation.run(network_, &slopes);
    co_return slopes;
}

Job<double> Training::test_rmse() const { return rmse_on(plan_.test, network_); }

Job<void> Training::descent_step() {
    if (plan_.optimizer == Optimizer::adam) {
        adam_.descend(network_, gradient_, plan_.learning_rate);
    } else {
        descend(network_, gradient_, plan_.learning_rate);
    }
    ++steps_;
    rmse_ = co_await backpropagation_->run(network_, &gradient_);
}

Job<void> Training::marquardt_step() {
    if (!solver_) {
        solver_.emplace(plan_.samples, network_, rmse_);
    }
    const bool moved = co_await solver_->step(plan_.samples);
    if (!moved) {
        stopped_ = Stop::stalled;
        co_return;
    }
    measured_step_ = ++steps_;
}

Job<void> Training::step() {
    const double before = co_await WorkSoFar{};
    if (backpropagation_) {
        co_await descent_step();
    } else {
        co_await marquardt_step();
    }
    work_ += co_await WorkSoFar{} - before;
    if (solver_) {
        if (steps_ == most_steps()) {
            co_await solver_->measure(plan_.samples);
        }
        network_ = solver_->network();
        rmse_ = solver_->rmse();
    }
}

Job<void> Training::record() {
    // Single precision is enough to follow a descent, whose own errors are found that way.
    if (plan_.follow_test && backpropagation_) {
        if (!on_test_) {
            on_test_.emplace(plan_.test, network_);
        }
        const double error = co_await on_test_->run(network_, nullptr);
        history_.test_errors.push_back(error);
    } else if (plan_.follow_test) {
        const double error = co_await test_rmse();
        history_.test_errors.push_back(error);
    }
    history_.steps.push_back(static_cast<double>(steps_));
    history_.errors.push_back(rmse_);
    next_record_ = steps_ + 1 + steps_ / 200;
}

/// Remembers the best network, and watches for divergence.
void Training::watch() {
    if (steps_ == 0) {
        if (!std::isfinite(rmse_)) {
            refuse(Code::invalid, "train-start-overflows");
        }
        diverged_rmse_ = divergence * std::max(rmse_, Scale(plan_.samples.y).radius);
    }
    if (!std::isfinite(rmse_) || rmse_ > diverged_rmse_ || !is_finite(network_)) {
        network_ = best_;
        stopped_ = Stop::diverged;
    } else if (steps_ == 0 || rmse_ < best_rmse_) {
        best_ = network_;
        best_rmse_ = rmse_;
    }
}

/// Records the error, and decides whether the run stops here.
Job<void> Training::review() {
    if (steps_ >= next_record_ && std::isfinite(rmse_)) {
        co_await record();
    }
    watch();
    if (!stopped_ && plan_.tolerance && rmse_ <= *plan_.tolerance && steps_ >= next_check_) {
        // Single precision may say so a little early, and a batch by luck.
        co_await measure();
        next_check_ = steps_ + (in_batches() ? plan_.steps / 10 : 0);
        if (rmse_ <= *plan_.tolerance) {
            stopped_ = Stop::tolerance;
        }
    }
    if (!stopped_ && steps_ == most_steps()) {
        stopped_ = Stop::steps;
    }
}

Job<void> Training::run_to(std::size_t last) {
    if (next_record_ == 0) {
        if (backpropagation_) {
            co_await backpropagation_->run(network_, &gradient_);
        }
        co_await measure();
        co_await review();
    }
    while (!stopped_ && steps_ < last) {
        co_await step();
        co_await review();
    }
    if (stopped_ || residuals_work(plan_.samples, network_) <= quick_measurement) {
        co_await measure();
    }
}

Job<void> Training::measure() {
    if (measured_step_ != steps_) {
        rmse_ = co_await rmse_on(plan_.samples, network_);
        measured_step_ = steps_;
    }
}

} // namespace uat
