// Formulas that plain interval arithmetic would refuse, or bound loosely.
#include <doctest/doctest.h>

#include <cmath>
#include <initializer_list>
#include <numbers>
#include <string>

#include "proof/lipschitz.hpp"
#include "proof/range.hpp"
#include "support/targets.hpp"

using namespace uat;
using namespace uat::test;
using std::numbers::e;
using std::numbers::pi;

namespace {

struct Ranged {
    std::string formula;
    Interval domain;
    Interval range;
};

void check_ranges(double tolerance, std::initializer_list<Ranged> cases) {
    for (const Ranged& each : cases) {
        CAPTURE(each.formula);
        const FormulaTarget target(parse(each.formula), each.domain);
        const Interval found = range(target).finish();
        CHECK(std::abs(found.lo - each.range.lo) <= tolerance);
        CHECK(std::abs(found.hi - each.range.hi) <= tolerance);
        CHECK(target.domain().width() == about(each.domain.width(), 1e-12));
    }
}

Fault refusal(const char* text, double lo, double hi) {
    return refusal_of([&] { range(formula(text, lo, hi)).finish(); });
}

double steepest(const char* text, double lo, double hi) {
    return lipschitz(formula(text, lo, hi)).finish().upper;
}

} // namespace

TEST_CASE("holes: a quotient takes its limit, and is accurate beside it") {
    struct Case {
        std::string formula;
        double x;
        double limit;
    };
    const std::initializer_list<Case> cases{
        {"sin(x)/x", 0, 1},
        {"(x - sin x)/x^3", 0, 1.0 / 6},
        {"(sin(x)/x - 1)/x^2", 0, -1.0 / 6},
        {"sin(x - 0.3)/(x - 0.3)", 0.3, 1},
        {"log(x)/(x - 1)", 1, 1},
        {"(sqrt x - 2)/(x - 4)", 4, 0.25},
        {"(cbrt x - 2)/(x - 8)", 8, 1.0 / 12},
        {"(x^(2/3) - 4)/(x + 8)", -8, -1.0 / 3},
    };
    for (const Case& each : cases) {
        CAPTURE(each.formula);
        const auto f = formula(each.formula, each.x - 0.5, each.x + 0.7);
        CHECK(f.at(each.x) == about(each.limit, 1e-14));
        CHECK(f.at(each.x + 1e-12) == about(each.limit, 1e-11));
        CHECK(range(f).finish().contains(each.limit));
    }
}

TEST_CASE("holes: the patch stops short of a jump") {
    CHECK(formula("x*step(x - 1)/x", 0, 1).at(1) == 1);
    check_ranges(1e-12, {{"x*step(x - 1)/x", {0, 1}, {0, 1}}, {"abs(x)/x", {0, 1}, {1, 1}}});
}

TEST_CASE("holes: what has no limit, or is not exactly 0/0, is refused") {
    CHECK(refusal("abs(x)/x", -1, 1).x == 0);
    CHECK(refusal("sin(x)/x^2", -1, 1).detail.key == "pole");
    CHECK(refusal("sin(x)/(x - pi)", 0, 5).detail.key == "rounded-hole");
}

TEST_CASE("germs: powers outweigh logarithms") {
    check_ranges(1e-9, {
                           {"x log x", {0, 1}, {-1 / e, 0}},
                           {"sqrt(x) log x", {0, 1}, {-2 / e, 0}},
                           {"x log|x|", {-1, 1}, {-1 / e, 1 / e}},
                           {"-x log2 x - (1 - x) log2(1 - x)", {0, 1}, {0, 1}},
                           {"x^x", {0, 2}, {std::exp(-1 / e), 4}},
                           {"x/sqrt|x|", {-1, 1}, {-1, 1}},
                       });
    CHECK(steepest("x sqrt x", 0, 1) == about(1.5, 1e-9));
    CHECK(steepest("x^2 log x", 0, 1) == about(1, 1e-9));
    CHECK(steepest("x log x", 0, 1) == infinity);
}

TEST_CASE("series: an infinite slope times a zero slope is unknown") {
    CHECK(formula("cbrt(x^3)", -1, 1).enclose(0, 1)[1].contains(1));
    CHECK(formula("step(sqrt(x^2) - x/2)", -1, 1).limit(0, Side::right).contains(1));
}

TEST_CASE("branches: a condition guards what lies behind it") {
    check_ranges(1e-7, {
                           {"if(x > 0, exp(-1/x), 0)", {-1, 1}, {0, 1 / e}},
                           {"if(x < 0, exp(-x^-2), 0)", {-1, 1}, {0, 1 / e}},
                           {"if(|x| < 1, exp(-1/(1 - x^2)), 0)", {-2, 2}, {0, 1 / e}},
                           {"if(x > 0, atan(log x), 0)", {-1, 1}, {-pi / 2, 0}},
                           {"if(x > 0, |x sin(1/x)|, 0)", {-1, 1}, {0, std::sin(1.0)}},
                           {"if(x^2 < 2, sqrt(2 - x^2), 0)", {-2, 2}, {0, std::sqrt(2.0)}},
                       });
    CHECK(refusal("if(x > 0, log x, 0)", -1, 1).detail.key == "pole");
    CHECK(refusal("if(x >= 0, exp(-1/x), 0)", -1, 1).x == 0);
    CHECK(refusal("if(x < 0, atan(log x), 0)", -1, 1).code == Code::undefined);
}

TEST_CASE("branches: a fold between two doubles is no jump") {
    const auto wave = formula("|3x - round(3x)|", 0, 1);
    CHECK(wave.enclose({1.0 / 6, next_up(1.0 / 6)}, 0)[0].lo > 0.499);
    CHECK(steepest("asin(sin 3x)", 0, 10) == about(3, 1e-12));
    CHECK(steepest("acos(cos x)", 0, 10) == about(1, 1e-12));
}

TEST_CASE("branches: a remainder at a point is exact") {
    const Interval rest = formula("mod(x, 0.1)", 0, 1).enclose(0.9, 0)[0];
    CHECK((rest.is_point() && rest.lo == std::fmod(0.9, 0.1)));
    CHECK(formula("mod(x, 0.1)", -1, 0).enclose(-0.9, 0)[0].magnitude() < 1e-16);
    CHECK(formula("mod(x^2, x)", 0, 1).enclose(0, 0)[0].contains(0));
}

TEST_CASE("ends: the domain stops where rounding alone leaves f undefined") {
    check_ranges(1e-6, {
                           {"sqrt(x - x^2)", {0, 1}, {0, 0.5}},
                           {"sqrt(0.01 - x^2)", {-0.1, 0.1}, {0, 0.1}},
                           {"sqrt(0.01 - (x - 0.1)^2)", {0, 0.2}, {0, 0.1}},
                           {"sqrt(1 - log x)", {1, e}, {0, 1}},
                           {"sqrt(2 - exp x)", {0, std::log(2.0)}, {0, 1}},
                           {"sqrt(sin x - 0.5)", {pi / 6, 5 * pi / 6}, {0, std::sqrt(0.5)}},
                           {"(4 - x^(2/3))^1.5", {-8, 8}, {0, 8}},
                       });
    CHECK(formula("sqrt(1 - x^2)", -1, 1).domain().contains(Interval(-1, 1)));
}

TEST_CASE("ends: a real gap or a pole is never skipped") {
    CHECK(refusal("sqrt x", -1e-14, 1).x == -1e-14);
    for (const char* text : {"log x", "1/x", "sin(1/x)", "x sin(1/x)", "exp(-1/x)"}) {
        CHECK(refusal(text, 0, 1).x == 0);
    }
}

TEST_CASE("compile: only a written fraction with an odd denominator is a real root") {
    const auto at_minus_eight = [](const char* text) { return formula(text, -9, 0).at(-8); };
    CHECK(at_minus_eight("x^(1/3)") == -2);
    CHECK(at_minus_eight("pow(x, 2/3)") == about(4, 1e-15));
    CHECK(at_minus_eight("x^-(1/3)") == about(-0.5, 1e-15));
    CHECK(at_minus_eight("x^(6/2)") == -512);
    for (const char* text : {"x^(1/2)", "x^(2/6)", "x^0.3333333333333333", "x^(0.5/3)"}) {
        CHECK(std::isnan(at_minus_eight(text)));
    }
}

TEST_CASE("compile: the logistic function and softplus do not overflow when written out") {
    check_ranges(
        1e-9, {{"1/(1 + e^-x)", {-800, 800}, {0, 1}}, {"log(1 + exp x)", {-800, 800}, {0, 800}}});
}

TEST_CASE("compile: the end of a domain is a finite constant") {
    CHECK(constant_value(parse("2pi")) == 2 * pi);
    for (const char* text : {"x", "1/0", "sqrt(-1)", "exp(1000)"}) {
        CHECK(refusal_of([&] { constant_value(parse(text)); }).code == Code::invalid);
    }
}
