#include "plot/probes.hpp"

#include <algorithm>
#include <array>

namespace uat {

namespace {

/// A column with more parts than this is searched instead of probed all over.
constexpr std::size_t crowd = 4;
constexpr std::size_t batch = 256;

struct Extremes {
    Interval heights{infinity, -infinity};
    std::size_t lowest = 0;
    std::size_t highest = 0;

    void offer(std::size_t place, double height) {
        if (height < heights.lo) {
            heights.lo = height;
            lowest = place;
        }
        if (height > heights.hi) {
            heights.hi = height;
            highest = place;
        }
    }
};

/// Both sides of the corner where piece k starts, and the middle of the piece before it.
void probe_corner(const Pieces& pieces, std::size_t k, std::vector<double>& probes) {
    const double corner = pieces.start(k);
    if (pieces.slope(k - 1) != 0) {
        probes.push_back(pieces.start(k - 1) / 2 + corner / 2);
    }
    probes.push_back(next_down(corner));
    probes.push_back(corner);
}

/// Offers N − baseline at those same places, for a batch of corners. Returns the work units spent.
double search_corners(const Pieces& pieces, std::size_t first, std::size_t count, double from,
                      Baseline baseline, Extremes& extremes) {
    // A line strays furthest from a curve near its middle, and a flat piece at its ends.
    std::array<double, 2 * batch> xs;
    std::array<double, 2 * batch> ys;
    std::array<bool, batch> has_middle;
    std::size_t size = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t k = first + i;
        has_middle[i] = baseline.target != nullptr && pieces.slope(k - 1) != 0;
        if (has_middle[i]) {
            xs[size++] = std::max(from, pieces.start(k - 1) / 2 + pieces.start(k) / 2);
        }
        xs[size++] = pieces.start(k);
    }
    const double work = baseline.sample({xs.data(), size}, {ys.data(), size});
    for (std::size_t i = 0, j = 0; i < count; ++i, ++j) {
        const std::size_t k = first + i;
        if (has_middle[i]) {
            extremes.offer(k, pieces.at(k - 1, xs[j]) - ys[j]);
            ++j;
        }
        extremes.offer(k, pieces.at(k - 1, xs[j]) - ys[j]);
        extremes.offer(k, pieces.at(k, xs[j]) - ys[j]);
    }
    return work + static_cast<double>(size);
}

/// Offers f − N for a batch of rows. A smooth N is nearly straight across a column.
void search_rows(const Target& table, std::size_t first, std::size_t count,
                 const Evaluator* network, Extremes& extremes) {
    const auto xs = table.corners().subspan(first, count);
    std::array<double, batch> fs;
    std::array<double, batch> ns{};
    table.sample(xs, {fs.data(), count});
    if (network != nullptr && (network->pieces() != nullptr || count <= 2)) {
        network->evaluate(xs, {ns.data(), count});
    } else if (network != nullptr) {
        const std::array ends{xs.front(), xs.back()};
        std::array<double, 2> at_ends{};
        network->evaluate(ends, at_ends);
        const double slope = (at_ends[1] - at_ends[0]) / (ends[1] - ends[0]);
        for (std::size_t i = 0; i < count; ++i) {
            ns[i] = at_ends[0] + slope * (xs[i] - ends[0]);
        }
    }
    for (std::size_t i = 0; i < count; ++i) {
        extremes.offer(first + i, fs[i] - ns[i]);
    }
}

} // namespace

double Baseline::sample(std::span<const double> xs, std::span<double> ys) const {
    if (target == nullptr) {
        std::ranges::fill(ys, 0);
        return 0;
    }
    const auto model = std::ranges::partition_point(
        smooth, [&](const Model& m) { return m.centre + m.radius < xs.back(); });
    if (model == smooth.end() || model->centre - model->radius > xs.front()) {
        target->sample(xs, ys);
        return target->cost() * static_cast<double>(xs.size());
    }
    const Model polynomial = *model; // a copy cannot alias ys, so the loop is vectorised
    for (std::size_t i = 0; i < xs.size(); ++i) {
        ys[i] = polynomial.at(xs[i]);
    }
    return 0;
}

Job<void> probe_pieces(const Pieces& pieces, const View& view, Baseline baseline,
                       std::vector<double>& probes) {
    std::size_t first = pieces.find(view.edge(0)) + 1;
    for (std::size_t column = 0; column < view.columns(); ++column) {
        const std::size_t last = pieces.find(view.edge(column + 1)) + 1;
        if (last - first > crowd) {
            Extremes extremes{.lowest = first, .highest = first};
            for (std::size_t k = first; k < last; k += batch) {
                const std::size_t count = std::min(batch, last - k);
                co_await Work(
                    search_corners(pieces, k, count, view.edge(column), baseline, extremes));
            }
            for (const std::size_t k : {first, extremes.lowest, extremes.highest, last - 1}) {
                probe_corner(pieces, k, probes);
            }
            first = last;
        }
        for (; first < last; ++first) {
            probe_corner(pieces, first, probes);
        }
    }
}

Job<void> probe_rows(const Target& table, const View& view, const Evaluator* network,
                     std::vector<double>& probes) {
    const auto rows = table.corners();
    std::size_t first = std::ranges::lower_bound(rows, view.edge(0)) - rows.begin();
    for (std::size_t column = 0; column < view.columns(); ++column) {
        const std::size_t last =
            std::ranges::upper_bound(rows, view.edge(column + 1)) - rows.begin();
        if (last - first > crowd) {
            Extremes extremes{.lowest = first, .highest = first};
            for (std::size_t k = first; k < last; k += batch) {
                search_rows(table, k, std::min(batch, last - k), network, extremes);
                co_await Work(2 * batch);
            }
            for (const std::size_t k : {first, extremes.lowest, extremes.highest, last - 1}) {
                probes.push_back(rows[k]);
            }
            first = last;
        }
        for (; first < last; ++first) {
            probes.push_back(rows[first]);
        }
    }
}

void probe_rise(double point, double sharpness, std::vector<double>& probes) {
    for (const double z : {-16., -7., -4.5, -3., -2., -1., 0., 1., 2., 3., 4.5, 7., 16.}) {
        probes.push_back(point + z / sharpness);
    }
}

Job<void> probe_sigmoids(const Sigmoids& sigmoids, const View& view, std::vector<double>& probes) {
    using Edge = Sigmoids::Edge;
    for (const Sigmoids::Band& band : sigmoids.bands()) {
        if (band.greatest_w * view.pixel() < 0.5) {
            continue;
        }
        auto first = std::ranges::lower_bound(band.edges, view.edge(0), {}, &Edge::at);
        for (std::size_t column = 0; column < view.columns(); ++column) {
            const auto last =
                std::ranges::upper_bound(band.edges, view.edge(column + 1), {}, &Edge::at);
            std::span edges(std::exchange(first, last), last);
            if (edges.size() > crowd) {
                co_await Work(edges.size() / 4);
                const auto height = [](const Edge& edge) { return std::abs(edge.a); };
                edges = {std::ranges::max_element(edges, {}, height), 1};
            }
            for (const Edge& edge : edges) {
                probe_rise(edge.at, edge.w, probes);
            }
        }
    }
}

} // namespace uat
