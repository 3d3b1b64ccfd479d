#include "firmware/plain.hpp"

namespace uat {

namespace {

constexpr double most_pieces = 0x1p20;

/// Whether pieces of this width pass every opening. The openings may be further apart than the
/// knots, so f is also tried in the middle of each piece.
Job<bool> passes(const Demand& demand, const Tube& tube, double width) {
    const double span = tube.span();
    const auto level = [](const Need& need) {
        return std::clamp(std::round(need.f.mid()), need.fits.lo, need.fits.hi);
    };
    auto opening = tube.openings.begin();
    for (double start = 0; opening != tube.openings.end();) {
        std::vector<double> places{start};
        do {
            const double end = std::min(start + width, span);
            places.insert(places.end(), {std::floor((start + end) / 2), end});
            start = end;
        } while (start < span && places.size() < needs_per_batch);
        const std::vector<Need> needs = needs_at(demand, places);
        co_await demand.work_for(needs.size());
        for (std::size_t i = 1; i < needs.size(); i += 2) {
            const Need& left = needs[i - 1];
            const Need& right = needs[i + 1];
            const auto line = [&](double at) {
                const double share = (at - left.at) / std::max(1.0, right.at - left.at);
                return std::lerp(level(left), level(right), share);
            };
            const Interval good = needs[i].levels(demand.allowed);
            if (line(needs[i].at) < good.lo - 0.5 || line(needs[i].at) > good.hi + 0.5) {
                co_return false;
            }
            for (; opening != tube.openings.end() && opening->at <= right.at; ++opening) {
                if (line(opening->at) < opening->floor || line(opening->at) > opening->ceiling) {
                    co_return false;
                }
            }
        }
    }
    co_return true;
}

} // namespace

Job<std::optional<double>> plain_bytes(const Demand& demand, const Tube& tube) {
    for (double width = 0x1p32; width >= 1 && tube.span() / width <= most_pieces; width /= 2) {
        const bool fits = co_await passes(demand, tube, width);
        if (fits) {
            const double knots = 1 + std::max(1.0, std::ceil(tube.span() / width));
            co_return knots* demand.outputs.format.type->bits / 8;
        }
    }
    co_return std::nullopt;
}

} // namespace uat
