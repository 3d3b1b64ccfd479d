#include "firmware/need.hpp"

namespace uat {

namespace {

/// Adds what the inputs on one side of each fold need. Bit k of `sides` is set left of fold k.
void add_side(const Demand& demand, unsigned sides, std::vector<Need>& needs) {
    std::vector<double> spans{demand.positions.span()};
    double sign = 1;
    double offset = 0;
    for (std::size_t k = 0; k < demand.folds.size(); ++k) {
        spans.push_back(demand.folds[k].span_after(spans.back()));
        if ((sides >> k & 1) != 0 && demand.folds[k].total) {
            offset += sign * *demand.folds[k].total;
            sign = -sign;
        }
    }
    const auto unfolded = [&](double position) {
        for (std::size_t k = demand.folds.size(); k-- > 0;) {
            const Fold& fold = demand.folds[k];
            const bool left = (sides >> k & 1) != 0;
            position =
                left ? std::floor(fold.centre) - position : std::ceil(fold.centre) + position;
            if (position < 0 || position > spans[k] || fold.mirrors(position) != left) {
                return -1.0;
            }
        }
        return position;
    };

    std::vector<double> xs;
    std::vector<Need*> owners;
    for (Need& need : needs) {
        if (const double position = unfolded(need.at); position >= 0) {
            const Interval codes = demand.positions.codes_at(position);
            for (const double code : {codes.lo, codes.hi}) {
                xs.push_back(demand.positions.inputs().x(code));
                owners.push_back(&need);
                if (codes.is_point()) {
                    break;
                }
            }
        }
    }
    std::vector<double> ys(xs.size());
    demand.target->sample(xs, ys);
    const auto folded = [&](double level) { return sign * (level - offset); };
    const Interval fits = hull(folded(demand.outputs.levels.lo), folded(demand.outputs.levels.hi));
    const double step = demand.outputs.step();
    for (std::size_t i = 0; i < xs.size(); ++i) {
        Need& need = *owners[i];
        need.f = hull(need.f, folded(ys[i] / step));
        need.fits = {std::max(need.fits.lo, fits.lo), std::min(need.fits.hi, fits.hi)};
    }
}

} // namespace

std::vector<Need> needs_at(const Demand& demand, std::span<const double> folded_positions) {
    std::vector<Need> needs;
    needs.reserve(folded_positions.size());
    for (const double position : folded_positions) {
        needs.push_back({.at = position});
    }
    for (unsigned sides = 0; sides < 1U << demand.folds.size(); ++sides) {
        add_side(demand, sides, needs);
    }
    return needs;
}

Trend trend_of(std::span<const Need> needs) {
    // Samples of a flat stretch differ by rounding, which is no turn.
    const auto follows = [&](double sign) {
        double record = -infinity;
        return std::ranges::all_of(needs, [&](const Need& need) {
            const double f = sign * need.f.mid();
            record = std::max(record, f);
            return record - f <= 1e-6 + 1e-13 * std::abs(f);
        });
    };
    if (follows(1)) {
        return Trend::rising;
    }
    return follows(-1) ? Trend::falling : Trend::none;
}

} // namespace uat
