#include "construct/fewest/sweep.hpp"

namespace uat {

Job<Fit> sweep(const Outline& outline, Shape shape, Sweep plan) {
    const std::unique_ptr<Fitter> fitter = shape.fitter();
    Fit& fit = fitter->fit;
    fitter->epsilon = plan.epsilon;
    const Interval domain = fitter->domain = outline.domain();
    fitter->capacity = plan.capacity;

    Outline::Cursor cursor;
    std::vector<Section> sections;
    outline.read(cursor, plan.sag, sections);
    fitter->start(sections[0]);
    std::span<const Section> ahead = sections;
    while (!ahead.empty() && !fit.stuck && fit.pieces <= plan.most) {
        const double passed_share = (ahead[0].x - domain.lo) / domain.width();
        co_await Progress{"building", plan.progress.lo + plan.progress.width() * passed_share};
        const std::size_t before = fit.pieces;
        const std::size_t passed = fitter->pass(ahead);
        ahead = ahead.subspan(passed);
        if (ahead.empty()) {
            outline.read(cursor, plan.sag, sections);
            ahead = sections;
        }
        co_await Work(2 * passed + fit.pieces - before);
    }
    if (ahead.empty()) {
        fitter->finish();
    }
    if (fit.stuck) {
        fit.pieces = plan.most + 1;
    }
    co_return std::move(fit);
}

} // namespace uat
