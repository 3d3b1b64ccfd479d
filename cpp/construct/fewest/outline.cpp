// Cutting a formula into patches, and what they tell at a glance.
#include "construct/fewest/outline.hpp"

#include "numeric/halving.hpp"
#include "numeric/random.hpp"
#include "proof/search.hpp"

namespace uat {

Outline::Outline(const Target& target, Budget budget)
    : target_(target), budget_(budget), table_(target.table()) {
    const Interval domain = target.domain();
    for (std::size_t row = 0; table_ && row < table_->size(); ++row) {
        meet(table_->x[row], table_->y[row]);
    }
    if (!table_) {
        end_ = value_at(domain.hi);
        patches_.push_back({domain, target.model(domain), value_at(domain.lo), 0});
    }
}

void Outline::meet(double x, Interval value) {
    if (value.magnitude() > values_.magnitude()) {
        highest_at_ = x;
    }
    values_ = hull(values_, value);
}

/// Where f cannot be enclosed, a plain value guides the fit, and the proof will report its doubt.
Interval Outline::value_at(double x) {
    Interval value = target_.enclose(x, 0)[0];
    if (!value.bounded()) {
        const double plain = target_.at(x);
        value = std::isfinite(plain) ? plain : 0;
    }
    meet(x, value);
    return value;
}

bool Outline::is_settled(const Model& model, double tolerance) const {
    return model.remainder < infinity &&
           model.remainder <= std::max({tolerance, 2 * model.rounding, rounding() / 8});
}

void Outline::split(std::uint32_t index, double cut) {
    const Interval right{cut, patches_[index].box.hi};
    patches_.push_back({right, target_.model(right), value_at(cut), patches_[index].next});
    Patch& left = patches_[index];
    left.box.hi = cut;
    left.model = target_.model(left.box);
    left.next = static_cast<std::uint32_t>(patches_.size() - 1);
}

/// Knuth's estimate of the size of a tree: follow random halves of some open patches until they
/// settle, and suppose that every half on the way was as deep.
Job<double> Outline::foresee_patches(const std::deque<std::uint32_t>& open,
                                     double tolerance) const {
    constexpr std::size_t probes = 128;
    constexpr int deepest = 30;
    Random random(open.size());
    double patches = 0;
    for (std::size_t probe = 0; probe < probes; ++probe) {
        Interval box = patches_[open[open.size() * probe / probes]].box;
        int depth = 0;
        for (; depth < deepest && !is_settled(target_.model(box), tolerance); ++depth) {
            (random.symmetric() < 0 ? box.lo : box.hi) = box.mid();
            co_await Work(target_.model_cost());
        }
        patches += std::ldexp(static_cast<double>(open.size()) / probes, depth);
        if (patches > static_cast<double>(budget_.most)) {
            break;
        }
    }
    co_return patches;
}

// The widest patches are cut first, so that a budget which runs out has been spent evenly.
Job<void> Outline::refine(double sag, double share) {
    const auto tolerance = [&] { return std::max(sag / 16, share * values_.width()); };
    Halving<std::uint32_t> open;
    for (std::uint32_t index = 0; index < patches_.size(); ++index) {
        if (!is_settled(patches_[index].model, tolerance())) {
            open.add(index);
        }
    }
    co_await Work(patches_.size());
    resolved_ = true;
    std::size_t look_ahead_at = 0;
    while (const auto index = open.next()) {
        const std::optional<double> cut = target_.cut(patches_[*index].box);
        if (!cut || is_settled(patches_[*index].model, tolerance())) {
            continue;
        }
        double foreseen = 1;
        if (open.waiting().size() >= budget_.ample && patches_.size() >= look_ahead_at) {
            look_ahead_at = patches_.size() + open.waiting().size();
            // A rough outline is worth little of the budget if the fine one will not fit in it.
            const bool rough_is_dear = sag > 0 && 32 * patches_.size() > budget_.most;
            foreseen =
                co_await foresee_patches(open.waiting(), rough_is_dear ? sag / 16 : tolerance());
        }
        if (static_cast<double>(patches_.size()) + foreseen > static_cast<double>(budget_.most)) {
            resolved_ = false;
            break;
        }
        const double earlier = target_.work_done();
        split(*index, *cut);
        open.replace(*index, patches_[*index].next);
        const double work = target_.work_done() - earlier;
        work_ += work;
        if (work_ > usual_budget(target_)) {
            budget_.most = patches_.size();
        }
        co_await Work(work);
    }
    blur_ = 0;
    enclosure_ = values_;
    for (const Patch& patch : patches_) {
        blur_ = std::max(blur_, patch.model.rounding);
        enclosure_ = hull(enclosure_, patch.model.range());
    }
}

Thickest Outline::thickest(bool continuous) const {
    Thickest worst{target_.domain().lo, 0};
    const auto consider = [&](double x, Interval f) {
        if (f.width() > worst.gap) {
            worst = {x, f.width()};
        }
    };
    for (const Patch& patch : patches_) {
        const auto [lo, hi] = patch.box;
        consider(lo, patch.at(lo, enclosure_));
        if (continuous) {
            const Patch& next = patches_[patch.next];
            consider(lo, hull(patch.start, patch.at(lo, enclosure_)));
            consider(hi, hull(patch.at(hi, enclosure_),
                              patch.next == 0 ? end_ : hull(next.start, next.at(hi, enclosure_))));
        }
    }
    return worst;
}

// A rise of d takes d/2ε flat pieces, and a parabola with second difference d takes √(d/ε)/2
// straight ones. One piece is taken off each stretch, since it may reach into the next.
double Outline::estimate_pieces(int order, double epsilon) const {
    double pieces = 0;
    const auto add = [&](double difference, double doubt) {
        const double ratio = std::max(0.0, std::abs(difference) - doubt) / epsilon;
        pieces += std::max(0.0, (order == 1 ? ratio : std::sqrt(ratio)) / 2 - 1);
    };
    for (std::size_t row = 1; order == 1 && table_ && row < table_->size(); ++row) {
        add(table_->y[row] - table_->y[row - 1], 0);
    }
    const int stretches = patches_.size() < 4096 ? 32 : 2;
    const double step = 1.0 / stretches;
    for (const Patch& patch : patches_) {
        for (int k = 0; k < stretches; ++k) {
            const double t = (2 * k + 1) * step - 1;
            const double left = patch.model.polynomial(t - step);
            const double right = patch.model.polynomial(t + step);
            add(order == 1 ? right - left : left + right - 2 * patch.model.polynomial(t),
                2 * order * patch.model.remainder);
        }
    }
    return pieces;
}

} // namespace uat
