// A network sorted once for fast use. It does not refer to the Network afterwards.
#pragma once

#include "network/pieces.hpp"
#include "network/sigmoids.hpp"

#include <optional>
#include <span>

namespace uat {

class Evaluator {
public:
    /// Refuses an invalid network.
    static Job<Evaluator> prepare(const Network& network);

    /// N at any xs, in any order; NaN where x is not finite.
    void evaluate(std::span<const double> xs, std::span<double> ys) const;

    /// Contains every value on the closed box. It costs by the neurons that switch near it.
    [[nodiscard]] Interval bounds(Interval box) const;

    /// One of these two is null.
    [[nodiscard]] const Pieces* pieces() const { return pieces_ ? &*pieces_ : nullptr; }
    [[nodiscard]] const Sigmoids* sigmoids() const { return pieces_ ? nullptr : &sigmoids_; }

    [[nodiscard]] std::size_t neurons() const { return neurons_; }

private:
    std::optional<Pieces> pieces_;
    Sigmoids sigmoids_;
    std::size_t neurons_ = 0;
};

} // namespace uat
