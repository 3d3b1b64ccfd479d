// Reading an outline's two polylines off its patches.
#include "construct/fewest/outline.hpp"

namespace uat {

namespace {

constexpr std::size_t gates_per_reading = 1024;

} // namespace

Interval Outline::Patch::at(double x) const {
    if (model.remainder == infinity) {
        return start;
    }
    const double y = model.at(x);
    return {y - model.remainder, y + model.remainder};
}

/// Contains 0 and the polynomial's second derivative in t.
Interval Outline::Patch::bend() const {
    const double middle = 2 * model.coefficients[2];
    const double spread = model.derivative_bound(2) - std::abs(middle);
    return hull({middle - spread, middle + spread}, 0);
}

// A chord of length h misses a curve by at most h²·|p″|/8, and t runs over a length of 2.
double Outline::Patch::segments(double sag) const {
    const double doubles = box.width() / (box.magnitude() - next_down(box.magnitude()));
    return std::max(1.0, std::min(std::ceil(std::sqrt(bend().width() / (2 * sag))),
                                  std::min(std::floor(doubles), 1e9)));
}

double Outline::count_gates(double sag) const {
    auto gates = static_cast<double>(heights_.size());
    for (const Patch& patch : patches_) {
        gates += patch.segments(sag) + 1;
    }
    return gates;
}

void Outline::read_patch(Cursor& cursor, double sag, std::vector<Gate>& gates) const {
    const Patch patch = patches_[cursor.stretch];
    const auto [lo, hi] = patch.box;
    const auto segments = static_cast<std::size_t>(patch.segments(sag));
    const double step = (hi - lo) / static_cast<double>(segments);
    // A curve that bends up lies below its chords. Gates fall on doubles, so not quite evenly.
    const double chord =
        std::min(2.0, (step + 2 * unit_roundoff * patch.box.magnitude()) / patch.model.radius);
    const Interval bend = patch.bend();
    const double below = bend.hi * chord * chord / 8;
    const double above = -bend.lo * chord * chord / 8;
    const auto gate = [&](double x) {
        const Interval f = patch.at(x);
        return Gate{x, {f.lo - below, f.hi + above}};
    };

    if (cursor.gate == 0) {
        Gate first = gate(lo);
        first.beyond =
            !first.f.overlaps({patch.start.lo - rounding(), patch.start.hi + rounding()});
        if (first.beyond) {
            gates.push_back({lo, patch.start});
        }
        gates.push_back(first);
        cursor.gate = 1;
    }
    const std::size_t filled = gates.size();
    const std::size_t count = std::min(segments - cursor.gate, gates_per_reading);
    gates.resize(filled + count);
    for (std::size_t i = 0; i < count; ++i) {
        gates[filled + i] = gate(std::min(lo + step * static_cast<double>(cursor.gate + i), hi));
    }
    cursor.gate += count;
    if (cursor.gate == segments) {
        gates.push_back(gate(hi));
        cursor = {patch.next, 0, patch.next == 0};
    }
    if (cursor.done) {
        gates.push_back({hi, end_});
    }
}

void Outline::read(Cursor& cursor, double sag, std::vector<Gate>& gates) const {
    const std::span<const double> corners = target_.corners();
    gates.clear();
    while (!cursor.done && gates.size() < gates_per_reading) {
        if (corners.empty()) {
            read_patch(cursor, sag, gates);
        } else {
            gates.push_back({corners[cursor.stretch], heights_[cursor.stretch]});
            cursor.done = ++cursor.stretch == corners.size();
        }
    }
}

} // namespace uat
