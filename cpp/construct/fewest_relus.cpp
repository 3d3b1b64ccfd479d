// The fewest straight pieces: the polyline with the fewest links inside the tube f ± ε, after
// H. Imai and M. Iri (1986).
//
// Keep the two extreme lines that the open piece could still follow. When the floor rises above
// the steepest one, no piece gets further, so that line is the piece. It cuts the tube in two, and
// every path must cross it. The next piece may therefore start anywhere along it: it has only to
// stay under the ceiling, and over the floor from there on. A falling ceiling is the mirror image.
#include "construct/fewest_relus.hpp"

#include "construct/dots.hpp"
#include "construct/fewest/exact_corners.hpp"
#include "construct/fewest/search.hpp"
#include "construct/fewest/wall.hpp"

#include <array>

namespace uat {

namespace {

class ReluFitter final : public Fitter {
public:
    void start(const Gate& first) override {
        x_ = knot_ = first.x;
        heights_ = heights_at(first);
        walls_[0].restart(x_, heights_[0]);
        walls_[1].restart(x_, heights_[1]);
        crossing_ = first.f;
    }

    std::size_t pass(std::span<const Gate> gates) override {
        for (const Gate& gate : gates) {
            crossing_ = gate.x == x_ ? hull(crossing_, gate.f) : gate.f;
            if (crossing_.width() > 2 * epsilon) {
                fit.stuck = gate.x;
                return 0;
            }
            const Heights heights = heights_at(gate);
            for (std::size_t side = 0; side < 2; ++side) {
                if (walls_[side].steepest.clearance(gate.x, heights[side]) > 0) {
                    turn(side, gate.x, heights[side]);
                    break;
                }
            }
            walls_[0].duck(gate.x, -heights[1]);
            walls_[1].duck(gate.x, -heights[0]);
            walls_[0].extend(gate.x, heights[0]);
            walls_[1].extend(gate.x, heights[1]);
            x_ = gate.x;
            heights_ = heights;
        }
        return gates.size();
    }

    /// The last piece bends as little as it can. A lone piece takes the middle way.
    void finish() override {
        Line line = extreme(1 - turned_);
        if (fit.pieces == 0) {
            const Line other = extreme(turned_);
            line = {knot_, line.at(knot_) / 2 + other.at(knot_) / 2,
                    line.slope / 2 + other.slope / 2};
        }
        follow(line);
        connect(x_, line.at(x_));
    }

private:
    /// The floor, and the ceiling upside down.
    using Heights = std::array<double, 2>;

    [[nodiscard]] Heights heights_at(const Gate& gate) const {
        return {gate.f.hi - epsilon, -(gate.f.lo + epsilon)};
    }

    [[nodiscard]] Line extreme(std::size_t side) const {
        return side == 0 ? walls_[0].steepest : walls_[1].steepest.upside_down();
    }

    /// Ends the open piece where it runs into the wall, on the way to (x, height).
    void turn(std::size_t side, double x, double height) {
        const Line line = walls_[side].steepest;
        const double before = std::max(0.0, -line.clearance(x_, heights_[side]));
        const double share = before / (before + line.clearance(x, height));
        follow(extreme(side));
        exit_ = std::min(x, add_down(x_, (x - x_) * share));
        turned_ = side;
        walls_[side].restart(exit_, line.at(exit_));
        walls_[1 - side].steepest = line.upside_down();
        walls_[1 - side].tidy();
    }

    /// Settles on the line of the open piece, and so on the knot where it leaves the one before.
    void follow(const Line& line) {
        if (fit.pieces == 0) {
            connect(knot_, line.at(knot_));
        } else {
            const double back = (line.at(exit_) - line_.at(exit_)) / (line.slope - line_.slope);
            knot_ = back > 0 ? std::max(knot_, exit_ - back) : exit_;
            // The knot was rounded, which matters least on the flatter line.
            connect(knot_, (std::abs(line.slope) < std::abs(line_.slope) ? line : line_).at(knot_));
        }
        // Later neurons must cancel this slope, and even a compensated sum keeps only 100 bits.
        if (!(std::abs(line.slope) * 0x1p-90 * domain.magnitude() < epsilon)) {
            fit.stuck = knot_;
        }
        line_ = line;
        ++fit.pieces;
    }

    void connect(double x, double y) {
        if (!counts_only) {
            dots_.connect(fit.network, x, y);
        }
    }

    std::array<Wall, 2> walls_;
    /// The last gate, and all that f does at its x.
    double x_ = 0;
    Heights heights_{};
    Interval crossing_;
    /// The last settled piece: its line, where it began, and where it would hit which wall.
    Line line_;
    double knot_ = 0;
    double exit_ = 0;
    std::size_t turned_ = 0;
    Dots dots_;
};

std::unique_ptr<Fitter> relu_fitter() { return std::make_unique<ReluFitter>(); }

} // namespace

Job<Approximation> fewest_relus(const Target& target, Request request) {
    constexpr Shape straight{.order = 2, .continuous = true, .fitter = relu_fitter};
    return with_exact_corners(target, fewest(target, request, straight));
}

} // namespace uat
