#include "construct/fewest/exact_corners.hpp"

#include "construct/dots.hpp"
#include "proof/certify.hpp"

namespace uat {

Job<Approximation> with_exact_corners(const Target& target, Job<Approximation> fitting) {
    constexpr double negligible = 1e-13;
    Approximation result = co_await std::move(fitting);
    if (result.cells > 1024) {
        co_return result;
    }
    const Interval domain = target.domain();
    const double reach = negligible * domain.magnitude();
    Network exact;
    Dots dots;
    double height = 0;
    for (std::size_t i = 0; i <= result.cells; ++i) {
        double x = i == 0 ? domain.lo : domain.hi;
        if (i > 0 && i < result.cells) {
            // A row of the table, or else the roundest number, next to the knot.
            const double knot = -result.network.biases[i];
            x = target.cut({knot - reach, knot + reach}).value_or(knot);
        }
        const double y = target.at(x);
        height = std::max(height, std::abs(y));
        dots.connect(exact, x, y);
    }
    if (result.error.upper < negligible * height) {
        const Bound error = co_await certify(target, exact);
        if (error.upper <= result.error.upper) {
            result.cells = exact.size();
            result.network = std::move(exact);
            result.error = error;
        }
    }
    co_return result;
}

} // namespace uat
