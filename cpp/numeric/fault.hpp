// The core never writes prose. It reports a key with values, and a text table words it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace uat {

/// A number or a piece of text that a message mentions.
struct DetailValue {
    DetailValue(const char* label, double value) : name(label), number(value) {}
    DetailValue(const char* label, std::string value) : name(label), text(std::move(value)) {}

    const char* name;
    double number = 0;
    std::optional<std::string> text;
};

struct Detail {
    std::string key;
    std::vector<DetailValue> values;
};

/// The range [start, end) of a formula as typed, in UTF-16 units, which is how JavaScript counts.
struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
};

enum class Code : std::uint8_t { syntax, invalid, undefined, no_lipschitz, unreachable, limit };

/// A refusal: `throw Fault(Code::undefined, "pole", {{"x", x}}).at(x);`
struct Fault : std::exception {
    Fault(Code kind, std::string key, std::vector<DetailValue> values = {});

    [[nodiscard]] Fault at(double place) &&;
    [[nodiscard]] Fault at(Span place) &&;
    [[nodiscard]] const char* what() const noexcept override { return detail.key.c_str(); }

    Code code;
    Detail detail;
    std::optional<Span> span;
    std::optional<double> x;
};

} // namespace uat
