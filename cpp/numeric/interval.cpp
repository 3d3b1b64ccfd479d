#include "numeric/interval.hpp"

namespace uat {

Interval operator+(Interval a, Interval b) { return {add_down(a.lo, b.lo), add_up(a.hi, b.hi)}; }

Interval operator*(Interval a, Interval b) {
    if (!b.keeps_sign()) {
        std::swap(a, b);
    }
    if (!b.keeps_sign()) {
        return {std::min(multiply_down(a.lo, b.hi), multiply_down(a.hi, b.lo)),
                std::max(multiply_up(a.lo, b.lo), multiply_up(a.hi, b.hi))};
    }
    if (b.lo < 0) {
        a = -a;
        b = -b;
    }
    // Now b ≥ 0, so the sign of each end of a picks the end of b that moves it outward.
    return {multiply_down(a.lo, a.lo < 0 ? b.hi : b.lo), multiply_up(a.hi, a.hi > 0 ? b.hi : b.lo)};
}

Interval operator/(Interval a, Interval b) {
    if (b.contains(0)) {
        return entire;
    }
    if (b.lo < 0) {
        a = -a;
        b = -b;
    }
    return {divide_down(a.lo, a.lo < 0 ? b.lo : b.hi), divide_up(a.hi, a.hi > 0 ? b.lo : b.hi)};
}

} // namespace uat
