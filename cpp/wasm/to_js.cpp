#include "wasm/to_js.hpp"

#include <array>
#include <string>

namespace uat::wasm {

Record& Record::with(const char* name, const val& value) {
    object_.set(val(name), value);
    return *this;
}

val to_js(double number) { return val(number); }

val to_js(std::string_view text) { return val(std::string(text)); }

val to_js(std::span<const double> values) {
    return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

val to_js(Interval interval) {
    val pair = val::array();
    pair.set(0, interval.lo);
    pair.set(1, interval.hi);
    return pair;
}

val to_js(const Detail& detail) {
    Record values;
    for (const DetailValue& value : detail.values) {
        values.with(value.name, value.text ? to_js(*value.text) : to_js(value.number));
    }
    return Record().with("key", detail.key).with("values", values);
}

val to_js(const Fault& fault) {
    // In the order of `Code`.
    constexpr std::array<std::string_view, 6> codes{"syntax",       "invalid",     "undefined",
                                                    "no-lipschitz", "unreachable", "limit"};
    Record record;
    record.with("code", codes[static_cast<std::size_t>(fault.code)]).with("detail", fault.detail);
    if (fault.span) {
        record.with("span", Interval(fault.span->start, fault.span->end));
    }
    if (fault.x) {
        record.with("x", *fault.x);
    }
    return record;
}

val to_js(const Bound& bound) {
    Record record;
    record.with("lower", bound.lower).with("upper", bound.upper).with("at", bound.at);
    if (bound.doubt) {
        record.with("reason", bound.doubt->key).with("detail", *bound.doubt);
    }
    return record;
}

val to_js(const Curve& curve) {
    return Record()
        .with("x", curve.x)
        .with("y", curve.y)
        .with("min", curve.heights.lo)
        .with("max", curve.heights.hi);
}

val to_js(const Knots& knots) { return Record().with("x", knots.x).with("y", knots.y); }

val to_js(Approximation&& built) {
    Record record;
    record.with("error", built.error).with("cells", built.cells).with("minimal", built.minimal);
    if (built.lipschitz) {
        record.with("lipschitz", *built.lipschitz);
    }
    return record.with("network", to_js(std::move(built.network)));
}

} // namespace uat::wasm
