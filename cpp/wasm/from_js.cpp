#include "wasm/from_js.hpp"

namespace uat::wasm {

template <>
val copy_of(const val& value) {
    return value;
}

template <>
bool copy_of(const val& value) {
    return value.isTrue();
}

template <>
double copy_of(const val& value) {
    return value.as<double>();
}

template <>
std::size_t copy_of(const val& value) {
    return value.as<std::size_t>();
}

template <>
std::string copy_of(const val& value) {
    return value.as<std::string>();
}

template <>
std::u16string copy_of(const val& value) {
    return value.as<std::u16string>();
}

template <>
std::vector<double> copy_of(const val& value) {
    std::vector<double> values(copy_of<std::size_t>(value["length"]));
    val(emscripten::typed_memory_view(values.size(), values.data())).call<void>("set", value);
    return values;
}

template <>
Activation copy_of(const val& value) {
    return activation_named(copy_of<std::string>(value));
}

template <>
View copy_of(const val& value) {
    const auto number = [&value](const char* name) { return copy_of<double>(value[name]); };
    return {number("from"), number("to"), number("columns")};
}

template <>
Request copy_of(const val& value) {
    Request request{.neurons = optional_number(value, "neurons"),
                    .epsilon = optional_number(value, "epsilon"),
                    .lipschitz = optional_number(value, "lipschitz"),
                    .sharpness = optional_number(value, "sharpness"),
                    .ramp = optional_number(value, "ramp")};
    if (const val edges = value["edges"]; !edges.isUndefined()) {
        request.edges = copy_of<std::string>(edges) == "inside" ? Edges::inside : Edges::outside;
    }
    return request;
}

std::optional<double> optional_number(const val& object, const char* name) {
    const val value = object[name];
    return value.isUndefined() ? std::nullopt : std::optional(copy_of<double>(value));
}

} // namespace uat::wasm
