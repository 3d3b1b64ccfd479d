// Directed rounding in software, because WebAssembly has no rounding modes.
//
// The rounding error of a sum or a product is itself a double, and can be computed exactly. Its
// sign tells which way the result was rounded, so exact results stay exact.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace uat {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// One operation is off by at most this fraction of its result, unless it underflows.
inline constexpr double unit_roundoff = 0x1p-53;

/// More than a few thousand underflows can lose.
inline constexpr double underflow_allowance = 0x1p-1060;

inline double next_up(double x) {
    if (!(x < infinity)) {
        return x;
    }
    // Doubles of one sign are ordered like their bits. Adding 0 turns −0 into +0.
    const auto bits = std::bit_cast<std::int64_t>(x + 0.0);
    return std::bit_cast<double>(bits + (bits < 0 ? -1 : 1));
}

inline double next_down(double x) { return -next_up(-x); }

/// The exact result of an operation is `rounded + error`.
struct Exact {
    double rounded;
    double error;
};

/// Knuth's rounding error of a + b. It is exact, or else NaN where the sum overflows.
template <class Number>
Number sum_error(Number a, Number b) {
    const Number sum = a + b;
    const Number b_part = sum - a;
    return (a - (sum - b_part)) + (b - b_part);
}

inline Exact two_sum(double a, double b) { return {a + b, sum_error(a, b)}; }

/// Dekker's rounding error of a·b: halves of 26 bits multiply exactly. It is right while
/// `product_is_ordinary`, or else NaN where a factor is too large to split.
template <class Number>
Number product_error(Number a, Number b) {
    const auto high_half = [](Number x) {
        const Number scaled = x * (0x1p27 + 1);
        return scaled - (scaled - x);
    };
    const Number a_high = high_half(a);
    const Number b_high = high_half(b);
    const Number a_low = a - a_high;
    const Number b_low = b - b_high;
    return (((a_high * b_high - a * b) + a_high * b_low) + a_low * b_high) + a_low * b_low;
}

inline Exact two_product(double a, double b) { return {a * b, product_error(a, b)}; }

/// Far from both underflow and overflow.
inline bool product_is_ordinary(double product) {
    return std::abs(product) > 0x1p-960 && std::abs(product) < 0x1p1000;
}

// An error of NaN fails each comparison below, and so rounds outward.

inline double add_up(double a, double b) {
    const auto [sum, error] = two_sum(a, b);
    return error <= 0 ? sum : next_up(sum);
}

inline double add_down(double a, double b) { return -add_up(-a, -b); }

/// Infinity stands for an unknown finite number, so zero times it is zero.
inline double multiply_up(double a, double b) {
    if (a == 0 || b == 0) {
        return 0;
    }
    const auto [product, error] = two_product(a, b);
    if (product_is_ordinary(product)) {
        return error <= 0 ? product : next_up(product);
    }
    return product == 0 && std::signbit(product) ? 0 : next_up(product);
}

inline double multiply_down(double a, double b) { return -multiply_up(-a, b); }

/// For b > 0, where a and b are not both infinite.
inline double divide_up(double a, double b) {
    const double quotient = a / b;
    if (a == 0 || b == infinity || (quotient == 0 && a < 0)) {
        return 0;
    }
    return multiply_down(quotient, b) >= a ? quotient : next_up(quotient);
}

inline double divide_down(double a, double b) { return -divide_up(-a, b); }

/// The sign of a·b − c·d, exactly, for any finite doubles.
int compare_products(double a, double b, double c, double d);

/// A sum that keeps what rounding drops, so that huge terms may cancel.
class CompensatedSum {
public:
    void add(double term) {
        const auto [sum, error] = two_sum(high_, term);
        high_ = sum;
        low_ += error;
        low_sizes_ += std::abs(low_);
    }

    void add(const CompensatedSum& other) {
        add(other.high_);
        add(other.low_);
        low_sizes_ += other.low_sizes_;
    }

    void add_product(double a, double b) {
        const auto [product, error] = two_product(a, b);
        add(product);
        add(error);
    }

    [[nodiscard]] double value() const { return high_ + low_; }
    [[nodiscard]] Exact parts() const { return two_sum(high_, low_); }

    /// The two parts together differ from the exact sum by at most this.
    [[nodiscard]] double drift() const { return 2 * unit_roundoff * low_sizes_; }

private:
    double high_ = 0;
    double low_ = 0;
    double low_sizes_ = 0;
};

} // namespace uat
