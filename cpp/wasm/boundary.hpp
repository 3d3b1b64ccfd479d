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

#include <cstdint>
#include <type_traits>
#include <utility>

#include <emscripten/bind.h>

namespace uat::wasm {

/// A job, whatever its result.
struct Running : Object {
    /// Its `{result}` once it has finished, and until then its progress.
    virtual val advance(std::int64_t units) = 0;
};

val finished(const val& result);
val under_way(Progress progress);

template <class Result>
struct RunningJob final : Running {
    explicit RunningJob(Job<Result> started) : job(std::move(started)) {}

    val advance(std::int64_t units) override {
        return job.advance(units) ? finished(to_js(job.finish())) : under_way(job.progress());
    }

    Job<Result> job;
};

template <class Result>
val to_js(Job<Result> job) {
    return hand_over(std::make_unique<RunningJob<Result>>(std::move(job)));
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

/// What the binding returns, or what it throws as `{fault}`.
[[gnu::noinline]] val guarded(Binding binding, const val& list);

/// Makes a function callable from JavaScript, with its arguments in one array.
template <auto binding>
void expose(const char* name) {
    const Binding exposed = [](const val& list) {
        return guarded([](const val& given) { return call(binding, given); }, list);
    };
    emscripten::function(name, exposed);
}

} // namespace uat::wasm
