#include "wasm/object.hpp"

#include <bit>
#include <cstdint>

namespace uat::wasm {

val hand_over(std::unique_ptr<Object> object) {
    return val(static_cast<double>(std::bit_cast<std::uintptr_t>(object.release())));
}

Object& object_at(const val& handle) {
    return *std::bit_cast<Object*>(static_cast<std::uintptr_t>(handle["address"].as<double>()));
}

} // namespace uat::wasm
