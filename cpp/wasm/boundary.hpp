// What every file of bindings needs. They are plain Embind, which also writes their TypeScript
// types:
//
//     job_class<Interval>("IntervalJob");
//     function("range", guarded<range>);
//
// Embind's copies of the arguments end with the call. A job outlives it, and so may take only bound
// classes by reference. The other side is web/core/scope.ts.
#pragma once

#include "numeric/job.hpp"
#include "wasm/arrays.hpp"
#include "wasm/refusal.hpp"

#include <emscripten/bind.h>

namespace uat::wasm {

using emscripten::class_;
using emscripten::function;
using emscripten::register_optional;
using emscripten::register_type;
using emscripten::val;
using emscripten::value_array;
using emscripten::value_object;

/// Text on its way out. Embind would give a std::string the wider type of all that it accepts.
EMSCRIPTEN_DECLARE_VAL_TYPE(Text)
inline Text text(std::string_view characters) { return Text(val(std::string(characters))); }

/// Refuses lists of x and y that do not pair up into points.
void require_pairs(const std::vector<double>& xs, const std::vector<double>& ys);

template <class Result>
Result result_of(Job<Result>& finished) {
    return finished.template result<Result>();
}

/// Lets a function return a `Job<Result>`. Each type of result is bound once, beside that type.
template <class Result>
void job_class(const char* name) {
    class_<Job<Result>, emscripten::base<AnyJob>>(name).function("result",
                                                                 guarded<result_of<Result>>);
}

template <class Owner, class Field>
constexpr auto idle_setter(Field (* /*getter*/)(const Owner&)) {
    return +[](Owner&, const Field&) {};
}

/// The setter of a field that is computed, and only goes out: `.field("min", low, read_only<low>)`.
template <auto getter>
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constexpr
inline constexpr auto read_only = idle_setter(getter);

} // namespace uat::wasm
