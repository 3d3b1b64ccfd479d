#include "wasm/boundary.hpp"

#include <emscripten/heap.h>

#include <new>
#include <stdexcept>

namespace uat::wasm {

namespace {

val to_js(const Fault& fault) {
    // In the order of `Code`.
    constexpr std::array codes{"syntax",       "invalid",     "undefined",
                               "no-lipschitz", "unreachable", "limit"};
    val object = record({{"code", val(codes[static_cast<std::size_t>(fault.code)])},
                         {"detail", wasm::to_js(fault.detail)}});
    if (fault.span) {
        object.set("span", wasm::to_js(Interval(fault.span->start, fault.span->end)));
    }
    if (fault.x) {
        object.set("x", *fault.x);
    }
    return record({{"fault", object}});
}

/// A job's progress, or its `{result}`.
val advance(Job<val>& job, double units) {
    if (job.advance(static_cast<std::int64_t>(units))) {
        return record({{"result", job.finish()}});
    }
    const auto [stage, fraction] = job.progress();
    return record({{"stage", val(stage)}, {"fraction", val(fraction)}});
}

} // namespace

std::vector<double> doubles(const val& array) {
    std::vector<double> values(array["length"].as<std::size_t>());
    val(emscripten::typed_memory_view(values.size(), values.data())).call<void>("set", array);
    return values;
}

std::optional<double> optional_number(const val& object, const char* name) {
    const val value = object[name];
    return value.isUndefined() ? std::nullopt : std::optional(value.as<double>());
}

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
    val values = val::object();
    for (const DetailValue& value : detail.values) {
        values.set(val(value.name), value.text ? val(std::string(*value.text)) : val(value.number));
    }
    return record({{"key", val(std::string(detail.key))}, {"values", values}});
}

val to_js(const Bound& bound) {
    val object =
        record({{"lower", val(bound.lower)}, {"upper", val(bound.upper)}, {"at", val(bound.at)}});
    if (bound.doubt) {
        object.set("reason", val(std::string(bound.doubt->key)));
        object.set("detail", to_js(*bound.doubt));
    }
    return object;
}

val record(std::initializer_list<std::pair<const char*, val>> properties) {
    val object = val::object();
    for (const auto& [name, value] : properties) {
        object.set(val(name), value);
    }
    return object;
}

val caught_fault() {
    // Unwinding has freed what the call had taken, so there is room again to say so.
    const auto out_of_memory = [] {
        const double megabytes = static_cast<double>(emscripten_get_heap_size()) / (1 << 20);
        return to_js(Fault(Code::limit, "heap-full", {{"megabytes", std::round(megabytes)}}));
    };
    try {
        throw;
    } catch (const Fault& fault) {
        return to_js(fault);
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    } catch (const std::length_error&) {
        return out_of_memory();
    }
}

EMSCRIPTEN_BINDINGS(boundary) {
    emscripten::class_<Job<val>>("Job");
    expose<advance>("advance");
}

} // namespace uat::wasm
