// A binding is an ordinary function, which may throw a Fault:
//
//     EMSCRIPTEN_BINDINGS(target) { expose<range>("range"); }
//
// from_js.hpp has what it can take and to_js.hpp what it can return. For long work it returns a job
// with such a result. web/core/scope.ts is the other side.
#pragma once

#include "numeric/job.hpp"
#include "wasm/from_js.hpp"
#include "wasm/to_js.hpp"

#include <type_traits>
#include <utility>

#include <emscripten/bind.h>

namespace uat::wasm {

/// A job, and how to read its result.
using Reader = val (*)(AnyJob& finished);
val hand_over(AnyJob job, Reader reader);

template <class Result>
val to_js(Job<Result> job) {
    return hand_over(std::move(job), [](AnyJob& done) { return to_js(done.result<Result>()); });
}

template <class Result>
inline constexpr bool is_job = false;
template <class Result>
inline constexpr bool is_job<Job<Result>> = true;

template <class Result, class... Parameters, int... place>
val call(Result (*binding)(Parameters...), const val& list, std::integer_sequence<int, place...>) {
    static_assert(!is_job<Result> ||
                      !((std::is_reference_v<Parameters> && Copied<Parameters>) || ...),
                  "A job outlives the call, so it must take its copies by value");
    return to_js(binding(argument<Parameters>(list, place)...));
}

template <class Result, class... Parameters>
val call(Result (*binding)(Parameters...), const val& list) {
    return call(binding, list, std::make_integer_sequence<int, sizeof...(Parameters)>());
}

using Binding = val (*)(const val& list);

void add_binding(const char* name, Binding binding);

/// Makes a function callable from JavaScript, as `call(name, [arguments])`.
template <auto binding>
void expose(const char* name) {
    add_binding(name, [](const val& list) { return call(binding, list); });
}

} // namespace uat::wasm
