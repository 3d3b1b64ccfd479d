#include "numeric/rounding.hpp"

#include <algorithm>

namespace uat {

int compare_products(double a, double b, double c, double d) {
    const auto compare = [](double left, double right) {
        return static_cast<int>(left > right) - static_cast<int>(left < right);
    };
    // Rounding keeps order, so only a tie needs a closer look.
    if (a * b != c * d) {
        return compare(a * b, c * d);
    }
    // With the exponents set aside, nothing overflows or underflows.
    const auto take_exponent = [](double& x) {
        int exponent = 0;
        x = std::frexp(x, &exponent);
        return exponent;
    };
    const int lead = take_exponent(a) + take_exponent(b) - take_exponent(c) - take_exponent(d);
    const Exact left = two_product(std::ldexp(a, std::clamp(lead, -4, 4)), b);
    const Exact right = two_product(c, d);
    return left.rounded != right.rounded ? compare(left.rounded, right.rounded)
                                         : compare(left.error, right.error);
}

} // namespace uat
