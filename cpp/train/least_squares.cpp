#include "train/least_squares.hpp"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace uat {
namespace {

using Vector = Eigen::Matrix<double, LeastSquares::block_rows, 1, Eigen::DontAlign>;

Eigen::Map<Vector> view(LeastSquares::Column& column) { return Eigen::Map<Vector>(column.data()); }

} // namespace

LeastSquares::LeastSquares(const std::vector<double>& damping)
    : block_(damping.size() + 1), triangle_(damping.size()), rotated_(damping.size()) {
    for (std::size_t k = 0; k < damping.size(); ++k) {
        triangle_[k].resize(1, damping[k]);
    }
}

// The reflection I − τ·(1, v)(1, v)ᵀ turns the column (R[k][k], block column k) into (β, 0).
void LeastSquares::reflect(std::size_t k) {
    std::vector<double>& row = triangle_[k];
    const double pivot = row[0];
    const double below = view(block_[k]).squaredNorm();
    if (below <= 1e-36 * pivot * pivot) {
        return;
    }
    const double beta = -std::copysign(std::sqrt(pivot * pivot + below), pivot);
    const double tau = (beta - pivot) / beta;
    const Vector v = view(block_[k]) * (1 / (pivot - beta));
    const std::size_t width = reached_ - k;
    row.resize(width, 0.0);
    row[0] = beta;
    for (std::size_t j = 1; j <= width; ++j) {
        double& top = j < width ? row[j] : rotated_[k];
        auto rest = view(j < width ? block_[k + j] : block_.back());
        const double share = tau * (top + v.dot(rest));
        top -= share;
        rest -= share * v;
    }
}

Job<std::size_t> LeastSquares::absorb(std::size_t first, std::size_t last) {
    for (std::size_t k = last; k < reached_; ++k) {
        block_[k].fill(0);
    }
    reached_ = std::max(reached_, last);
    std::size_t work = 0;
    for (std::size_t k = first; k < reached_; ++k) {
        reflect(k);
        work += reached_ - k + 4;
        co_await Work(reached_ - k + 4);
    }
    minimum_ += view(block_.back()).squaredNorm();
    co_return work;
}

std::vector<double> LeastSquares::solve() const {
    using Row = Eigen::Map<const Eigen::VectorXd>;
    std::vector<double> x(triangle_.size());
    for (std::size_t k = x.size(); k-- > 0;) {
        const std::vector<double>& row = triangle_[k];
        const auto width = static_cast<Eigen::Index>(row.size());
        // x[k] is still zero, so the diagonal adds nothing to this product.
        x[k] = (rotated_[k] - Row(row.data(), width).dot(Row(&x[k], width))) / row[0];
    }
    return x;
}

} // namespace uat
