#include "network/pieces.hpp"

#include "numeric/fault.hpp"

#include <algorithm>

namespace uat {

/// Sweeps from left to right, and keeps N(x) = slope·x + level up to date.
class Pieces::Builder {
public:
    Builder(const Network& network, std::span<const Keyed> order)
        : network_(&network), order_(order), straight_(network.activation == Activation::relu) {
        pieces_.starts_ = std::vector<double>(network.size() + 2);
        pieces_.placings_ = std::vector(network.size() + 2, Placing::at_start);
        pieces_.values_ = std::vector<double>(network.size() + 1);
        pieces_.slopes_ = std::vector<double>(straight_ ? network.size() + 1 : 0);
        pieces_.starts_[0] = -infinity;
        // Far to the left, the neurons with a negative weight are on.
        line_.level.add(network.output_bias);
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (network.weights[i] < 0) {
                include(line_, i, 1);
            }
        }
    }

    /// Passes neurons [first, last) of the order.
    void pass(std::size_t first, std::size_t last) {
        const std::span<const Keyed> order = order_;
        if (order.empty() && !straight_) {
            climb(first, last);
            return;
        }
        Line line = line_;
        for (std::size_t n = first; n < last; ++n) {
            const std::size_t i = order.empty() ? n : order[n].index;
            const Switch next = switch_of(*network_, i);
            if (next.start == infinity) {
                break;
            }
            if (next.start > pieces_.starts_[count_] ||
                (!order.empty() && next.start > -infinity &&
                 compare_switches(*network_, order[n - 1].index, i) != 0)) {
                close_piece(line, next);
            }
            include(line, i, network_->weights[i] < 0 ? -1 : 1);
        }
        line_ = line;
    }

    Pieces finish() {
        close_piece(line_, {infinity, Placing::at_start});
        pieces_.starts_.resize(count_ + 1);
        pieces_.placings_.resize(count_ + 1);
        pieces_.values_.resize(count_);
        pieces_.slopes_.resize(straight_ ? count_ : 0);
        const double underflow =
            straight_ ? underflow_allowance * static_cast<double>(network_->size() + 1) : 0;
        pieces_.value_drift_ = line_.level.drift() + underflow;
        pieces_.slope_drift_ = line_.slope.drift() + 0x1p-100 * steepest_ + underflow;
        if (!std::isfinite(pieces_.drift(1)) || steepest_ > 1e299) {
            refuse(Code::invalid, "network-overflow");
        }
        return std::move(pieces_);
    }

private:
    struct Line {
        CompensatedSum slope;
        CompensatedSum level;
    };

    /// The same for a plain staircase, whose weights are all 1 and whose steps are in order.
    void climb(std::size_t first, std::size_t last) {
        const std::span biases = network_->biases;
        const std::span rises = network_->output_weights;
        const std::span starts = pieces_.starts_;
        const std::span values = pieces_.values_;
        CompensatedSum level = line_.level;
        std::size_t k = count_;
        double start = starts[k];
        for (std::size_t i = first; i < last; ++i) {
            if (-biases[i] > start) {
                values[k] = level.value();
                starts[++k] = start = -biases[i];
            }
            level.add(rises[i]);
        }
        line_.level = level;
        count_ = k;
    }

    void include(Line& line, std::size_t i, double sign) const {
        const double a = sign * network_->output_weights[i];
        if (straight_) {
            line.slope.add_product(a, network_->weights[i]);
            line.level.add_product(a, network_->biases[i]);
        } else {
            line.level.add(a);
        }
    }

    void close_piece(const Line& line, Switch end) {
        const std::size_t k = count_++;
        pieces_.starts_[k + 1] = end.start;
        pieces_.placings_[k + 1] = end.placing;
        pieces_.values_[k] = straight_ ? value_at(line, pieces_.anchor(k)) : line.level.value();
        if (straight_) {
            pieces_.slopes_[k] = line.slope.value();
            steepest_ = std::max(steepest_, std::abs(pieces_.slopes_[k]));
        }
    }

    /// In twice the precision, because slope·x and the level can be huge and cancel.
    static double value_at(const Line& line, double x) {
        const auto [slope, slope_rest] = line.slope.parts();
        const auto [level, level_rest] = line.level.parts();
        const auto [product, product_rest] = two_product(slope, x);
        const auto [sum, sum_rest] = two_sum(product, level);
        return sum + (sum_rest + product_rest + level_rest + slope_rest * x);
    }

    const Network* network_;
    std::span<const Keyed> order_;
    bool straight_;
    Pieces pieces_;
    Line line_;
    std::size_t count_ = 0;
    double steepest_ = 0;
};

Job<Pieces> Pieces::of(const Network& network) {
    constexpr std::size_t slice = 65'536;
    const std::vector<Keyed> order = co_await switching_order(network);
    Builder builder(network, order);
    for (std::size_t first = 0; first < network.size(); first += slice) {
        const std::size_t last = std::min(first + slice, network.size());
        builder.pass(first, last);
        co_await Work(last - first);
    }
    co_return builder.finish();
}

std::size_t Pieces::find(double x) const {
    const auto after = std::upper_bound(starts_.begin() + 1, starts_.end() - 1, x);
    return static_cast<std::size_t>(after - starts_.begin()) - 1;
}

Pieces::Run Pieces::within(Interval box) const {
    Run run{find(box.lo), find(box.hi) + 1};
    // The piece that holds an end of the box may have nothing more of it.
    if (extent(run.first).hi <= box.lo && run.size() > 1) {
        ++run.first;
    }
    if (extent(run.last - 1).lo >= box.hi && run.size() > 1) {
        --run.last;
    }
    return run;
}

Interval Pieces::bounds(Interval box) const {
    const std::size_t last = find(box.hi);
    Interval values{infinity, -infinity};
    double lost = 0;
    for (std::size_t k = find(box.lo); k <= last; ++k) {
        const Interval part = intersect(extent(k), box);
        if (!std::isfinite(at(k, part.lo) + at(k, part.hi))) {
            return entire;
        }
        values = hull(values, hull(at(k, part.lo), at(k, part.hi)));
        lost = std::max({lost, rounding(k, part.lo), rounding(k, part.hi)});
    }
    return values + plus_or_minus(lost + drift(box));
}

} // namespace uat
