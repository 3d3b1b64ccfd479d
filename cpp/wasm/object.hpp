// A C++ object that JavaScript holds, by its address, until it calls `free`.
// Embind's classes would do the same with more to download. The other side is web/core/handle.ts.
#pragma once

#include <memory>

#include <emscripten/val.h>

namespace uat::wasm {

using emscripten::val;

/// An object of any class. The function that deletes it also tells its class.
using Deleter = void (*)(void*);
using Object = std::unique_ptr<void, Deleter>;

template <class Content>
void delete_as(void* content) {
    std::default_delete<Content>()(static_cast<Content*>(content));
}

template <class Content>
Object as_object(std::unique_ptr<Content> content) {
    return {content.release(), delete_as<Content>};
}

/// The address of an object that JavaScript now owns.
val hand_over(Object object);
void take_back(const val& handle);

/// Aborts if the handle holds another class.
void* content_at(const val& handle, Deleter expected);

template <class Content>
Content& content_of(const val& handle) {
    return *static_cast<Content*>(content_at(handle, delete_as<Content>));
}

} // namespace uat::wasm
