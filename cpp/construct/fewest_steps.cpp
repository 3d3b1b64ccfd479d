// The fewest flat pieces. A cell can be within ε of f exactly when f's range on it is at most 2ε.
// So extend each cell for as long as that holds, and take the middle of the range. By induction,
// the k-th cell of any other staircase ends no later than this one's.
#include "construct/fewest_steps.hpp"

#include "construct/fewest/search.hpp"

namespace uat {

namespace {

class StepFitter final : public Fitter {
public:
    void start(const Gate& first) override {
        fit.network.activation = Activation::step;
        last_ = first;
        open(first);
    }

    std::size_t pass(std::span<const Gate> gates) override {
        pause_at_ = fit.pieces + pieces_per_pass;
        std::size_t passed = 0;
        while (passed < gates.size() && reach(gates[passed])) {
            ++passed;
        }
        return passed;
    }

    void finish() override {
        close();
        fit.network.output_bias = bias_.value();
    }

private:
    static constexpr std::size_t pieces_per_pass = 16384;

    /// Moves on to the gate, or else part of the way.
    bool reach(const Gate& gate) {
        if (hull(range_, gate.f).width() > 2 * epsilon) {
            if (gate.f.width() > 2 * epsilon) {
                fit.stuck = gate.x;
                return false;
            }
            if (gate.x == last_.x) {
                close();
                open(gate);
            } else if (!climb(gate)) {
                return false;
            }
        }
        range_ = hull(range_, gate.f);
        last_ = gate;
        return true;
    }

    /// Cuts the slope that leads to the gate. After the first cut, all cells are equally wide.
    bool climb(const Gate& gate) {
        const Gate from = last_;
        const double run = gate.x - from.x;
        const double rise = gate.f.lo - from.f.lo;
        const auto width_for = [&](double used) {
            return run * std::clamp((2 * epsilon - used) / std::abs(rise), 0.0, 1.0);
        };
        // A whole number of the gaps between doubles, so that no edge is rounded the wrong way.
        const double far = std::max(-from.x, gate.x);
        const double gap = far - next_down(far);
        const double stride = std::floor(width_for(from.f.width()) / gap) * gap;
        const double used = rise > 0 ? from.f.hi - range_.lo : range_.hi - from.f.lo;
        double x = std::min(add_down(from.x, width_for(used)), gate.x);
        do {
            if (!(stride > 0)) {
                fit.stuck = x;
                return false;
            }
            const double risen = rise * ((x - from.x) / run);
            last_ = {x, {from.f.lo + risen, from.f.hi + risen}};
            range_ = hull(range_, last_.f);
            close();
            open(last_);
            x += stride;
        } while (x < gate.x && fit.pieces < pause_at_);
        return x >= gate.x;
    }

    void open(const Gate& edge) {
        edge_ = edge;
        range_ = edge.f;
    }

    /// Each neuron rises from the level really reached, so its rounding is not passed on.
    void close() {
        ++fit.pieces;
        if (counts_only) {
            return;
        }
        const double rise = range_.mid() - level_.value();
        level_.add(rise);
        if (edge_.beyond) {
            // The edge itself belongs to the cell before, and [x > t] = 1 − step(t − x).
            fit.network.add(-1, edge_.x, -rise);
            bias_.add(rise);
        } else {
            fit.network.add(1, 0 - edge_.x, rise);
        }
    }

    Gate last_;
    /// Where the open cell began, and f's range on it so far.
    Gate edge_;
    Interval range_;
    CompensatedSum level_;
    CompensatedSum bias_;
    std::size_t pause_at_ = 0;
};

std::unique_ptr<Fitter> step_fitter() { return std::make_unique<StepFitter>(); }

} // namespace

Job<Approximation> fewest_steps(const Target& target, Request request) {
    return fewest(target, request, {.order = 1, .continuous = false, .fitter = step_fitter});
}

} // namespace uat
