// No value computed in higher precision may contradict a proof. For a longer run:
//
//   UAT_CASES=20000 UAT_FIRST_SEED=1000 npm run test:native -- proof -tc='property*'
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

#include "numeric/grid.hpp"
#include "proof/certify.hpp"
#include "proof/lipschitz.hpp"
#include "proof/range.hpp"
#include "property_cases.hpp"
#include "support/precision.hpp"
#include "support/reference.hpp"
#include "target/formula_target.hpp"
#include "target/parse/parse.hpp"

using namespace uat;
using namespace uat::test;

namespace {

std::size_t setting(const char* name, std::size_t usual) {
    const char* text = std::getenv(name); // NOLINT(concurrency-mt-unsafe): there is one thread
    return text != nullptr ? std::stoul(text) : usual;
}

void for_each_seed(std::size_t usual_cases, const auto& check) {
    const std::size_t first = setting("UAT_FIRST_SEED", 1);
    for (std::size_t seed = first; seed < first + setting("UAT_CASES", usual_cases); ++seed) {
        INFO("seed ", seed);
        Dice dice(seed);
        check(dice);
    }
}

/// Calls `check(dice, formula, target)`, and skips the targets that it finds undefined.
void for_random_targets(std::size_t usual_cases, const auto& check) {
    std::size_t refused = 0;
    for_each_seed(usual_cases, [&](Dice& dice) {
        const std::string text = random_formula(dice);
        const Interval domain = random_domain(dice);
        INFO(text, " on [", domain.lo, ", ", domain.hi, "]");
        const Syntax formula = parse(text);
        try {
            check(dice, formula, FormulaTarget(formula, domain));
        } catch (const Fault& fault) {
            CHECK(fault.code == Code::undefined);
            ++refused;
        }
    });
    CHECK(refused <= setting("UAT_CASES", usual_cases) / 2 + 1);
}

/// Sorted points of the domain: evenly spaced, random, and on and beside the given ones.
std::vector<double> probes(Dice& dice, Interval domain, std::vector<double> special) {
    special.insert(special.end(), {domain.lo, domain.hi, 0, 0.1, 0.25, 0.3, 0.5, 1, 2, 3, -1});
    std::vector<double> xs;
    for (const double x : special) {
        const double step = domain.width() * std::pow(10, dice.between(-12, -2));
        xs.insert(xs.end(), {x, next_up(x), next_down(x), x + step, x - step});
    }
    for (std::size_t i = 0; i < 32; ++i) {
        xs.insert(xs.end(), {grid_point(domain, i, 32), dice.between(domain.lo, domain.hi)});
    }
    std::erase_if(xs, [&](double x) { return !domain.contains(x); });
    std::ranges::sort(xs);
    xs.erase(std::ranges::unique(xs).begin(), xs.end());
    return xs;
}

/// The highest score among the probes, improved by climbing from the best of them.
Real highest(const std::vector<double>& xs, const auto& score) {
    double best = xs.front();
    Real record = -infinity;
    const auto attempt = [&](double x) {
        if (const Real value = score(x); value > record) {
            record = value;
            best = x;
        }
    };
    std::ranges::for_each(xs, attempt);
    for (int halvings = 5; halvings < 50; ++halvings) {
        const double step = std::ldexp(xs.back() - xs.front(), -halvings);
        attempt(std::max(best - step, xs.front()));
        attempt(std::min(best + step, xs.back()));
    }
    return record;
}

Real at_least(Reference value) { return value.known() ? value.value - value.error : -infinity; }

Reference distance(Reference a, Reference b) {
    const Real gap = std::abs(a.value - b.value);
    return {gap, a.error + b.error + 0x1p-62L * gap};
}

/// The size of the terms whose rounding no bound can get below.
double scale_of(const Target& target, const Network& network, const std::vector<double>& xs) {
    double scale = std::abs(network.output_bias);
    for (std::size_t i = 0; i < network.size(); ++i) {
        const double z = std::abs(network.weights[i]) * target.domain().magnitude() +
                         std::abs(network.biases[i]);
        scale +=
            std::abs(network.output_weights[i]) * (network.activation == Activation::relu ? z : 1);
    }
    for (const double x : xs) {
        const Interval y = target.enclose(x, 0)[0];
        scale = std::max({scale, y.magnitude(), y.width() / unit_roundoff});
    }
    return scale;
}

void check_error_bound(Dice& dice, const Target& target, const auto& exact) {
    const Network network = random_network(dice, target);
    INFO(network.size(), " ", std::string(name_of(network.activation)), " neurons");
    const Bound bound = certify(target, network).finish();
    const auto corners = target.corners_in(entire).x;
    std::vector<double> special(corners.begin(), corners.end());
    special.push_back(bound.at);
    for (std::size_t i = 0; i < network.size(); i += 1 + network.size() / 41) {
        special.push_back(-network.biases[i] / network.weights[i]);
    }
    const std::vector<double> xs = probes(dice, target.domain(), special);
    const auto gap = [&](double x) { return distance(exact(x), reference(network, x)); };
    CHECK(highest(xs, [&](double x) { return at_least(gap(x)); }) <= bound.upper);

    CHECK(target.domain().contains(bound.at));
    const Reference reached = gap(bound.at);
    CHECK_FALSE(reached.value + reached.error < bound.lower);
    if (!bound.doubt) {
        CHECK(bound.upper <= 1.001 * bound.lower + 1e-12 * scale_of(target, network, xs) + 1e-300);
    }
}

} // namespace

TEST_CASE("property: enclosures and models hold on random boxes" * test::needs_long_double()) {
    for_random_targets(400, [](Dice& dice, const Syntax& formula, const Target& target) {
        const std::vector<double> xs = probes(dice, target.domain(), {});
        for (int round = 0; round < 8; ++round) {
            const std::size_t first = dice.below(xs.size() - 2);
            const std::size_t last =
                std::min(first + dice.pick<std::size_t>({2, 3, 8, 40}), xs.size() - 1);
            const Interval box{xs[first], xs[last]};
            const Series series = target.enclose(box, 1);
            const Model model = target.model(box);
            const Interval closed = target.bounds(box);
            for (std::size_t i = first; i <= last; ++i) {
                INFO("x = ", xs[i], " in [", box.lo, ", ", box.hi, "]");
                const Reference y = reference(formula, xs[i]);
                const auto holds = [&](Interval range) {
                    return !y.known() ||
                           (range.lo <= y.value + y.error && y.value - y.error <= range.hi);
                };
                CHECK((holds(closed) && holds(target.enclose(xs[i], 0)[0])));
                if (first < i && i < last) {
                    CHECK((holds(series[0]) && holds(model.range())));
                    CHECK(at_least(distance(y, {model.at(xs[i])})) <=
                          model.remainder + model.evaluation_error());
                }
            }
        }
    });
}

TEST_CASE("property: the models of long formulas hold, on boxes of any size" *
          test::needs_long_double()) {
    for_each_seed(150, [](Dice& dice) {
        const auto term = dice.pick<std::string>(
            {"sin(k^2*x)/k", "1/(1 + 25(x - k/4)^2)", "exp(-400(x - k/4)^2)", "(x/k)^k"});
        std::string text = random_formula(dice);
        for (char k = '1'; k <= '9'; ++k) {
            text += " + " + term;
            std::replace(text.end() - std::ssize(term), text.end(), 'k', k);
        }
        const Interval domain = random_domain(dice);
        INFO(text, " on [", domain.lo, ", ", domain.hi, "]");
        const Syntax formula = parse(text);
        const FormulaTarget target(formula, domain);
        for (double width = domain.width() / 4; width > domain.width() * 1e-5; width /= 3) {
            const double start = dice.between(domain.lo, domain.hi - width);
            const Interval box{start, start + width};
            const Model model = target.model(box);
            for (const double t : {1e-6, 0.3, 1 - 1e-6}) {
                const double x = start + t * width;
                CHECK((x == box.lo || x >= box.hi ||
                       at_least(distance(reference(formula, x), {model.at(x)})) <=
                           model.remainder + model.evaluation_error()));
            }
        }
    });
}

TEST_CASE("property: a network's bounds and model hold on random boxes" *
          test::needs_long_double()) {
    for_each_seed(200, [](Dice& dice) {
        const Polyline table = random_table(dice);
        const Network network = random_network(dice, table);
        const Evaluator evaluator = Evaluator::prepare(network).finish();
        const Interval domain = table.domain();
        for (const double share : {1.0, 0.1, 0.01, 1e-3, 1e-6}) {
            const double start = dice.between(domain.lo, domain.hi);
            const Interval box{start, start + share * domain.width()};
            const Reference y = reference(network, box.hi);
            const Interval bounds = evaluator.bounds(box);
            CHECK((bounds.lo <= y.value + y.error && y.value - y.error <= bounds.hi));
            if (const Sigmoids* sigmoids = evaluator.sigmoids()) {
                const Model model = sigmoids->model(box);
                CHECK(at_least(distance(y, {model.at(box.hi)})) <=
                      model.remainder + model.evaluation_error());
            }
        }
    });
}

TEST_CASE("property: the range holds every value" * test::needs_long_double()) {
    for_random_targets(100, [](Dice& dice, const Syntax& formula, const Target& target) {
        const Interval found = range(target).finish();
        const std::vector<double> xs = probes(dice, target.domain(), {});
        for (const Real sign : {-1, 1}) {
            const auto height = [&](double x) {
                const Reference y = reference(formula, x);
                return at_least({sign * y.value, y.error});
            };
            CHECK(highest(xs, height) <= (sign > 0 ? found.hi : -found.lo));
        }
    });
}

TEST_CASE("property: no chord is steeper than the Lipschitz constant" * test::needs_long_double()) {
    for_random_targets(100, [](Dice& dice, const Syntax& formula, const Target& target) {
        const Bound bound = lipschitz(target).finish();
        const std::vector<double> xs = probes(dice, target.domain(), {bound.at});
        for (const double share : {0.0, 1e-6, 0.01}) {
            const auto chord = [&](double x) {
                const double far = std::max(next_up(x), x + share * target.domain().width());
                const Real rise =
                    at_least(distance(reference(formula, x), reference(formula, far)));
                return target.domain().contains(far) ? rise / (Real{far} - x) * (1 - 0x1p-60L) : 0;
            };
            CHECK(highest(xs, chord) <= bound.upper);
        }
        CHECK(bound.lower <= bound.upper);
    });
}

TEST_CASE("property: an error bound holds, is reached and is tight" * test::needs_long_double()) {
    for_random_targets(60, [](Dice& dice, const Syntax& formula, const Target& target) {
        check_error_bound(dice, target, [&](double x) { return reference(formula, x); });
    });
}

TEST_CASE("property: so does an error bound against a table" * test::needs_long_double()) {
    for_each_seed(60, [](Dice& dice) {
        const Polyline table = random_table(dice);
        check_error_bound(dice, table, [&](double x) { return reference(table, x); });
    });
}
