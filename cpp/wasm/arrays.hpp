// A std::vector of numbers crosses to JavaScript as a typed array, and back, by one copy.
#pragma once

#include "wasm/refusal.hpp"

#include <type_traits>
#include <vector>

#include <emscripten/bind.h>

template <class Number>
    requires std::is_arithmetic_v<Number>
struct emscripten::internal::BindingType<std::vector<Number>> {
    using WireType = EM_VAL;

    // A view of the heap would be detached when the heap grows, so the array gets its own memory.
    // Unlike `slice`, the constructor does not clear that memory first.
    static WireType toWireType(const std::vector<Number>& numbers) {
        const val view(typed_memory_view(numbers.size(), numbers.data()));
        return BindingType<val>::toWireType(view["constructor"].new_(view));
    }

    static std::vector<Number> fromWireType(WireType wire) {
        const val array = val::take_ownership(wire);
        return uat::wasm::attempt([&] { return convertJSArrayToNumberVector<Number>(array); });
    }
};
