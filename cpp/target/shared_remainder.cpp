// A model usually takes two runs of the formula: one at the centre for the polynomial, and one over
// the box for the remainder. For a long formula, many boxes share the second. If |f⁽⁷⁾|/7! ≤ M on a
// wider box, then by Taylor's theorem, for |t| ≤ 1,
//
//     f(centre + rt) = c₀ + c₁t + … + c₅t⁵ + (c₆ + wt)·t⁶   with |w| ≤ M·r⁷.
#include "target/formula_target.hpp"

namespace uat {

namespace {

constexpr int next_order = Model::degree + 1;

/// A power of eight that is 8 to 64 times as wide as the box.
double cover_width(Interval box) {
    return std::ldexp(1.0, 3 * static_cast<int>(std::floor(std::ilogb(box.width()) / 3.0)) + 6);
}

/// The series in units that are `ratio` times as long.
Series rescaled(Series f, Interval ratio) {
    Interval scale = 1;
    for (int k = 1; k <= f.last(); ++k) {
        scale = scale * ratio;
        f.set(k, f[k] * scale);
    }
    return f;
}

} // namespace

std::optional<Series> FormulaTarget::shared_series(Interval box) const {
    if (!cache_ || !(box.lo < box.mid() && box.mid() < box.hi && box.width() < 1e300)) {
        return std::nullopt;
    }
    const double width = cover_width(box);
    const Interval cover = intersect(
        {width * std::floor(box.lo / width), width * std::ceil(box.hi / width)}, domain());
    if (!cover.contains(box)) {
        return std::nullopt;
    }
    // Its work is shared too, among at least eight boxes.
    const double earlier = work_done();
    const Series f = expand(cover, next_order, width);
    count_work((earlier - work_done()) * 7 / 8);
    if (f.order < next_order || f.maybe_undefined || f.maybe_jumps) {
        return std::nullopt;
    }
    return rescaled(f, Interval(box.radius()) / width);
}

Model FormulaTarget::model(Interval box) const {
    std::optional<Series> around = shared_series(box);
    // On a box that is too wide for any polynomial, its own range says more.
    const double w = around ? (*around)[next_order].magnitude() : infinity;
    if (!around || !(16 * w < (*around)[0].width())) {
        return Target::model(box);
    }
    const Series centre = expand(box.mid(), Model::degree, box.radius());
    // M may come from far away, or be much too high. Then it dwarfs the terms that go before it.
    const double last_terms = 8 * centre[6].magnitude() + centre[5].magnitude();
    if (centre.order < Model::degree || w > last_terms) {
        return {box, centre, expand(box, Model::degree, box.radius())};
    }
    around->set(6, centre[6] + plus_or_minus(w));
    return {box, centre, *around};
}

} // namespace uat
