// Damped least squares on a few rows at a time: the change δ to a start x that minimises
// ‖Aδ − r‖² + ‖D(x + δ)‖², where D is diagonal.
//
// The rows are folded into a triangle R with RᵀR = AᵀA + D², so memory does not grow with them.
// D gives R full rank however dependent the columns are: a direction that the rows cannot tell
// from zero is left at zero, as a pivoted QR would leave it.
#pragma once

#include "numeric/job.hpp"
#include "train/aligned.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace uat {

/// Householder's QR is good to the last digits. The normal equations take a quarter of the time,
/// but square the condition number, and see no direction that is below 1e-7 of its columns.
enum class Factoring : std::uint8_t { householder, normal_equations };

class LeastSquares {
public:
    static constexpr std::size_t block_rows = 32;
    using Column = std::array<double, block_rows>;

    struct Unknown {
        double damping = 1; // positive
        double start = 0;
    };

    /// Begins a problem, in the memory of the last.
    void reset(std::span<const Unknown> unknowns, Factoring factoring);

    /// Where the caller writes the next block of A, in rising order of k. A column that it leaves
    /// out counts as zero, and costs little when the blocks come from left to right.
    Column& column(std::size_t k);
    Column& right_side() { return right_side_; }
    /// Folds that block in.
    Job<void> absorb();

    /// Gives x + δ, after the last block.
    Job<std::vector<double>> solve();
    /// Gives R⁻¹·side, after that. It may leave off zeros at the end of `side`.
    [[nodiscard]] std::vector<double> divide(std::span<const double> side) const;
    /// The value at that solution.
    [[nodiscard]] double minimum() const { return minimum_; }

private:
    // Each of these gives its work.
    std::size_t reflect(std::size_t place);
    std::size_t add_products(std::size_t place);
    std::size_t eliminate(std::size_t k);

    Factoring factoring_ = Factoring::householder;
    std::vector<double> start_;
    Aligned<Column> block_;             // the columns that were written, side by side
    std::vector<std::size_t> unknowns_; // which those are
    Column right_side_{};
    /// Each row from its diagonal to its last nonzero. For the normal equations it holds AᵀA + D²
    /// until they are solved.
    std::vector<std::vector<double>> triangle_;
    std::vector<double> rotated_; // the right side that belongs to the triangle
    std::size_t reached_ = 0;     // no block has had a column from here on
    double minimum_ = 0;
};

} // namespace uat
