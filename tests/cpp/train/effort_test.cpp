// Large runs: what they see of the samples, and when they end.
#include "support/targets.hpp"
#include "target/polyline.hpp"
#include "train/by_hand.hpp"
#include "train/training.hpp"

#include <cmath>

using namespace uat;
using namespace uat::test;

namespace {

Job<double> work_to_finish(Training& training) {
    co_await training.run_to(training.plan().steps);
    co_return co_await WorkSoFar{};
}

Polyline wave_with_jump(int rows) {
    std::vector<double> x;
    std::vector<double> y;
    for (int i = 0; i < rows; ++i) {
        x.push_back(6.0 * i / rows);
        y.push_back(std::sin(x.back()) + (x.back() > 2.3 ? 1 : 0));
    }
    return {x, y};
}

} // namespace

TEST_CASE("a jump in a long table is placed between its two rows, at the cost of few rows") {
    Training run(plan_training(wave_with_jump(100'000), {.neurons = 8, .steps = 100}));
    // A hundred steps on all the rows would take 3e8.
    CHECK(work_to_finish(run).finish() < 3e7);
    // One row on the wrong side would leave 0.003.
    CHECK(run.rmse() < 1e-4);
}

TEST_CASE("only a run that was given no steps has a budget, and its progress follows that") {
    const auto target = formula("abs(sin(3*x))", 0, 3);
    CHECK(plan_training(target, {.steps = 200}).budget == infinity);
    for (const Optimizer optimizer : {Optimizer::lm, Optimizer::adam}) {
        Plan plan =
            plan_training(target, {.optimizer = optimizer, .layers = std::vector<double>{6, 6}});
        CHECK(plan.budget == default_budget);
        plan.budget = 3e5;
        Training whole(plan);
        CHECK(work_to_finish(whole).finish() == about(plan.budget, 0.2));
        CHECK(whole.stopped() == Stop::steps);
        CHECK(whole.most_steps() == whole.steps());
        Training sliced(plan);
        sliced.run_to(whole.steps() / 2).finish();
        CHECK(static_cast<double>(sliced.most_steps()) ==
              about(static_cast<double>(whole.steps()), 0.3));
        sliced.run_to(plan.steps).finish();
        CHECK(same_bits(whole.network(), sliced.network()));
    }
}

TEST_CASE("a descent that cannot afford all the samples takes all its steps, in batches") {
    const auto target = formula("sin(x)", -3, 3);
    Plan plan = plan_training(target, {.activation = Activation::tanh,
                                       .layers = std::vector<double>{4, 4},
                                       .samples = 20'000,
                                       .noise = 0.1,
                                       .steps = 300});
    Training on_all(plan);
    const double full_work = work_to_finish(on_all).finish();
    plan.budget = full_work / 5;
    Training in_batches(plan);
    CHECK(work_to_finish(in_batches).finish() < plan.budget);
    CHECK(in_batches.steps() == 300);
    CHECK(in_batches.rmse() == about(on_all.rmse(), 0.02));
    CHECK(in_batches.rmse() ==
          about(std::sqrt(mean_square(in_batches.network(), plan.samples)), 1e-9));
}
