// What every binding shares. A binding is an ordinary function, which may throw a Fault:
//
//     Job<val> range_of(const Target& target) { co_return to_js(co_await range(target)); }
//     EMSCRIPTEN_BINDINGS(target) { expose<range_of>("range"); }
//
// It takes numbers, strings, `val`s and references to objects. It returns a number, a `val`, an
// object of a class declared with `emscripten::class_<T>("T")`, or a `Job<val>` for long work.
// web/core/scope.ts is the other side.
#pragma once

#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "numeric/fault.hpp"
#include "numeric/interval.hpp"
#include "numeric/job.hpp"
#include "proof/bound.hpp"

namespace uat::wasm {

using emscripten::val;

/// A copy of a Float64Array.
std::vector<double> doubles(const val& array);

/// A property of an object, unless it is undefined.
std::optional<double> optional_number(const val& object, const char* name);

/// A Float64Array with memory of its own. A view would be detached when the heap grows.
val to_js(std::span<const double> values);
val to_js(Interval interval);
val to_js(const Detail& detail);
val to_js(const Bound& bound);

/// An object from its properties: `record({{"steps", val(3)}, {"loss", to_js(losses)}})`.
val record(std::initializer_list<std::pair<const char*, val>> properties);

/// The exception being handled, as `{fault}`.
val caught_fault();

template <auto binding>
struct Guarded;

template <class Result, class... Arguments, Result (*binding)(Arguments...)>
struct Guarded<binding> {
    static val call(Arguments... arguments) {
        try {
            if constexpr (std::is_void_v<Result>) {
                binding(std::forward<Arguments>(arguments)...);
                return val::undefined();
            } else {
                return val(binding(std::forward<Arguments>(arguments)...));
            }
        } catch (...) {
            return caught_fault();
        }
    }
};

/// Makes a function callable from JavaScript, with what it throws turned into a value.
/// A job must take strings and `val`s by value, because it outlives the call.
template <auto binding>
void expose(const char* name) {
    emscripten::function(name, &Guarded<binding>::call);
}

} // namespace uat::wasm
