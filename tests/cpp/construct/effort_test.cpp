// How much work awkward requests take. A unit is about ten nanoseconds.
#include "construct/methods.hpp"
#include "support/surfaces.hpp"
#include "support/targets.hpp"

#include <map>
#include <string>

using namespace uat;
using test::formula;

namespace {

struct Run {
    double work = 0;
    /// The fractions that each stage has reported, in order.
    std::map<std::string, std::vector<double>> fractions;
    Approximation result;
};

Run watched(Job<Approximation> job) {
    constexpr int slice = 50'000;
    Run run;
    while (!job.advance(slice)) {
        run.work += slice;
        run.fractions[job.progress().stage].push_back(job.progress().fraction);
    }
    run.result = job.result<Approximation>();
    return run;
}

} // namespace

TEST_CASE("a proof ends early when rounding holds its ceiling up on the smallest boxes") {
    for (const char* text : {"floor(x/x)", "mod(2x, x)", "floor(sin(x)^2 + cos(x)^2)"}) {
        CAPTURE(text);
        const FormulaTarget target = formula(text, 1, 2);
        const Run run = watched(approximate(target, "staircase", {.neurons = 20}));
        CHECK(run.work < 1e7);
        CHECK(run.result.error.upper <= 2.001);
        CHECK(run.result.error.doubt.value_or(Detail{}).key == "resolution");
    }
}

TEST_CASE("an exact tie between the steps and a wave's height is not chased far") {
    const FormulaTarget target = formula("sin(x^2)", 0, 6);
    const Run run = watched(approximate(target, "fewest-steps", {.epsilon = 0.01}));
    CHECK(run.result.cells == 1150);
    CHECK(run.work < 5e6);
}

TEST_CASE("a long formula is outlined with about one run of it for each polynomial") {
    const FormulaTarget target = formula("sum(k, 0, 59, sin((2k + 1)x)/(2k + 1))", 0, 6);
    const Run run = watched(approximate(target, "fewest-relus", {.epsilon = 0.01}));
    CHECK(run.result.minimal);
    CHECK(run.work < 2.5e7);
}

TEST_CASE(
    "a count that the proof refutes by less than the room for rounding does not end the search") {
    const Approximation result =
        approximate(formula("cos(x)", 0, 1e5), "relu-lines", {.epsilon = 0.003}).finish();
    CHECK(result.reaches(0.003));
    CHECK(result.cells == test::about(1e5 / std::sqrt(8 * 0.003), 0.01));
}

TEST_CASE("the progress of a large construction only rises, and its proof reports some") {
    const FormulaTarget target = test::default_target();
    const SurfaceTarget surface = test::egg_box();
    for (const Run& run : {watched(approximate(target, "staircase", {.neurons = 1e6})),
                           watched(approximate(target, "fewest-relus", {.neurons = 1e4})),
                           watched(approximate(target, "fewest-steps", {.epsilon = 1e-5})),
                           watched(approximate_surface(surface, "towers", {.neurons = 1e5}))}) {
        for (const char* stage : {"building", "proving"}) {
            CHECK(std::ranges::is_sorted(run.fractions.at(stage)));
        }
        CHECK(run.fractions.at("building").back() > 0.45);
        CHECK((run.result.neurons() < 50'000 || run.fractions.at("proving").back() > 0.1));
    }
}
