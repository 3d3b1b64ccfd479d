// A series encloses a function and its derivatives over a box of x: coefficient k contains
// f⁽ᵏ⁾(x)/k! for every x in the box. Coefficient 0 is the range, and coefficient 1 the slope.
//
// Only the coefficients up to `order` are known. A kink lowers the order to 1, where the slope
// covers both of its sides; a jump or a vertical tangent lowers it to 0.
#pragma once

#include "numeric/interval.hpp"

#include <array>
#include <cstddef>
#include <span>

namespace uat {

inline constexpr int highest_order = 15;

class Series {
public:
    int order = highest_order;
    /// The coefficients past this one are zero, which makes constants and lines cheap.
    int degree = 0;
    /// When set, the coefficients speak only of the x at which the function exists.
    bool maybe_undefined = false;
    bool maybe_jumps = false;

    Series() = default;
    explicit Series(Interval value) : coefficients_{value} {}

    /// A function with the given range and slope, and no curvature.
    static Series line(const Interval& value, const Interval& slope, int order);

    /// An empty series, with no more smoothness than both operands have.
    static Series combining(const Series& a, const Series& b, int degree);

    Interval operator[](int k) const {
        if (k > degree) {
            return 0;
        }
        return k > order ? entire : coefficients_[static_cast<std::size_t>(k)];
    }
    void set(int k, Interval value) { coefficients_[static_cast<std::size_t>(k)] = value; }

    /// The last coefficient that has to be computed.
    [[nodiscard]] int last() const { return std::min(order, degree); }
    [[nodiscard]] bool is_constant() const { return degree == 0; }

    /// Forgets the coefficients past `k`.
    void limit_order(int k);
    /// Forgets the derivatives from the first unbounded one on.
    void drop_unbounded();

private:
    std::array<Interval, highest_order + 1> coefficients_;
};

Series operator-(Series a);
Series operator+(const Series& a, const Series& b);
Series operator-(const Series& a, const Series& b);
Series operator*(const Series& a, const Series& b);
Series operator/(const Series& a, const Series& b);

/// The Taylor coefficients g⁽ᵏ⁾(u)/k! of a function g, over the range of its argument.
using Coefficients = std::span<Interval>;

/// g(u), by the chain rule. `outer` needs `u.order + 1` coefficients, or one for a constant u.
Series compose(Coefficients outer, const Series& u);

/// The series of f′.
Series derivative(const Series& f);

} // namespace uat
