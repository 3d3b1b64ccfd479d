// Cutting a formula into patches, and what they tell at a glance.
#include "construct/fewest/outline.hpp"

namespace uat {

Outline::Outline(const Target& target, Budget budget)
    : target_(target), budget_(budget), heights_(target.heights()) {
    const Interval domain = target.domain();
    for (std::size_t row = 0; row < heights_.size(); ++row) {
        meet(target.corners()[row], heights_[row]);
    }
    if (heights_.empty()) {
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

/// Follows a few of the open patches down until they settle, and supposes that all are as deep.
Job<double> Outline::foresee_patches(const std::vector<std::uint32_t>& open,
                                     double tolerance) const {
    constexpr std::size_t probes = 16;
    constexpr int deepest = 40;
    double halvings = 0;
    for (std::size_t probe = 0; probe < probes; ++probe) {
        Interval box = patches_[open[open.size() / probes * probe]].box;
        for (int depth = 0; depth < deepest && !is_settled(target_.model(box), tolerance);
             ++depth) {
            box.hi = box.mid();
            ++halvings;
            co_await Work(target_.model_cost());
        }
    }
    co_return static_cast<double>(open.size()) * std::pow(2, halvings / probes);
}

// All patches are cut in turn, so that a budget which runs out has been spent evenly.
Job<void> Outline::refine(double sag, double share) {
    const double tolerance = sag / 16;
    std::vector<std::uint32_t> open;
    std::vector<std::uint32_t> halves;
    for (std::uint32_t index = 0; index < patches_.size(); ++index) {
        if (!is_settled(patches_[index].model, tolerance)) {
            open.push_back(index);
        }
    }
    co_await Work(patches_.size());
    resolved_ = true;
    while (!open.empty() && resolved_) {
        halves.clear();
        auto foreseen = static_cast<double>(open.size());
        if (open.size() >= budget_.ample) {
            foreseen = co_await foresee_patches(open, std::max(tolerance, share * values_.width()));
        }
        resolved_ = patches_.size() + foreseen <= static_cast<double>(budget_.most);
        for (const std::uint32_t index : open) {
            const Patch& patch = patches_[index];
            const std::optional<double> cut = target_.cut(patch.box);
            if (!resolved_ || !cut ||
                is_settled(patch.model, std::max(tolerance, share * values_.width()))) {
                continue;
            }
            split(index, *cut);
            halves.push_back(index);
            halves.push_back(patches_[index].next);
            co_await Work(2 * target_.model_cost());
        }
        open.swap(halves);
    }
    blur_ = 0;
    for (const Patch& patch : patches_) {
        blur_ = std::max(blur_, patch.model.rounding);
    }
}

Bottleneck Outline::bottleneck(bool continuous) const {
    Bottleneck worst{target_.domain().lo, 0};
    const auto consider = [&](double x, Interval f) {
        if (f.width() > worst.gap) {
            worst = {x, f.width()};
        }
    };
    for (const Patch& patch : patches_) {
        const auto [lo, hi] = patch.box;
        consider(lo, patch.at(lo));
        if (continuous) {
            const Patch& next = patches_[patch.next];
            consider(lo, hull(patch.start, patch.at(lo)));
            consider(hi,
                     hull(patch.at(hi), patch.next == 0 ? end_ : hull(next.start, next.at(hi))));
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
    for (std::size_t row = 1; order == 1 && row < heights_.size(); ++row) {
        add(heights_[row] - heights_[row - 1], 0);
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
