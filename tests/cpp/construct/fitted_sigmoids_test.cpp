#include "construct/methods.hpp"

#include "support/targets.hpp"
#include "target/polyline.hpp"
#include "train/by_hand.hpp"

#include <cmath>

using namespace uat;
using namespace uat::test;

namespace {

std::size_t width_for(const Target& target, double epsilon) {
    const Approximation fit = fitted_sigmoids(target, {.epsilon = epsilon}).finish();
    CHECK(fit.error.upper <= epsilon);
    CHECK(fit.flat().activation == Activation::sigmoid);
    return fit.neurons();
}

double error_with(const Target& target, double neurons) {
    const Approximation fit = fitted_sigmoids(target, {.neurons = neurons}).finish();
    CHECK(static_cast<double>(fit.neurons()) <= neurons);
    return fit.error.upper;
}

Fault refusal(const Target& target, double epsilon) {
    return refusal_of([&] { fitted_sigmoids(target, {.epsilon = epsilon}).finish(); });
}

} // namespace

TEST_CASE("fitted sigmoids: on a smooth target the error falls geometrically") {
    CHECK(width_for(default_target(), 1e-6) <= 20);
    CHECK(error_with(default_target(), 5) < 1e-1);
    CHECK(error_with(default_target(), 10) < 1e-3);
    CHECK(error_with(default_target(), 20) < 1e-7);
}

TEST_CASE("fitted sigmoids: neurons that rounding would swallow are not spent") {
    const Approximation fit = fitted_sigmoids(default_target(), {.neurons = 1024}).finish();
    CHECK(fit.neurons() <= 64);
    CHECK(fit.error.upper < 1e-10);
}

TEST_CASE("fitted sigmoids: a target that is a sigmoid, or a constant, takes one") {
    CHECK(width_for(formula("tanh(3*x - 1)", -2, 2), 1e-9) == 1);
    CHECK(width_for(formula("7", 0, 1), 1e-9) == 1);
    CHECK(width_for(formula("0", 0, 1), 1e-9) == 1);
}

TEST_CASE("fitted sigmoids: kinks, cusps and thin spikes draw the neurons to them") {
    CHECK(width_for(formula("abs(x - 0.3)", -1, 1), 1e-3) <= 16);
    CHECK(width_for(formula("sqrt(x)", 0, 1), 1e-3) <= 12);
    CHECK(width_for(formula("x + exp(-1e10*(x - 0.3137)^2)", 0, 1), 1e-2) <= 16);
}

TEST_CASE("fitted sigmoids: far-off domains and huge or tiny scales cost no more") {
    CHECK(width_for(formula("sin(x - 1e9)", 1e9, 1e9 + 6), 1e-3) <= 8);
    CHECK(width_for(formula("1e150*sin(x*1e-100)", 0, 6e100), 1e145) <= 8);
    CHECK(width_for(formula("1e-150*sin(x*1e100)", 0, 6e-100), 1e-155) <= 8);
}

TEST_CASE("fitted sigmoids: one stray row in a long table is followed") {
    std::vector<double> x;
    std::vector<double> y;
    for (int i = 0; i < 20'000; ++i) {
        x.push_back(i);
        y.push_back(std::sin(i / 5000.0) + (i == 12'345 ? 1 : 0));
    }
    CHECK(error_with(Polyline(x, y), 16) < 0.1);
}

TEST_CASE("fitted sigmoids: a jump is missed by half, and less is refused at its place") {
    // The first jump lies on a point of every halving, and the second on none.
    for (const double lo : {-1.0, -0.3}) {
        const auto target = formula("step(x)", lo, 1);
        for (const double neurons : {2, 4, 8, 12}) {
            CHECK(error_with(target, neurons) < 0.6);
        }
        const Fault fault = refusal(target, 0.4);
        CHECK(fault.detail.key == "jump-too-high");
        CHECK(std::abs(fault.x.value_or(1)) < 1e-9);
    }
    CHECK(error_with(formula("step(x - 1000.3)", 1000, 1001), 8) < 0.6);
}

TEST_CASE("fitted sigmoids: an error below rounding is refused") {
    CHECK(refusal(default_target(), 1e-20).detail.key == "fitted-rounding");
    CHECK(refusal(formula("sin(x)", 0, 1), 2e-16).code == Code::unreachable);
}

TEST_CASE("a coarse fit to a wave grows from a narrow one, to at most two neurons a period") {
    const auto wave = test::formula("exp(-x/3)*cos(7x)", 0, 9);
    const Approximation result = approximate(wave, "fitted-sigmoids", {.epsilon = 0.01}).finish();
    CHECK(result.error.upper <= 0.01);
    CHECK(result.neurons() > 8);
    CHECK(result.neurons() <= 20);
}

TEST_CASE("fitted sigmoids: any count is used in full, and a few more lower the error") {
    for (const char* f : {"abs(sin(4x)) + x/3", "exp(-x/3)*cos(7x)", "sqrt(abs(x - 1))"}) {
        const auto target = formula(f, 0, 4);
        double before = infinity;
        for (const std::size_t neurons : {8, 13, 19, 25}) {
            const Request request{.neurons = static_cast<double>(neurons)};
            const Approximation fit = fitted_sigmoids(target, request).finish();
            CHECK(fit.neurons() == neurons);
            CHECK(fit.error.upper < before);
            before = fit.error.upper;
        }
    }
    CHECK(error_with(default_target(), 13) < 1e-6);
}

TEST_CASE("fitted sigmoids: a kink takes a few neurons at a coarse error") {
    CHECK(width_for(formula("abs(sin(x))", -9, 9), 0.01) <= 40);
}

TEST_CASE("fitted sigmoids: on a smooth wave the even spread is tried until it overtakes") {
    CHECK(error_with(formula("sin(9x)*cos(x)", 0, 6.3), 64) < 1e-8);
}

TEST_CASE("fitted sigmoids: a square wave is followed, though that cannot lower its error") {
    const auto wave = formula("sign(sin(3x))", 0.1, 5);
    const Approximation fit = fitted_sigmoids(wave, {.neurons = 20}).finish();
    CHECK(fit.error.upper < 1.15);
    for (const double x : {0.5, 1.5, 2.5, 3.5, 4.5}) {
        CHECK(std::abs(output_at(fit.flat(), x) - wave.at(x)) < 0.1);
    }
}
