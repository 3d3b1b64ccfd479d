#include "construct/spot_checks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace uat {

namespace {

/// The checks, and the work, that may go into looking for a lucky count.
constexpr double most_checks = 250'000;
constexpr double most_work = 8e7;
constexpr std::size_t batch = 256;
constexpr double most_even_places = 256;
constexpr std::size_t most_corners = 1024;

/// Where a table's difference of this order is largest: its steepest segments, or sharpest corners.
std::vector<double> sharpest_places(Corners table, int order) {
    const auto slope = [&](std::size_t i) {
        return (table.y[i] - table.y[i - 1]) / (table.x[i] - table.x[i - 1]);
    };
    std::vector<std::pair<double, std::size_t>> rows;
    for (std::size_t i = 1; i + order <= table.size(); ++i) {
        const double size = std::abs(order == 1 ? slope(i) : slope(i + 1) - slope(i));
        rows.emplace_back(std::isnan(size) ? -infinity : -size, i);
    }
    const std::size_t kept = std::min(rows.size(), most_corners);
    std::ranges::partial_sort(rows, rows.begin() + static_cast<std::ptrdiff_t>(kept));
    std::vector<double> places;
    for (const auto& [size, i] : std::span(rows).first(kept)) {
        places.push_back(table.x[i]);
        if (order == 1) {
            places.push_back(Interval(table.x[i - 1], table.x[i]).mid());
        }
    }
    return places;
}

} // namespace

SpotChecks::SpotChecks(const Target& target, const Profile& profile, int order)
    : target_(&target), profile_(&profile), order_(order),
      sharpest_places_(sharpest_places(target.table().value_or(Corners{}), order)) {}

void SpotChecks::add_witness(double x) {
    std::erase(witnesses_, x);
    witnesses_.push_back(x);
}

double SpotChecks::work_of(std::size_t checks) const {
    return static_cast<double>(checks) * (6 + 6 * target_->cost());
}

/// Finds the largest gap at x and at the two peaks of the cell that holds x.
void SpotChecks::measure(std::span<Check> checks) {
    const Interval domain = target_->domain();
    const double offset = profile_->sample == Sample::middle ? 0.5 : 0;
    const double peak = profile_->peak;
    // Each check samples the cell before, its own and the one after, then x, and then the peaks.
    constexpr std::size_t each = 6;
    xs_.resize(checks.size() * each);
    ys_.resize(xs_.size());
    for (std::size_t i = 0; i < checks.size(); ++i) {
        const auto [cells, x, found] = checks[i];
        const double width = domain.width() / cells;
        const double cell = std::min(std::floor((x - domain.lo) / width), cells - 1);
        const auto place = [&](double t) {
            return std::min(domain.lo + width * (cell + t), domain.hi);
        };
        const std::span xs = std::span(xs_).subspan(i * each, each);
        xs[0] = place(cell > 0 ? offset - 1 : offset);
        xs[1] = place(offset);
        xs[2] = place(cell + 2 * offset < cells ? offset + 1 : offset);
        xs[3] = x;
        xs[4] = place(peak);
        xs[5] = place(1 - peak);
    }
    target_->sample(xs_, ys_);
    std::array<Shares, 3> shares{Shares{}, profile_->shares(peak), profile_->shares(1 - peak)};
    for (std::size_t i = 0; i < checks.size(); ++i) {
        const std::span xs = std::span(xs_).subspan(i * each, each);
        const std::span ys = std::span(ys_).subspan(i * each, each);
        const double per_width = checks[i].cells / domain.width();
        const double back = ys[0] - ys[1];
        const double on = ys[2] - ys[1];
        // The samples are rounded, and so are the places where they were taken.
        const double doubt =
            8 * unit_roundoff *
            (std::abs(ys[1]) + (std::abs(back) + std::abs(on)) * domain.magnitude() * per_width);
        shares[0] = profile_->shares(offset + (xs[3] - xs[1]) * per_width);
        Spot& found = checks[i].found = {0, xs[3]};
        for (std::size_t k = 3; k < each; ++k) {
            const auto [before, after] = shares[k - 3];
            const double gap = std::abs(ys[k] - ys[1] - before * back - after * on) - doubt;
            found = gap > found.gap ? Spot{gap, xs[k]} : found;
        }
    }
    checks_ += static_cast<double>(checks.size());
}

Job<Spot> SpotChecks::worst_among(double cells, std::span<const double> places, Spot worst) {
    std::vector<Check> checks;
    for (std::size_t first = 0; first < places.size(); first += batch) {
        checks.clear();
        for (const double x : places.subspan(first, std::min(batch, places.size() - first))) {
            checks.push_back({cells, x, {}});
        }
        measure(checks);
        for (const Check& check : checks) {
            worst = check.found.gap > worst.gap ? check.found : worst;
        }
        co_await Work(work_of(checks.size()));
    }
    co_return worst;
}

/// Evenly spread places, and a table's sharpest.
std::vector<double> SpotChecks::places_all_over(double cells) const {
    const Interval domain = target_->domain();
    std::vector<double> places{domain.lo, domain.hi};
    const double count = std::min(cells, most_even_places);
    for (double i = 0.5; i < count; ++i) {
        places.push_back(domain.lo + domain.width() * (i / count));
    }
    places.insert(places.end(), sharpest_places_.begin(), sharpest_places_.end());
    return places;
}

/// Places ever further from x, which climb to a narrow peak in its own cell or nearby.
std::vector<double> SpotChecks::places_around(double x, double cells) const {
    const Interval domain = target_->domain();
    std::vector<double> places;
    for (double away = 1.0 / 16; away < std::max(1.0, cells / most_even_places); away *= 1.3) {
        for (const double side : {-away, away}) {
            places.push_back(std::clamp(x + domain.width() * (side / cells), domain.lo, domain.hi));
        }
    }
    return places;
}

// Only among many cells does a look at every row of a long table cost less than a proof.
bool SpotChecks::looks_everywhere(double cells) const {
    const std::size_t rows = target_->corners_in(entire).size();
    return rows <= most_corners || cells > static_cast<double>(rows) / 2;
}

Job<Spot> SpotChecks::worst(double cells, double epsilon) {
    Spot found = co_await worst_among(cells, witnesses_, {0, target_->domain().lo});
    if (found.gap <= epsilon) {
        const std::vector<double> all_over = places_all_over(cells);
        found = co_await worst_among(cells, all_over, found);
        const std::vector<double> around = places_around(found.x, cells);
        found = co_await worst_among(cells, around, found);
    }
    const std::span rows = target_->corners_in(entire).x;
    if (found.gap <= epsilon && rows.size() > most_corners && looks_everywhere(cells)) {
        found = co_await worst_among(cells, rows, found);
    }
    if (found.gap > epsilon) {
        add_witness(found.x);
    }
    co_return found;
}

/// Where f is smooth, a cell of width h has a gap of peak_error·c·h^order for a Taylor coefficient
/// c. That rules out all counts from `cells` up to the result at once. The neighbours' share of a
/// soft edge is well under a quarter, so that much of c's spread is taken off.
double SpotChecks::ruled_out_below(double x, double cells, double epsilon) const {
    const Interval domain = target_->domain();
    const Interval around = intersect(x + plus_or_minus(2 * domain.width() / cells), domain);
    const Interval c = target_->enclose(around, order_)[order_];
    const double least = c.bounded() ? std::max(0.0, c.clearance() - c.width() / 4) : 0;
    const double count =
        domain.width() * std::pow(profile_->peak_error * least / epsilon, 1.0 / order_);
    return std::max(cells, std::floor(count));
}

Job<std::optional<double>> SpotChecks::next_possible(double end, double epsilon) {
    // A long table is slow to look up, and its noise takes many witnesses for each count.
    const auto rows = static_cast<double>(target_->corners_in(entire).size());
    const double budget = std::min(most_checks / (1 + rows / 10'000), most_work / work_of(1));
    std::vector<Check> possible;
    while (next_ < end && checks_ < budget) {
        if (!witnesses_.empty() && next_ >= batch) {
            next_ = std::min(ruled_out_below(witnesses_.back(), next_, epsilon), end);
        }
        const double stop = std::min(next_ + std::clamp(next_, 16.0, 1.0 * batch), end);
        possible.clear();
        for (double cells = next_; cells < stop; ++cells) {
            possible.push_back({cells, 0, {}});
        }
        for (auto x = witnesses_.rbegin(); x != witnesses_.rend() && !possible.empty(); ++x) {
            for (Check& check : possible) {
                check.x = *x;
            }
            measure(possible);
            co_await Work(work_of(possible.size()));
            std::erase_if(possible, [&](const Check& check) { return check.found.gap > epsilon; });
        }
        if (possible.empty()) {
            next_ = stop;
            continue;
        }
        const double cells = possible.front().cells;
        next_ = cells + 1;
        const Spot found = co_await worst(cells, epsilon);
        if (found.gap <= epsilon) {
            // The caller's proof is paid for from the same budget.
            checks_ += 2000 + cells + rows;
            co_return cells;
        }
    }
    co_return std::nullopt;
}

} // namespace uat
