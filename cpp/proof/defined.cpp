#include "proof/defined.hpp"

#include "numeric/grid.hpp"
#include "proof/search.hpp"

#include <cmath>
#include <list>

namespace uat {

namespace {

/// Leaves room to add and subtract values of f.
constexpr double largest_value = 1e305;

bool fine(const Series& f) { return !f.maybe_undefined && f[0].magnitude() <= largest_value; }

/// Chooses the words for a failure at x, from how f looks on either side.
Fault refusal(const Target& target, double x, const Series& f) {
    const double step =
        std::max(std::min(target.domain().width(), 1.0) * 1e-5, std::abs(x) * 1e-11);
    const auto beside = [&](double steps) { return target.at(x + steps * step); };
    const double spread = std::abs(beside(1) - beside(-1)) + std::abs(beside(1) - beside(2));
    const bool grows = std::abs(beside(1)) > 1.01 * std::abs(beside(4)) ||
                       std::abs(beside(-1)) > 1.01 * std::abs(beside(-4));
    if (!f.maybe_undefined) {
        return Fault(Code::undefined, "overflow", {{"x", x}}).at(x);
    }
    if (!f[0].bounded() && grows) {
        return Fault(Code::undefined, "pole", {{"x", x}}).at(x);
    }
    if (!f[0].bounded() && x != 0 && spread <= 1e-3 * (1 + std::abs(beside(1)))) {
        return Fault(Code::undefined, "rounded-hole", {{"x", x}}).at(x);
    }
    return Fault(Code::undefined, "undefined", {{"x", x}}).at(x);
}

/// Whether f is certain to exist at x. It refuses where ordinary arithmetic fails too.
bool exists_at(const Target& target, double x) {
    const Series f = target.enclose(x, 0);
    if (!fine(f) && !(std::abs(target.at(x)) <= largest_value && f[0].bounded())) {
        throw refusal(target, x, f);
    }
    return fine(f);
}

Detail doubt_at(double x) { return {"maybe-undefined", {{"x", x}}}; }

} // namespace

// Bisects until each box is fine. Wide boxes go first, so that a plain failure is found before any
// close call; after a while the search dives instead, to get down to single doubles.
Job<std::optional<Detail>> check_defined(const Target& target) {
    std::optional<Detail> doubt;
    if (target.proven_defined) {
        co_return doubt;
    }
    const auto check_point = [&](double x) {
        if (!exists_at(target, x) && !doubt) {
            doubt = doubt_at(x);
        }
    };
    check_point(target.domain().lo);
    check_point(target.domain().hi);

    std::list<Interval> boxes{target.domain()};
    double budget = usual_budget(target) / 2;
    for (int looked = 0; !boxes.empty(); ++looked) {
        const Interval box = boxes.front();
        boxes.pop_front();
        const double earlier = target.work_done();
        const Series f = target.enclose(box, 0);
        const double cost = 2 * (target.work_done() - earlier); // the cut costs as much again
        budget -= cost;
        co_await Work(cost);
        if (fine(f)) {
            continue;
        }
        if (budget < 0) {
            co_return doubt_at(box.mid());
        }
        if (const auto cut = round_cut(box)) {
            check_point(*cut);
            boxes.insert(looked < 256 ? boxes.end() : boxes.begin(),
                         {{box.lo, *cut}, {*cut, box.hi}});
        } else if (!f[0].bounded()) {
            throw refusal(target, box.lo, f);
        } else {
            // One doubt is enough to rule out a proof. A little more looking may find a refusal.
            doubt = doubt_at(box.lo);
            budget = std::min(budget, 2000 * cost);
        }
    }
    target.proven_defined = !doubt;
    co_return doubt;
}

} // namespace uat
