#include "proof/working_domain.hpp"
#include "target/parse/parse.hpp"

#include <doctest/doctest.h>

using namespace uat;

TEST_CASE("a working domain is long, round and clear of poles") {
    struct Case {
        std::string formula;
        Interval domain;
        Interval expected;
    };
    for (const auto& [formula, domain, expected] :
         std::vector<Case>{{"sqrt(x)", {-1, 2}, {0, 2}},
                           {"sqrt(x - 0.3)", {0, 1}, {0.3, 1}},
                           {"asin(x)", {-3, 7}, {-1, 1}},
                           {"sqrt(x^2 - 16)", {-6, 6}, {4, 6}},
                           {"sqrt(1 - x^2)", {-1e5, 1e5}, {-1, 1}},
                           {"tan(x)", {0, 3}, {0, 1.5}},
                           {"1/x", {-1, 1}, {0.03, 1}},
                           {"log(x)", {0, 10}, {0.3, 10}},
                           {"1/(x - 0.123)", {0, 1}, {0.15, 1}}}) {
        CAPTURE(formula);
        const Syntax syntax = parse(formula);
        const auto found = working_domain(syntax, domain).finish();
        REQUIRE(found);
        CHECK(found->lo == expected.lo);
        CHECK(found->hi == expected.hi);
    }
}

TEST_CASE("a working domain is found among many poles, and not where f never exists") {
    const Syntax tangent = parse("tan(x)");
    const auto branch = working_domain(tangent, {0, 10'000}).finish();
    REQUIRE(branch);
    CHECK(Interval(1, 3.15).contains(branch->width()));
    const Syntax nowhere = parse("sqrt(-1 - x^2)");
    CHECK_FALSE(working_domain(nowhere, {-1, 1}).finish());
}
