#include "target/target.hpp"

#include "numeric/grid.hpp"
#include "target/domain.hpp"

#include <algorithm>

namespace uat {

namespace {

/// A model is just the range over the box, unless a higher coefficient is narrower than that. And
/// between two neighbouring doubles the centre is an end, which the open box leaves out.
bool centre_helps(Interval box, const Series& over_box) {
    bool narrower = false;
    for (int k = 1; k <= std::min(over_box.order, Model::degree); ++k) {
        narrower |= over_box[k].width() <= over_box[0].width();
    }
    return narrower && box.lo < box.mid() && box.mid() < box.hi;
}

} // namespace

void Target::set_domain(Interval domain) {
    require_domain(domain);
    domain_ = domain;
}

void require_width(const Target& target) { require_width(target.domain()); }

double Target::at(double x) const {
    double y = 0;
    sample({&x, 1}, {&y, 1});
    return y;
}

Model Target::model(Interval box) const {
    const Series over_box = expand(box, Model::degree, box.radius());
    if (!centre_helps(box, over_box)) {
        return {box, Series(entire), over_box};
    }
    const int order = std::min(over_box.order, Model::degree) - 1;
    return {box, expand(box.mid(), order, box.radius()), over_box};
}

Model Target::slope_model(Interval box) const {
    // A power of two divides back exactly, so a slope of 2.1 stays 2.1.
    const double unit = std::max(std::ldexp(1.0, std::ilogb(box.radius())), 0x1p-200);
    const auto slope = [&](Interval part, int order) {
        Series series = derivative(expand(part, order, unit));
        Interval scale = Interval(1) / unit;
        for (int k = 0; k <= series.last(); ++k) {
            series.set(k, series[k] * scale);
            scale = scale * (box.radius() / Interval(unit));
        }
        return series;
    };
    const Series over_box = slope(box, Model::degree + 1);
    if (!centre_helps(box, over_box)) {
        return {box, Series(entire), over_box};
    }
    return {box, slope(box.mid(), Model::degree), over_box};
}

Interval Target::bounds(Interval box) const {
    const Series inside = enclose(box, 1);
    const Series left = enclose(box.lo, 0);
    const Series right = enclose(box.hi, 0);
    if (inside.maybe_undefined || left.maybe_undefined || right.maybe_undefined) {
        return entire;
    }
    const Interval ends = hull(left[0], right[0]);
    if (left.maybe_jumps || right.maybe_jumps) {
        return hull(ends, inside[0]);
    }
    if (inside[1].keeps_sign()) {
        return ends;
    }
    // Every x is within a radius of one end or the other.
    const Interval stray = plus_or_minus(inside[1].magnitude()) * box.radius();
    return hull(ends, intersect(inside[0], ends + stray));
}

std::optional<double> Target::cut(Interval box) const {
    const auto inside = corners_in(box).x;
    return inside.empty() ? round_cut(box) : inside[inside.size() / 2];
}

} // namespace uat
