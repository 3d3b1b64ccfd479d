#include "firmware/symmetry.hpp"

#include "plot/view.hpp"

#include <array>

namespace uat {

namespace {

constexpr std::size_t most_folds = 4;

/// The middle of the positions, x = 0, and where f is highest and lowest; each with its neighbours.
std::vector<double> likely_centres(const Demand& demand, std::span<const Need> needs) {
    const auto height = [](const Need& need) { return need.f.mid(); };
    const auto [lowest, highest] = std::ranges::minmax_element(needs, {}, height);
    std::vector<double> places{demand.span() / 2, lowest->at, highest->at};
    if (demand.folds.empty() && demand.positions.inputs().codes().contains(0)) {
        places.insert(places.begin(), demand.positions.of(0));
    }
    std::vector<double> centres;
    for (const double place : places) {
        centres.insert(centres.end(), {place, place + 0.5, place - 0.5});
    }
    return centres;
}

/// The most by which f differs from its mirror images, at a few positions.
double asymmetry(Demand demand, const Fold& fold) {
    demand.folds.push_back(fold);
    std::array<double, 100> positions{};
    for (std::size_t i = 1; i < positions.size(); ++i) {
        positions[i] = std::round(scattered({0, demand.span()}, i - 1));
    }
    double most = 0;
    for (const Need& need : needs_at(demand, positions)) {
        most = std::max(most, need.f.width());
    }
    return most;
}

} // namespace

std::optional<Fold> next_fold(const Demand& demand, std::span<const Need> needs, Trend trend) {
    // A monotone f is kept monotone across one odd fold.
    if (demand.folds.size() >= (trend == Trend::none ? most_folds : 1)) {
        return std::nullopt;
    }
    const double span = demand.span();
    std::optional<Fold> best;
    double least_cost = infinity;
    // A fold should leave few positions, and take little of the allowed error.
    const auto consider = [&](const Fold& fold) {
        const double taken = asymmetry(demand, fold) / demand.allowed;
        const double cost = fold.span_after(span) / span + taken / 4;
        if (taken < 1 && cost < least_cost) {
            least_cost = cost;
            best = fold;
        }
    };
    for (const double centre : likely_centres(demand, needs)) {
        if (centre < span / 5 || centre > span * 4 / 5 || span < 4) {
            continue;
        }
        if (trend == Trend::none) {
            consider({centre, std::nullopt});
        }
        const auto beside = needs_at(demand, std::array{std::floor(centre), std::ceil(centre)});
        consider({centre, std::round(beside[0].f.mid() + beside[1].f.mid()) + 0.0});
    }
    return best;
}

} // namespace uat
