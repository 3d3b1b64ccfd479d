#include "plot/survey.hpp"

#include <algorithm>

namespace uat {

namespace {

/// The work units of each of the two passes.
constexpr double budget = 1e6;

/// Just wide enough for an open box to take in the ends of this one.
Interval closed(Interval box) { return {next_down(box.lo), next_up(box.hi)}; }

/// The part of a column between two neighbouring probes.
struct Stretch {
    Interval box;
    double left = 0;
    double right = 0;
    /// How far f may stray from the line that would be drawn.
    double hidden = 0;
    bool jumps = false;
    bool unbounded = false;
};

class Surveyor {
public:
    Surveyor(const Target& target, const View& view, double tolerance)
        : target_(target), view_(view), tolerance_(tolerance) {}

    Job<Survey> run() {
        found_.probes = view_.edges();
        heights_.resize(found_.probes.size());
        target_.sample(found_.probes, heights_);
        co_await find_rough_columns();
        const double split_cost = target_.model_cost() / 2;
        const double share = budget / split_cost / static_cast<double>(rough_.size() + 1);
        const auto splits = static_cast<std::size_t>(std::clamp(share, 4.0, 400.0));
        for (const Columns& columns : rough_) {
            co_await Work(split_cost * static_cast<double>(explore(columns, splits)));
        }
        co_return std::move(found_);
    }

private:
    /// The columns from `first` up to, but without, `last`.
    struct Columns {
        std::size_t first;
        std::size_t last;
    };

    [[nodiscard]] Interval span(Columns columns) const {
        return {view_.edge(columns.first), view_.edge(columns.last)};
    }

    // Halves the view until f is a polynomial on each part, or the part is a column wide. A formula
    // too long to afford that stops at a few columns.
    Job<void> find_rough_columns() {
        const double models = std::max(budget / target_.model_cost(), 256.0);
        const double finest = std::max(1.0, static_cast<double>(view_.columns()) / models);
        std::vector<Columns> waiting{{0, view_.columns()}};
        while (!waiting.empty()) {
            const auto [first, last] = waiting.back();
            waiting.pop_back();
            const auto heights = std::span(heights_).subspan(first, last - first + 1);
            if (std::ranges::all_of(heights, [](double y) { return std::isnan(y); })) {
                continue;
            }
            const Interval box = span({first, last});
            const Model model = target_.model(closed(box));
            if (model.remainder <= tolerance_ + model.rounding && model.remainder < infinity) {
                found_.smooth.push_back(model);
                // A polynomial of degree 6 can turn between the edges of only a few columns.
                scatter(box, last - first < 8 ? 16 : 0);
            } else if (static_cast<double>(last - first) <= finest) {
                rough_.push_back({first, last});
            } else {
                const std::size_t middle = (first + last) / 2;
                waiting.push_back({middle, last});
                waiting.push_back({first, middle});
            }
            co_await Work(target_.model_cost());
        }
    }

    void scatter(Interval box, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            found_.probes.push_back(scattered(box, i));
        }
    }

    [[nodiscard]] Stretch examine(Interval box, double left, double right) const {
        Stretch stretch{box, left, right};
        if (!std::isfinite(left) && !std::isfinite(right)) {
            return stretch;
        }
        const Series f = target_.enclose(closed(box), 2);
        const double width = box.width();
        const double pixels = width / view_.pixel();
        stretch.jumps = f.maybe_jumps;
        stretch.unbounded = !f[0].bounded();
        if (f.maybe_undefined || stretch.unbounded) {
            stretch.hidden = pixels > 0x1p-24 ? infinity : 0;
        } else if (pixels > 0x1p-44) {
            // Within a sliver of a pixel, the line covers every height between its two ends.
            const double covered = pixels < 0x1p-8 ? std::abs(right - left) : 0;
            stretch.hidden = std::min({f[0].width() - covered, f[1].width() * width / 4,
                                       f[2].magnitude() * width * width / 4});
        }
        return stretch;
    }

    // Splits the stretch that may hide most, until none hides anything. Returns the splits made.
    std::size_t explore(Columns columns, std::size_t most_splits) {
        const Interval whole = span(columns);
        std::vector stretches{examine(whole, heights_[columns.first], heights_[columns.last])};
        while (true) {
            Stretch& worst = *std::ranges::max_element(stretches, {}, &Stretch::hidden);
            if (!(worst.hidden > tolerance_)) {
                break;
            }
            if (stretches.size() > most_splits) {
                // f oscillates too fast to follow, and plain samples find its envelope sooner.
                scatter(whole, 24);
                break;
            }
            const auto cut = round_cut(worst.box);
            if (!cut) {
                worst.hidden = 0;
                continue;
            }
            const double height = target_.at(*cut);
            const Stretch right = examine({*cut, worst.box.hi}, height, worst.right);
            worst = examine({worst.box.lo, *cut}, worst.left, height);
            stretches.push_back(right);
            found_.probes.push_back(*cut);
        }
        for (const Stretch& stretch : stretches) {
            const double rise = std::abs(stretch.right - stretch.left);
            if (stretch.unbounded || (stretch.jumps && rise > tolerance_)) {
                found_.breaks.push_back(stretch.box.hi);
            }
            found_.has_pole = found_.has_pole || stretch.unbounded;
        }
        return stretches.size();
    }

    const Target& target_;
    const View& view_;
    double tolerance_;
    std::vector<double> heights_; // f at the edges
    std::vector<Columns> rough_;
    Survey found_;
};

} // namespace

Job<Survey> survey(const Target& target, const View& view, double tolerance) {
    Surveyor surveyor(target, view, tolerance);
    co_return co_await surveyor.run();
}

} // namespace uat
