#include "train/groups.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <queue>

namespace uat {
namespace {

struct Group {
    double bend = 0;
    std::size_t first = 0;
    std::size_t end = 0;

    auto operator<=>(const Group&) const = default;
};

/// The bend is the sum of squares that a straight line leaves, without the noise. It multiplies
/// each sample's distance from the line by its neighbour's, and noise averages out of that.
Group group_of(const Samples& samples, const UnitFrame& frame, std::size_t first, std::size_t end) {
    const auto size = static_cast<double>(end - first);
    const double per_x = 1 / frame.x.radius;
    const double per_y = 1 / frame.y.radius;
    const auto x = [&](std::size_t i) { return samples.x[i] * per_x - samples.x[first] * per_x; };
    const auto y = [&](std::size_t i) { return samples.y[i] * per_y - samples.y[first] * per_y; };
    double xs = 0;
    double ys = 0;
    double xxs = 0;
    double xys = 0;
    for (std::size_t i = first; i < end; ++i) {
        xs += x(i);
        ys += y(i);
        xxs += x(i) * x(i);
        xys += x(i) * y(i);
    }
    const double spread = xxs - xs * xs / size;
    if (!(spread > 0)) {
        return {-1, first, end};
    }
    // A line passes through any two samples, so for a pair it is the rise that counts.
    const double slope = size > 2 ? (xys - xs * ys / size) / spread : 0;
    const double level = (ys - slope * xs) / size;
    double shared = 0;
    for (std::size_t i = first + 1; i < end; ++i) {
        shared += (y(i) - level - slope * x(i)) * (y(i - 1) - level - slope * x(i - 1));
    }
    return {std::abs(shared), first, end};
}

} // namespace

// Half of the groups are cut evenly. The others come from halving whichever bends most.
Job<std::vector<std::size_t>> group_ends(const Samples& samples, std::size_t count) {
    const UnitFrame frame(samples);
    const std::uint64_t even = count / 2;
    std::priority_queue<Group> groups;
    std::vector<std::size_t> ends;
    for (std::uint64_t k = 1; k <= even; ++k) {
        const std::size_t first = ends.empty() ? 0 : ends.back();
        ends.push_back(static_cast<std::size_t>(k * samples.size() / even));
        groups.push(group_of(samples, frame, first, ends.back()));
        co_await Work(ends.back() - first);
    }
    while (ends.size() < count && groups.top().bend > 0) {
        const auto [bend, first, end] = groups.top();
        groups.pop();
        ends.push_back(std::midpoint(first, end));
        groups.push(group_of(samples, frame, first, ends.back()));
        groups.push(group_of(samples, frame, ends.back(), end));
        co_await Work(end - first);
    }
    std::ranges::sort(ends);
    co_return ends;
}

Samples group_means(std::span<const double> xs, std::span<const double> values,
                    std::span<const std::size_t> ends) {
    Samples means;
    std::size_t next = 0;
    for (const std::size_t end : ends) {
        const auto size = static_cast<double>(end - next);
        const double left = xs[next];
        double x = 0;
        double value = 0;
        for (const double share = 1 / size; next < end; ++next) {
            x += (xs[next] - left) * share;
            value += values[next] * share;
        }
        // Rounding must not undo the order.
        means.add(std::min(left + x, xs[end - 1]), value);
        means.weights.push_back(std::sqrt(size));
    }
    return means;
}

} // namespace uat
