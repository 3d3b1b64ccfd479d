#include "construct/methods.hpp"

#include "network/grid.hpp"
#include "proof/defined.hpp"
#include "train/plan.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

namespace {

constexpr std::array table{
    Method{.name = "staircase", .build = staircase, .options = {"lipschitz"}},
    Method{.name = "sigmoid-bumps",
           .build = sigmoid_bumps,
           .neurons_per_cell = 2,
           .options = {"sharpness", "edges"}},
    Method{.name = "relu-bumps",
           .build = relu_bumps,
           .neurons_per_cell = 4,
           .options = {"ramp", "edges"}},
    Method{.name = "relu-lines", .build = relu_lines},
    Method{.name = "fewest-steps", .build = fewest_steps},
    Method{.name = "fewest-relus", .build = fewest_relus},
    Method{.name = "deep-lines", .build = deep_lines, .neurons_per_cell = 2},
    Method{
        .name = "fitted-sigmoids", .build = fitted_sigmoids, .most_neurons = most_trained_neurons},
    Method{.name = "towers",
           .build_surface = towers,
           .neurons_per_cell = Towers::neurons(1),
           .grid_neurons = Towers::neurons,
           .most_neurons = most_grid_neurons},
    Method{.name = "tents",
           .build_surface = tents,
           .neurons_per_cell = Tents::neurons(1),
           .grid_neurons = Tents::neurons,
           .most_neurons = most_grid_neurons},
    Method{.name = "fitted-sigmoids",
           .build_surface = fitted_ridges,
           .most_neurons = most_trained_neurons},
};

const Method& method_named(const std::string& name, int inputs) {
    std::string known;
    for (const Method& method : table) {
        if (method.inputs() == inputs) {
            if (method.name == name) {
                return method;
            }
            known.append(known.empty() ? "" : ", ").append(method.name);
        }
    }
    if (std::ranges::find(table, name, &Method::name) != table.end()) {
        refuse(Code::invalid, inputs == 1 ? "method-needs-two" : "method-needs-one",
               {{"method", name}, {"known", known}});
    }
    refuse(Code::invalid, "unknown-method", {{"name", name}, {"known", known}});
}

void require_positive(const char* option, std::optional<double> value) {
    if (value && !(*value > 0 && *value < infinity)) {
        refuse(Code::invalid, "not-positive", {{"option", option}, {"value", *value}});
    }
}

void validate(const Method& method, const Request& request) {
    if (request.neurons.has_value() == request.epsilon.has_value()) {
        refuse(Code::invalid, "neurons-or-epsilon");
    }
    const auto require_own = [&](const char* option, bool given) {
        if (given && std::ranges::find(method.options, option) == method.options.end()) {
            refuse(Code::invalid, "foreign-option",
                   {{"option", option}, {"method", std::string(method.name)}});
        }
    };
    require_own("lipschitz", request.lipschitz.has_value());
    require_own("sharpness", request.sharpness.has_value());
    require_own("ramp", request.ramp.has_value());
    require_own("edges", request.edges.has_value());
    require_positive("epsilon", request.epsilon);
    require_positive("sharpness", request.sharpness);
    require_positive("ramp", request.ramp);
    require_positive("lipschitz", request.lipschitz == 0.0 ? std::nullopt : request.lipschitz);

    const auto least = static_cast<double>(method.neurons_per_cell);
    const auto limit = static_cast<double>(method.most_neurons);
    const double neurons = request.neurons.value_or(least);
    if (!(neurons >= least && neurons < infinity && std::floor(neurons) == neurons)) {
        refuse(Code::invalid, "neuron-count",
               {{"value", neurons}, {"least", least}, {"method", std::string(method.name)}});
    }
    if (neurons > limit) {
        refuse(Code::limit, "too-many-neurons", {{"needed", neurons}, {"limit", limit}});
    }
}

/// The caller gave no network, and so has no entry of one to correct.
Job<Approximation> unless_overflowing(Job<Approximation> building) {
    try {
        co_return co_await std::move(building);
    } catch (const Fault& fault) {
        if (fault.detail.key.ends_with("finite")) {
            refuse(Code::limit, "network-overflow");
        }
        throw;
    }
}

} // namespace

std::span<const Method> methods() { return table; }

Job<Approximation> approximate(const Target& target, std::string method, Request request) {
    const Method& chosen = method_named(method, 1);
    validate(chosen, request);
    require_width(target);
    co_await check_defined(target);
    co_return co_await unless_overflowing(chosen.build(target, request));
}

Job<Approximation> approximate_surface(const SurfaceTarget& target, std::string method,
                                       Request request) {
    const Method& chosen = method_named(method, 2);
    validate(chosen, request);
    co_await check_defined(target);
    co_return co_await unless_overflowing(chosen.build_surface(target, request));
}

} // namespace uat
