#include "train/least_squares.hpp"

#include <algorithm>
#include <cmath>

namespace uat {
namespace {

using Column = LeastSquares::Column;
constexpr std::size_t block_rows = LeastSquares::block_rows;

/// Products are summed for so many columns by so many at once, which fills the registers of x86.
constexpr std::size_t tile_rows = 2;
constexpr std::size_t tile_columns = 4;

/// The rounding of AᵀA could make it indefinite. Raising its diagonal by this share prevents that.
constexpr double diagonal_margin = 1e-14;

/// The dot product of each of some neighbouring columns with each of some others.
template <std::size_t Rows, std::size_t Columns>
auto dot_products(const Column* left, const Column* right) {
    std::array<Batch, Rows * Columns> sums;
    sums.fill(0);
#pragma GCC unroll 1
    for (std::size_t i = 0; i < block_rows; i += Batch::size) {
        for (std::size_t k = 0; k < sums.size(); ++k) {
            sums[k] += load(left[k / Columns][i]) * load(right[k % Columns][i]);
        }
    }
    std::array<double, Rows * Columns> products{};
    for (std::size_t k = 0; k < sums.size(); ++k) {
        products[k] = xsimd::reduce_add(sums[k]);
    }
    return products;
}

/// Applies I − τ·(1, v)(1, v)ᵀ to some neighbouring columns, each with one number on top.
template <std::size_t Count>
void reflect_columns(const Column& v, double tau, double* tops, Column* columns) {
    std::array<double, Count> shares = dot_products<1, Count>(&v, columns);
    for (std::size_t k = 0; k < Count; ++k) {
        shares[k] = tau * (tops[k] + shares[k]);
        tops[k] -= shares[k];
    }
#pragma GCC unroll 2
    for (std::size_t i = 0; i < block_rows; i += Batch::size) {
        const Batch along = load(v[i]);
        for (std::size_t k = 0; k < Count; ++k) {
            (load(columns[k][i]) - shares[k] * along).store_unaligned(&columns[k][i]);
        }
    }
}

/// Takes from `row` each of four rows, times its own first entry.
void subtract_rows(double* row, std::array<const double*, 4> rows, std::size_t length) {
    const auto [a, b, c, d] = rows;
    const std::array<Batch, 4> factors{*a, *b, *c, *d};
    std::size_t i = 0;
    for (; i + Batch::size <= length; i += Batch::size) {
        const Batch sum = (factors[0] * load(a[i]) + factors[1] * load(b[i])) +
                          (factors[2] * load(c[i]) + factors[3] * load(d[i]));
        (load(row[i]) - sum).store_unaligned(&row[i]);
    }
    for (; i < length; ++i) {
        row[i] -= (*a * a[i] + *b * b[i]) + (*c * c[i] + *d * d[i]);
    }
}

} // namespace

void LeastSquares::reset(std::span<const Unknown> unknowns, Factoring factoring) {
    const std::size_t count = unknowns.size();
    factoring_ = factoring;
    start_.resize(count);
    rotated_.resize(count);
    triangle_.resize(std::max(triangle_.size(), count));
    block_.resize(std::max(block_.size(), count + tile_columns));
    reached_ = 0;
    minimum_ = 0;
    for (std::size_t k = 0; k < count; ++k) {
        const auto [damping, start] = unknowns[k];
        const bool squared = factoring == Factoring::normal_equations;
        start_[k] = start;
        triangle_[k].assign(1, squared ? damping * damping : damping);
        rotated_[k] = -triangle_[k][0] * start;
        minimum_ -= squared ? rotated_[k] * start : 0;
    }
}

Column& LeastSquares::column(std::size_t k) {
    // A reflection fills in the columns that lie between others.
    while (factoring_ == Factoring::householder && !unknowns_.empty() && unknowns_.back() + 1 < k) {
        block_[unknowns_.size()].fill(0);
        unknowns_.push_back(unknowns_.back() + 1);
    }
    unknowns_.push_back(k);
    reached_ = std::max(reached_, k + 1);
    return block_[unknowns_.size() - 1];
}

// The reflection I − τ·(1, v)(1, v)ᵀ turns the column (R[k][k], block column k) into (β, 0).
std::size_t LeastSquares::reflect(std::size_t place) {
    const std::size_t k = unknowns_[place];
    std::vector<double>& row = triangle_[k];
    Column& v = block_[place];
    const double pivot = row[0];
    const double below = dot_products<1, 1>(&v, &v)[0];
    if (below <= 1e-36 * pivot * pivot) {
        return 1;
    }
    const double beta = -std::copysign(std::sqrt(pivot * pivot + below), pivot);
    const double tau = (beta - pivot) / beta;
    const double shrink = 1 / (pivot - beta);
    for (double& entry : v) {
        entry *= shrink;
    }
    const std::size_t width = reached_ - k;
    row.resize(width);
    row[0] = beta;
    std::size_t j = 1;
    for (; j + tile_columns <= width; j += tile_columns) {
        reflect_columns<tile_columns>(v, tau, &row[j], &block_[place + j]);
    }
    for (; j < width; ++j) {
        reflect_columns<1>(v, tau, &row[j], &block_[place + j]);
    }
    reflect_columns<1>(v, tau, &rotated_[k], &right_side_);
    return width + 6;
}

// Adds to the rows of AᵀA for a tile's height of columns. The tiles reach past the last column and
// below the diagonal, and what they find there is dropped.
std::size_t LeastSquares::add_products(std::size_t place) {
    const std::size_t count = unknowns_.size();
    const std::size_t rows = std::min(tile_rows, count - place);
    const auto projections = dot_products<tile_rows, 1>(&block_[place], &right_side_);
    for (std::size_t i = 0; i < rows; ++i) {
        const std::size_t k = unknowns_[place + i];
        triangle_[k].resize(reached_ - k);
        rotated_[k] += projections[i];
    }
    for (std::size_t first = place; first < count; first += tile_columns) {
        const auto tile = dot_products<tile_rows, tile_columns>(&block_[place], &block_[first]);
        const auto add = [&](std::size_t i, std::size_t j) {
            const std::size_t k = unknowns_[place + i];
            triangle_[k][unknowns_[first + j] - k] += tile[i * tile_columns + j];
        };
        const bool whole = first > place && first + tile_columns <= count;
        for (std::size_t i = 0; i < tile_rows; ++i) {
            for (std::size_t j = 0; j < tile_columns; ++j) {
                if (whole || (first + j >= place + i && first + j < count)) {
                    add(i, j);
                }
            }
        }
    }
    return (count - place) / 2 + 4;
}

Job<void> LeastSquares::absorb() {
    const bool reflecting = factoring_ == Factoring::householder;
    if (reflecting && !unknowns_.empty() && unknowns_.back() + 1 < reached_) {
        column(reached_ - 1).fill(0);
    }
    for (std::size_t place = 0; place < unknowns_.size(); place += reflecting ? 1 : tile_rows) {
        const std::size_t work = reflecting ? reflect(place) : add_products(place);
        co_await Work(work);
    }
    minimum_ += dot_products<1, 1>(&right_side_, &right_side_)[0];
    unknowns_.clear();
}

// Row k of Cholesky's factor, from those above it. Rows end no sooner than those above them.
std::size_t LeastSquares::eliminate(std::size_t k) {
    std::vector<double>& row = triangle_[k];
    const double margin = diagonal_margin * row[0];
    std::size_t above = k;
    while (above > 0 && above - 1 + triangle_[above - 1].size() > k) {
        --above;
    }
    const std::size_t work = (k - above + 8) * (row.size() + 12) / 64;
    const auto from = [&](std::size_t i) { return &triangle_[i][k - i]; };
    const auto length = [&](std::size_t i) { return i + triangle_[i].size() - k; };
    row.resize(std::max(row.size(), above < k ? length(k - 1) : 0));
    for (std::size_t i = above; i < k; ++i) {
        rotated_[k] -= *from(i) * rotated_[i];
    }
    for (std::size_t i = above; i < k; ++i) {
        if (i + 4 <= k && length(i) == length(i + 3)) {
            subtract_rows(row.data(), {from(i), from(i + 1), from(i + 2), from(i + 3)}, length(i));
            i += 3;
        } else {
            std::transform(from(i), from(i) + length(i), row.begin(), row.begin(),
                           [factor = *from(i)](double a, double b) { return b - factor * a; });
        }
    }
    row[0] = std::max(row[0], 0.0) + margin;
    const double shrink = 1 / std::sqrt(row[0]);
    for (double& entry : row) {
        entry *= shrink;
    }
    rotated_[k] *= shrink;
    minimum_ -= rotated_[k] * rotated_[k];
    return work;
}

std::vector<double> LeastSquares::divide(std::span<const double> side) const {
    std::vector<double> x(start_.size());
    for (std::size_t k = side.size(); k-- > 0;) {
        const std::span<const double> row = triangle_[k];
        const std::span<const double> known = row.first(std::min(row.size(), side.size() - k));
        // x[k] is still zero, so the diagonal adds nothing to this product.
        x[k] = (side[k] - dot(known, &x[k])) / row[0];
    }
    return x;
}

Job<std::vector<double>> LeastSquares::solve() {
    for (std::size_t k = 0; factoring_ == Factoring::normal_equations && k < start_.size(); ++k) {
        const std::size_t work = eliminate(k);
        co_await Work(work);
    }
    std::vector<double> x = divide(rotated_);
    std::ranges::transform(x, start_, x.begin(), std::plus());
    co_return x;
}

} // namespace uat
