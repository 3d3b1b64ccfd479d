// What a binding can give back. web/core has the same shapes as types.
#pragma once

#include "construct/method.hpp"
#include "network/evaluator.hpp"
#include "network/knots.hpp"
#include "numeric/fault.hpp"
#include "plot/curve.hpp"
#include "plot/neuron_order.hpp"
#include "wasm/object.hpp"

#include <concepts>
#include <optional>
#include <span>
#include <string_view>

namespace uat::wasm {

inline val to_js(val value) { return value; }
val to_js(double number);
val to_js(std::same_as<bool> auto truth) { return val(truth); }
val to_js(std::string_view text);
/// A Float64Array with memory of its own. A view would be detached when the heap grows.
val to_js(std::span<const double> values);
val to_js(Interval interval);
val to_js(const Detail& detail);
val to_js(const Fault& fault);
val to_js(const Bound& bound);
val to_js(const Curve& curve);
val to_js(const Knots& knots);
val to_js(Approximation&& built);

template <class Value>
val to_js(const std::optional<Value>& value) {
    return value ? to_js(*value) : val::undefined();
}

template <class Content>
val to_js(std::unique_ptr<Content> content) {
    return hand_over(as_object(std::move(content)));
}

/// These stay in the core, and cross as an address.
template <class Value>
concept Held = std::same_as<Value, Network> || std::same_as<Value, Evaluator> ||
               std::same_as<Value, NeuronOrder>;

template <Held Content>
val to_js(Content&& content) {
    return to_js(std::make_unique<Content>(std::forward<Content>(content)));
}

/// A plain object: `Record().with("steps", 3).with("losses", losses)`.
class Record {
public:
    template <class Value>
    [[gnu::noinline]] Record& with(const char* name, const Value& value) {
        return with(name, to_js(value));
    }
    [[gnu::noinline]] Record& with(const char* name, const val& value);

    // NOLINTNEXTLINE(google-explicit-constructor): so that a binding can return it
    operator val() const { return object_; }

private:
    val object_ = val::object();
};

} // namespace uat::wasm
