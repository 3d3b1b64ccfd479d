#include "drawing.hpp"
#include "target/polyline.hpp"

#include <numbers>

using namespace uat;
using doctest::Approx;

TEST_CASE("a smooth target is its values at the edges of the columns") {
    const Curve curve = drawn("sin(x)", 0, 6);
    REQUIRE(curve.x == View(0, 6, 200).edges());
    for (std::size_t i = 0; i < curve.x.size(); ++i) {
        CHECK(curve.y[i] == Approx(std::sin(curve.x[i])).epsilon(1e-14));
    }
}

TEST_CASE("a spike thinner than a pixel shows at its full height, unbroken") {
    for (const char* formula :
         {"exp(-((x - 0.31337)/1e-6)^2)", "exp(-((x - 0.31337)/1e-12)^2)",
          "1/(1 + 1e16*(x - 0.31337)^2)", "max(0, 1 - 1e9*abs(x - 0.31337))",
          "if(abs(x - 0.31337) < 1e-9, 1, 0)", "x - 0.31337 + exp(-((x - 0.31337)/1e-7)^2)"}) {
        CAPTURE(std::string(formula));
        const Curve curve = drawn(formula, 0, 1);
        CHECK(curve.heights.hi == Approx(1).epsilon(0.005));
        CHECK(heights_in(curve, {0.313, 0.314}).hi == curve.heights.hi);
        CHECK(breaks_of(curve).empty());
    }
}

TEST_CASE("a formula too long to enclose in every column still shows its spike") {
    std::string formula = "10exp(-((x - 0.31337)/1e-6)^2)";
    for (int k = 1; k <= 100; ++k) {
        formula += " + sin(" + std::to_string(9 * k) + "x)/100";
    }
    CHECK(drawn(formula, 0, 1).heights.hi > 9);
}

TEST_CASE("fast oscillation fills its envelope in every column") {
    // The second has a whole number of periods in each column.
    for (const char* formula : {"sin(100000x)", "sin(2pi*200*64x)", "2mod(10007x, 1) - 1"}) {
        CAPTURE(std::string(formula));
        const Curve curve = drawn(formula, 0, 1);
        CHECK(curve.x.size() <= 6 * 200);
        for (std::size_t i = 0; i < 199; ++i) {
            CHECK(heights_in(curve, {View(0, 1, 200).edge(i), View(0, 1, 200).edge(i + 2)})
                      .contains(Interval(-0.9, 0.9)));
        }
    }
}

TEST_CASE("the line breaks once at each jump and pole, and nowhere else") {
    constexpr double pi = std::numbers::pi;
    const std::vector<std::pair<const char*, std::vector<double>>> cases{
        {"floor(x/1.5)", {-1.5, 0, 1.5}},
        {"ceil(x/1.5)", {-1.5, 0, 1.5}},
        {"sign(x)", {0}},
        {"sign(x - 0.123)", {0.123}},
        {"if(x < 0.3, x, 2)", {0.3}},
        {"tan(x)", {-pi / 2, pi / 2}},
        {"1/x", {0}},
        {"1/(x - 0.123)^2", {0.123}},
        {"sqrt(x^2 - 1)", {-1}},
        {"if(x < 1, x^2, 2x - 1)", {}},
        {"abs(x - 0.123)", {}},
        {"cbrt(x - 0.123)", {}},
        {"sin(x)/x", {}},
        {"tanh(1e9*(x - 0.123))", {}}};
    for (const auto& [formula, expected] : cases) {
        CAPTURE(std::string(formula));
        const auto breaks = breaks_of(drawn(formula, -2, 2));
        REQUIRE(breaks.size() == expected.size());
        for (std::size_t i = 0; i < breaks.size(); ++i) {
            CHECK(std::abs(breaks[i] - expected[i]) < 1e-3);
        }
    }
}

TEST_CASE("a pole breaks the line wherever the edges of the columns fall") {
    for (const double columns : {835, 836, 838, 900}) {
        CAPTURE(columns);
        CHECK(breaks_of(drawn("tan(x)", 0, std::numbers::pi, columns)).size() == 1);
    }
}

TEST_CASE("the line runs right up to where f stops existing") {
    const Curve curve = drawn("sqrt(x - 0.1234)", -1, 1);
    CHECK(curve.x.front() == Approx(0.1234).epsilon(1e-7));
    CHECK(curve.heights.lo < 1e-3);
    CHECK(drawn("log(x)", -2, -1).x.empty());
    CHECK(std::isnan(drawn("log(x)", -2, -1).heights.lo));
}

TEST_CASE("the heights worth showing leave out the climb to a pole") {
    const Curve curve = drawn("tan(x)", 0, 3);
    CHECK(curve.heights.contains(Interval(-5, 5)));
    CHECK(Interval(-30, 30).contains(curve.heights));
    CHECK(heights_in(curve, entire).hi > 1000);
}

TEST_CASE("one odd row in a long table shows, and the line ends with the table") {
    std::vector<double> x(50'000);
    std::vector<double> y(x.size());
    for (std::size_t i = 0; i < x.size(); ++i) {
        x[i] = static_cast<double>(i);
    }
    y[12'345] = 7;
    y[12'347] = -3;
    const Curve curve = plot_target(Polyline(x, y), View(-10'001, 60'000, 200)).finish();
    CHECK(heights_in(curve, 12'345).hi == 7);
    CHECK(heights_in(curve, 12'347).lo == -3);
    CHECK(curve.x.front() == 0);
    CHECK(curve.x.back() == 49'999);
    CHECK(curve.x.size() < 1000);
}

TEST_CASE("a view may be a few doubles wide, but not empty") {
    CHECK(drawn("x", 1, next_up(next_up(1))).x.size() == 3);
    CHECK(View(0, 1, not_a_number).columns() == 1);
    CHECK_THROWS_WITH(View(1, 1, 10), "bad-view");
    CHECK_THROWS_WITH(View(0, infinity, 10), "bad-view");
    CHECK_THROWS_WITH(View(not_a_number, 1, 10), "bad-view");
}
