#include "firmware/sampling.hpp"

#include "firmware/tube.hpp"
#include "numeric/halving.hpp"

namespace uat {

namespace {

constexpr double even_samples = 1 << 16;
constexpr std::size_t most_needs = 1 << 21;

/// Multiples of a power of two, since knots of few bits lie on those; and the places known to be
/// hard.
std::vector<double> first_positions(const Demand& demand) {
    const double span = demand.span();
    const double stride = std::exp2(std::max(0.0, std::ceil(std::log2(span / even_samples))));
    std::vector<double> positions;
    for (std::size_t i = 0; static_cast<double>(i) * stride < span; ++i) {
        positions.push_back(static_cast<double>(i) * stride);
    }
    positions.push_back(span);
    if (stride > 1) {
        const Inputs& inputs = demand.positions.inputs();
        const auto add = [&](double code) {
            double position = demand.positions.of(inputs.nearest(code));
            for (const Fold& fold : demand.folds) {
                position = fold.distance(position);
            }
            positions.push_back(position);
        };
        std::ranges::for_each(demand.hard_codes, add);
        for (const double corner : demand.target->corners_in(entire).x) {
            add(corner / inputs.format().scale);
        }
        std::ranges::sort(positions);
        positions.erase(std::ranges::unique(positions).begin(), positions.end());
    }
    return positions;
}

struct Stretch {
    Need left;
    Need right;
};

/// Halves the stretches between needs, the widest first, and samples their middles in batches.
class Refiner {
public:
    Refiner(const Demand& demand, std::vector<Need>& needs) : demand_(&demand), needs_(&needs) {}

    void queue(const Need& left, const Need& right) {
        if (right.at - left.at > 1) {
            stretches_.add({left, right});
        }
    }
    [[nodiscard]] bool finished() const { return stretches_.waiting().empty(); }

    /// Shows `look` each stretch with its middle, until none waits or there are `most` needs. It
    /// may add needs, which are then put in order, and queue the halves.
    template <class Look>
    Job<void> run(Look look, std::size_t most) {
        std::vector<Need>& needs = *needs_;
        const auto sorted = std::ssize(needs);
        while (!finished() && needs.size() < most) {
            const auto& waiting = stretches_.waiting();
            std::vector<double> places(
                std::min({needs_per_batch, waiting.size(), most - needs.size()}));
            for (std::size_t i = 0; i < places.size(); ++i) {
                places[i] = std::floor((waiting[i].left.at + waiting[i].right.at) / 2);
            }
            for (const Need& middle : needs_at(*demand_, places)) {
                if (const auto stretch = stretches_.next()) {
                    look(stretch->left, middle, stretch->right);
                }
            }
            co_await demand_->work_for(places.size());
        }
        const auto added = needs.begin() + sorted;
        std::ranges::sort(added, needs.end(), {}, &Need::at);
        std::ranges::inplace_merge(needs, added, {}, &Need::at);
        needs.erase(std::ranges::unique(needs, {}, &Need::at).begin(), needs.end());
    }

private:
    const Demand* demand_;
    std::vector<Need>* needs_;
    Halving<Stretch> stretches_;
};

/// Adds samples until f is nearly straight from each to the next. That takes some twenty for each
/// entry, while a few for each can show that the entries are too many. Then it gives false.
Job<bool> follow_bends(const Demand& demand, std::vector<Need>& needs) {
    Refiner refiner(demand, needs);
    for (std::size_t i = 1; i < needs.size(); ++i) {
        refiner.queue(needs[i - 1], needs[i]);
    }
    // Around an inflection f crosses the chord in the middle, and yet leaves it by a fifteenth of
    // what it does in the stretch before: a cubic by h³·f‴/125 there, against h³·f‴/8.
    double last_end = -1;
    double last_bend = 0;
    const auto look = [&](const Need& left, const Need& middle, const Need& right) {
        const double share = (middle.at - left.at) / (right.at - left.at);
        const double bend =
            std::max(std::abs(std::lerp(left.f.lo, right.f.lo, share) - middle.f.lo),
                     std::abs(std::lerp(left.f.hi, right.f.hi, share) - middle.f.hi));
        const double unseen = last_end == left.at ? std::abs(last_bend - bend) / 15 : 0;
        last_end = right.at;
        last_bend = bend;
        if (bend + unseen > demand.allowed_bend()) {
            needs.push_back(middle);
            refiner.queue(left, middle);
            refiner.queue(middle, right);
        }
    };
    for (std::size_t most = most_needs / 8; most <= most_needs && !refiner.finished(); most *= 2) {
        co_await refiner.run(look, most);
        if (!refiner.finished() &&
            tube_for(demand, needs, Trend::none).least_knots() > most_table_entries + 1) {
            co_return false;
        }
    }
    co_return true;
}

/// Whether keeping room for any rounding leaves a stretch without the levels that it depends on:
/// the last that the output holds; one at an end of the table, where an entry must lie; or any at
/// all, as f gains a whole number of levels from one position to the next and so stays between
/// them.
bool lacks_room(const Need& left, const Need& right, double room, double span) {
    const auto lacks_level = [&](const Need& need) {
        const Interval levels = need.levels(room);
        return levels.lo > levels.hi;
    };
    const auto is_blocked = [&](const Need& need) {
        const Interval levels = need.levels(room);
        return levels.lo > need.fits.hi || levels.hi < need.fits.lo ||
               (lacks_level(need) && (need.at == 0 || need.at == span));
    };
    if (is_blocked(left) || is_blocked(right)) {
        return true;
    }
    const double run = right.at - left.at;
    return (lacks_level(left) || lacks_level(right)) &&
           std::abs(std::remainder(right.f.mid() - left.f.mid(), run)) < 0.5;
}

/// Adds the two neighbours between which a level starts or stops being good, so that no room need
/// be kept. That is done in each stretch that lacks it; and everywhere if less than a level is
/// allowed, unless the thresholds are more than a table could follow.
Job<void> find_thresholds(const Demand& demand, std::vector<Need>& needs) {
    double climb = 0;
    for (std::size_t i = 1; i < needs.size(); ++i) {
        climb += std::abs(needs[i].f.lo - needs[i - 1].f.lo);
    }
    const bool everywhere = demand.allowed < 0.9 && climb <= most_table_entries;
    Refiner refiner(demand, needs);
    const auto follow = [&](const Need& left, const Need& right) {
        const Interval before = left.levels(demand.allowed);
        const Interval after = right.levels(demand.allowed);
        const bool changes = before.lo != after.lo || before.hi != after.hi;
        if (changes) {
            refiner.queue(left, right);
        }
        return changes;
    };
    const double room = demand.room();
    const double span = demand.span();
    for (std::size_t i = 1; i < needs.size(); ++i) {
        if (everywhere || lacks_room(needs[i - 1], needs[i], room, span)) {
            follow(needs[i - 1], needs[i]);
        }
    }
    const auto look = [&](const Need& left, const Need& middle, const Need& right) {
        for (const Stretch& half : {Stretch{left, middle}, Stretch{middle, right}}) {
            if (follow(half.left, half.right) && half.right.at - half.left.at == 1) {
                needs.insert(needs.end(), {half.left, half.right});
            }
        }
    };
    co_await refiner.run(look, most_needs);
}

} // namespace

Job<std::vector<Need>> sample_needs(const Demand& demand) {
    const std::vector<double> positions = first_positions(demand);
    std::vector<Need> needs;
    needs.reserve(positions.size());
    for (std::span rest(positions); !rest.empty();) {
        const auto batch = rest.first(std::min(needs_per_batch, rest.size()));
        rest = rest.subspan(batch.size());
        std::ranges::copy(needs_at(demand, batch), std::back_inserter(needs));
        co_await demand.work_for(batch.size());
    }
    const bool may_fit = co_await follow_bends(demand, needs);
    if (may_fit) {
        co_await find_thresholds(demand, needs);
    }
    co_return needs;
}

} // namespace uat
