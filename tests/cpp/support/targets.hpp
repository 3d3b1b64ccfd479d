// Targets and refusals, as tests like to write them.
#pragma once

#include "numeric/fault.hpp"
#include "target/formula_target.hpp"
#include "target/parse/parse.hpp"

#include <doctest/doctest.h>

#include <numbers>

namespace uat::test {

inline FormulaTarget formula(std::string_view text, double lo, double hi) {
    return {parse(text), {lo, hi}};
}

inline FormulaTarget default_target() {
    return formula("sin(x) + 0.3*cos(3*x)", 0, 2 * std::numbers::pi);
}

/// What an action throws. The test fails if it throws nothing.
Fault refusal_of(auto action) {
    try {
        action();
    } catch (Fault& fault) {
        return std::move(fault);
    }
    FAIL("it was accepted");
    return {Code::invalid, ""};
}

/// Equal to within a fraction of the expected value.
inline doctest::Approx about(double expected, double fraction) {
    return doctest::Approx(expected).epsilon(fraction).scale(0);
}

} // namespace uat::test
