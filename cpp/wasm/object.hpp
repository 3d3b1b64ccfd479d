// A C++ object that JavaScript holds, by its address, until it calls `free`.
// Embind's classes would do the same, for 5 KB of download. The other side is web/core/handle.ts.
#pragma once

#include <memory>
#include <utility>

#include <emscripten/val.h>

namespace uat::wasm {

using emscripten::val;

class Object {
public:
    Object() = default;
    Object(const Object&) = delete;
    Object(Object&&) = delete;
    Object& operator=(const Object&) = delete;
    Object& operator=(Object&&) = delete;
    virtual ~Object() = default;
};

template <class Content>
struct Box final : Object {
    explicit Box(std::unique_ptr<Content> owned) : content(std::move(owned)) {}
    std::unique_ptr<Content> content;
};

/// The address of an object that JavaScript now owns.
val hand_over(std::unique_ptr<Object> object);

Object& object_at(const val& handle);

/// Throws if the handle holds something else.
template <class Content>
Content& content_of(const val& handle) {
    return *dynamic_cast<Box<Content>&>(object_at(handle)).content;
}

} // namespace uat::wasm
