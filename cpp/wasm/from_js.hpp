// What a binding can take: numbers, text, arrays and views by value, and objects by reference.
#pragma once

#include "construct/method.hpp"
#include "network/network.hpp"
#include "plot/view.hpp"
#include "wasm/object.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace uat::wasm {

// clang-format off
template <class Value> Value copy_of(const val& value) = delete;
template <> val copy_of(const val& value);
template <> bool copy_of(const val& value);
template <> double copy_of(const val& value);
template <> std::size_t copy_of(const val& value);
template <> std::string copy_of(const val& value);
template <> std::u16string copy_of(const val& value);
template <> std::vector<double> copy_of(const val& value);
template <> Activation copy_of(const val& value);
template <> View copy_of(const val& value);
template <> Request copy_of(const val& value);
// clang-format on

template <class Value>
concept Copied = requires(const val& value) { copy_of<std::remove_cvref_t<Value>>(value); };

/// The argument at a place in a call's list.
template <class Parameter>
decltype(auto) argument(const val& list, int place) {
    using Value = std::remove_cvref_t<Parameter>;
    if constexpr (Copied<Value>) {
        return copy_of<Value>(list[place]);
    } else {
        return content_of<Value>(list[place]);
    }
}

/// A property of an object, unless it is undefined.
std::optional<double> optional_number(const val& object, const char* name);

} // namespace uat::wasm
