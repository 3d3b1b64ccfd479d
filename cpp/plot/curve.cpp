#include "plot/curve.hpp"

#include "numeric/ordering.hpp"

namespace uat {

namespace {

struct Point {
    double x;
    double y;
    bool after_break;
};

using Points = std::span<const Point>;

void join(Curve& curve, Points points) {
    constexpr std::size_t crowd = 6;
    const auto lowest = std::ranges::min_element(points, {}, &Point::y);
    const auto highest = std::ranges::max_element(points, {}, &Point::y);
    for (auto point = points.begin(); point != points.end(); ++point) {
        const bool outer = point == points.begin() || point + 1 == points.end();
        if (points.size() <= crowd || outer || point == lowest || point == highest) {
            curve.add(point->x, point->y);
        }
    }
}

// What lies between two breaks in one column is too short to be seen on its own. It is dropped
// where it only marks the middle of a jump, as sign(0) does. A thin pulse, or a crowd of jumps, is
// drawn joined instead.
void draw_column(Curve& curve, Points points) {
    std::size_t breaks = 0;
    std::size_t first = points.size();
    std::size_t last = points.size();
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (points[i].after_break) {
            first = breaks++ == 0 ? i : first;
            last = i;
        }
    }
    bool joined = breaks == 0 || breaks > 2;
    if (!joined && (first > 0 || !curve.y.empty())) {
        const Interval jump =
            hull(first > 0 ? points[first - 1].y : curve.y.back(), points[last].y);
        for (const Point& point : points.subspan(first, last - first)) {
            joined = joined || !jump.contains(point.y);
        }
    }
    if (joined) {
        join(curve, points);
        return;
    }
    join(curve, points.first(first));
    curve.add_break();
    join(curve, points.subspan(last));
}

} // namespace

void Curve::add(double at, double height) {
    heights = x.empty() ? height : hull(heights, height);
    x.push_back(at);
    y.push_back(height);
}

void Curve::add_break() {
    if (!y.empty() && !std::isnan(y.back())) {
        x.push_back(x.back());
        y.push_back(not_a_number);
    }
}

Curve trace(const View& view, std::span<const double> xs, std::span<const double> ys,
            std::span<const double> breaks) {
    Curve curve;
    std::vector<Point> column;
    std::size_t next_edge = 1;
    auto next_break = breaks.begin();
    const auto flush = [&] {
        draw_column(curve, column);
        column.clear();
    };
    for (std::size_t i = 0; i < xs.size(); ++i) {
        // A column reaches a little past its right edge, to hold both sides of a jump there.
        for (; next_edge < view.columns() && xs[i] > view.edge(next_edge) + view.pixel() / 64;
             ++next_edge) {
            flush();
        }
        const auto passed = next_break;
        next_break = std::upper_bound(passed, breaks.end(), xs[i]);
        if (std::isfinite(ys[i])) {
            column.push_back({xs[i], ys[i], next_break != passed});
        } else {
            flush();
            curve.add_break();
        }
    }
    flush();
    return curve;
}

Interval typical_range(std::span<const double> values) {
    auto order = in_order(values);
    std::erase_if(order, [](const Keyed& value) { return std::isinf(value.key); });
    if (order.empty()) {
        return 0;
    }
    const std::size_t few = order.size() / 25;
    const Interval bulk(order[few].key, order[order.size() - 1 - few].key);
    return {std::max(order.front().key, bulk.lo - bulk.width() / 4),
            std::min(order.back().key, bulk.hi + bulk.width() / 4)};
}

void tidy(const View& view, std::vector<double>& xs) {
    const auto order = in_order(xs);
    xs.clear();
    for (const auto& [x, index] : order) {
        if (view.span().contains(x) && (xs.empty() || x != xs.back())) {
            xs.push_back(x);
        }
    }
}

} // namespace uat
