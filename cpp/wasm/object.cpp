#include "wasm/object.hpp"

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace uat::wasm {

namespace {

Object* object_at(const val& handle) {
    return std::bit_cast<Object*>(handle["address"].as<std::uintptr_t>());
}

} // namespace

val hand_over(Object object) {
    Object* held = std::make_unique<Object>(std::move(object)).release();
    return val(static_cast<double>(std::bit_cast<std::uintptr_t>(held)));
}

void take_back(const val& handle) { delete_as<Object>(object_at(handle)); }

void* content_at(const val& handle, Deleter expected) {
    const Object& object = *object_at(handle);
    if (object.get_deleter() != expected) {
        std::abort();
    }
    return object.get();
}

} // namespace uat::wasm
