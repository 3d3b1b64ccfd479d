// Damped least squares, min ‖Ax − y‖² + ‖Dx‖², by Householder QR on a few rows at a time.
//
// Only the triangle R is kept, so memory does not grow with the rows. R starts as the diagonal D.
// That gives it full rank however dependent the columns are: a direction that the rows cannot tell
// from zero is left at zero, as a pivoted QR would leave it. The normal equations would square the
// condition number, and stop at about eight digits.
#pragma once

#include "numeric/job.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace uat {

class LeastSquares {
public:
    static constexpr std::size_t block_rows = 32;
    using Column = std::array<double, block_rows>;

    /// One unknown for each entry of D, which must be positive.
    explicit LeastSquares(const std::vector<double>& damping);

    /// Where the caller writes the next block of A and of y.
    Column& column(std::size_t k) { return block_[k]; }
    Column& right_side() { return block_.back(); }

    /// Folds the block into R. Its columns outside [first, last) count as zero, and cost nothing
    /// when the blocks come from left to right. Gives the work done.
    Job<std::size_t> absorb(std::size_t first, std::size_t last);

    /// The value of ‖Ax − y‖² + ‖Dx‖² at the solution.
    [[nodiscard]] double minimum() const { return minimum_; }
    [[nodiscard]] std::vector<double> solve() const;

private:
    void reflect(std::size_t k);

    std::vector<Column> block_;
    std::vector<std::vector<double>> triangle_; // each row from its diagonal to its last nonzero
    std::vector<double> rotated_;               // Qᵀy
    std::size_t reached_ = 0;                   // no block has had a column from here on
    double minimum_ = 0;
};

} // namespace uat
