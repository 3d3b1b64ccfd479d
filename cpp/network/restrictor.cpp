#include "network/restrictor.hpp"

namespace uat {

namespace {

/// Every λ is a multiple of 2⁻²⁰ below 2³⁰, so that the difference of two is exact.
double short_slope(double slope) {
    return std::abs(slope) < 0x1p30 ? (slope + 0x1.8p32) - 0x1.8p32 : 0;
}

} // namespace

void Restrictor::run(const Graph& graph, const Box& box, Manner manner, const Judge& judge) {
    manner_ = manner;
    traits_ = graph.traits;
    longest_sum_ = std::max<std::size_t>(16, 20'000'000 / graph.size());
    sums_.start(box, traits_.tracks_rounding);
    outputs_.clear();
    outputs_.reserve(graph.nodes.size());
    kept_.clear();
    size_ = 0;
    overflowed_ = false;
    named_errors_ = false;
    // An error becomes a symbol once it is some hundred times what one node adds.
    const double named_share = traits_.tracks_rounding ? 0x1p-46 : 0x1p-40;
    for (const GraphNode& node : graph.nodes) {
        SizedSum z = sums_.substitute(node.z, graph.terms, outputs_);
        overflowed_ = overflowed_ || z.error == infinity;
        if (&node == &graph.nodes.back()) {
            size_ += 4 + z.length();
            outputs_.push_back(z);
            break;
        }
        if (traits_.is_deep && z.error > named_share * z.size && z.error < infinity) {
            named_errors_ = true;
            sums_.name_error(z);
        }
        const auto lines = lines_of(node.activation, node.slope);
        outputs_.push_back(lines ? through_lines(node, z, *lines, judge) : through_curve(node, z));
    }
    work_ += 10 + 5 * static_cast<double>(graph.nodes.size()) +
             static_cast<double>(sums_.products()) / 8;
}

std::uint32_t Restrictor::keep(std::uint32_t symbol, const GraphNode& node) {
    kept_.resize(symbol);
    kept_.push_back(node);
    size_ += 4 + node.z.length();
    return symbol;
}

// A sum that was too long has become one symbol, as before a batch norm, and still counts as long.
bool Restrictor::may_split(const SizedSum& z) const {
    const auto is_long_sum = [&](std::uint32_t symbol) {
        return sums_.error_of(symbol) == 0 && kept_[symbol].activation == Activation::identity;
    };
    return manner_.splits_lines && z.length() <= longest_sum_ &&
           !(z.length() == 1 && is_long_sum(sums_.terms_of(z)[0].source));
}

SizedSum Restrictor::through_line(const SizedSum& z, double scale, double level, double error) {
    SizedSum output;
    if (scale == 0 || z.length() <= longest_sum_) {
        output = sums_.transform(z, scale, level);
    } else {
        const SurfaceModel model = sums_.model(z, sums_.reach(z).values, manner_.order);
        output = sums_.transform(z, 0, level, {keep(sums_.add_symbol(model), {z.sum()}), scale});
    }
    if (error != 0) {
        output.error = error < infinity ? add_up(output.error, error) : infinity;
    }
    return output;
}

// σ(z) = left·z + bend·relu(z), or jump·step(z).
SizedSum Restrictor::through_lines(const GraphNode& node, const SizedSum& z, TwoLines lines,
                                   const Judge& judge) {
    const auto follow = [&](bool on, double error = 0) {
        return through_line(z, (on ? lines.right : lines.left) - node.removed, on ? lines.jump : 0,
                            error);
    };
    if (!lines.switches()) {
        return follow(true);
    }
    const bool jumps = lines.jump != 0;
    Reach reach = sums_.reach(z);
    Interval& values = reach.values;
    const bool close_call = std::min(-values.lo, values.hi) < 0x1p-40 * z.size;
    if (values.contains(0) && traits_.tracks_rounding && manner_.splits_lines &&
        (close_call || traits_.is_deep)) {
        values = sums_.exact_range(z);
        work_ += 10 + 3 * static_cast<double>(z.length());
    }
    if (values.contains(0) && reach.has_models) {
        values = sums_.model(z, values, manner_.order).range();
        work_ += 20 + static_cast<double>(z.length());
    }
    if (values.lo >= 0 || values.hi < 0 || (values.hi == 0 && !jumps)) {
        return follow(values.lo >= 0);
    }

    const double bend = lines.right - lines.left;
    if (const auto on = judge ? judge({outputs_.size(), z.plane, reach, jumps}) : std::nullopt) {
        if (jumps || !manner_.doubts_judge) {
            return follow(*on);
        }
        const Interval exact = traits_.tracks_rounding ? sums_.exact_range(z) : values;
        const double overshoot = std::max(*on ? -exact.lo : exact.hi, 0.0);
        return follow(*on, multiply_up(next_up(std::abs(bend)), overshoot));
    }
    const double tilt = sums_.tilt(z.plane);
    if (jumps) {
        const auto symbol =
            keep(sums_.add_symbol({0, 1}, 0, tilt / 2), {z.sum(), Activation::step});
        return sums_.transform(z, 0, 0, {symbol, lines.jump});
    }

    // For λ in [0, 1], relu(z) − λz is at least 0 and is greatest at an end of z's range. The slope
    // of the chord makes that least. A step must see a ReLU that is off as exactly 0, so there λ =
    // 0.
    const bool splits = may_split(z) && values.bounded() && !traits_.has_steps;
    const double slope = splits ? short_slope(values.hi / values.width()) : 0;
    const double top =
        splits ? std::max(multiply_up(slope, -values.lo), multiply_up(1 - slope, values.hi))
               : values.hi;
    const auto symbol = keep(sums_.add_symbol({0, top}, std::min(reach.blur, top), top / 2 * tilt),
                             {z.sum(), Activation::relu, 0, slope});
    SizedSum output =
        sums_.transform(z, lines.left + bend * slope - node.removed, 0, {symbol, bend});
    if (lines.left != 0) {
        // The bend is rounded once, and counts twice. The scale is rounded twice more.
        const double sizes = (std::abs(lines.left) + std::abs(bend)) * (z.size + z.error);
        output.error = add_up(output.error, 5 * unit_roundoff * sizes);
    }
    return output;
}

SizedSum Restrictor::through_curve(const GraphNode& node, const SizedSum& z) {
    const SurfaceModel input = sums_.model(z, sums_.reach(z).values, manner_.order);
    const double centre = input.coefficients[0];
    const Interval values = hull(input.range(), centre);
    std::array<std::array<Interval, SurfaceModel::highest_degree + 1>, 2> storage;
    const auto count = static_cast<std::size_t>(manner_.order) + 1;
    const Coefficients at_centre = std::span(storage[0]).first(count);
    const Coefficients over_range = std::span(storage[1]).first(count);
    const ActivationRow& row = row_of(node.activation);
    row.series(centre, node.slope, at_centre);
    row.series(values, node.slope, over_range);
    work_ += 40 + static_cast<double>(count * (64 * count + z.length())) / 8;

    // What varies, or bends, by less than its own rounding is a constant, or a line.
    const double negligible = 64 * unit_roundoff * at_centre[0].clearance() + 1e-30;
    if (over_range[0].width() <= negligible) {
        return through_line(z, -node.removed, over_range[0].mid(), over_range[0].radius());
    }
    const Interval offsets = values - centre;
    if (over_range[1].width() * offsets.magnitude() <= negligible) {
        const double scale = over_range[1].mid() - node.removed;
        const Interval slope = scale + Interval(node.removed);
        const Interval level = at_centre[0] - slope * centre + (over_range[1] - slope) * offsets;
        return through_line(z, scale, level.mid(), level.radius());
    }

    // A polynomial carries all but the remainders through the layers. Only in a deep network do
    // those grow enough to be worth the longer sums.
    const bool splits =
        traits_.is_deep && may_split(z) && over_range[1].radius() < at_centre[1].clearance();
    const double slope = splits ? short_slope(at_centre[1].mid()) : 0;
    if (slope != 0) {
        at_centre[0] = at_centre[0] - slope * Interval(centre);
        at_centre[1] = at_centre[1] - slope;
        over_range[1] = over_range[1] - slope;
        over_range[0] = at_centre[0] + over_range[1] * offsets;
    }
    const auto symbol = keep(sums_.add_symbol(compose(at_centre, over_range, input)),
                             {z.sum(), node.activation, node.slope, slope});
    return sums_.transform(z, slope - node.removed, 0, {symbol, 1});
}

SurfaceModel Restrictor::model() const {
    const SizedSum& output = outputs_.back();
    return sums_.model(output, sums_.reach(output).values, manner_.order);
}

Graph Restrictor::graph(bool whole) const {
    // First 1 for each symbol that is needed, and then its place among the new nodes.
    places_.assign(sums_.symbol_count(), whole ? 1 : 0);
    const auto need = [&](const Sum& z) {
        for (const Term& term : sums_.terms_of(z)) {
            places_[term.source] = 1;
        }
    };
    need(outputs_.back());
    for (std::size_t symbol = kept_.size(); !whole && symbol-- > 0;) {
        if (places_[symbol] != 0) {
            need(kept_[symbol].z);
        }
    }

    Graph graph{.traits = traits_};
    graph.nodes.reserve(kept_.size() + 1);
    graph.terms.reserve(size_ - std::min(size_, 4 * (kept_.size() + 1)));
    const auto add = [&](GraphNode node) {
        const auto first = static_cast<std::uint32_t>(graph.terms.size());
        for (const auto& [symbol, weight] : sums_.terms_of(node.z)) {
            if (const double error = sums_.error_of(symbol); error > 0) {
                node.z.error = add_up(node.z.error, multiply_up(std::abs(weight), error));
            } else {
                graph.terms.push_back({places_[symbol], weight});
            }
        }
        node.z.first = first;
        node.z.last = static_cast<std::uint32_t>(graph.terms.size());
        graph.nodes.push_back(node);
    };
    for (std::uint32_t symbol = 0; symbol < kept_.size(); ++symbol) {
        if (places_[symbol] != 0 && sums_.error_of(symbol) == 0) {
            places_[symbol] = static_cast<std::uint32_t>(graph.nodes.size());
            add(kept_[symbol]);
        }
    }
    add({outputs_.back().sum()});
    return graph;
}

} // namespace uat
