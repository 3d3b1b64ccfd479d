// Walks over equal cells of the domain, with one sample of f for each. It goes a batch at a time,
// so that f is sampled with SIMD and a job can pause in between.
#pragma once

#include "numeric/job.hpp"
#include "target/target.hpp"

#include <cstdint>
#include <vector>

namespace uat {

enum class Sample : std::uint8_t { left_edge, middle, right_edge };

struct Cell {
    double left;
    double right;
    double height;
};

class CellWalk {
public:
    CellWalk(const Target& target, std::size_t cells, Sample sample)
        : target_(&target), count_(cells), sample_(sample) {}

    /// Moves on to the next batch, if there is one.
    bool advance();

    [[nodiscard]] auto begin() const { return batch_.begin(); }
    [[nodiscard]] auto end() const { return batch_.end(); }

    [[nodiscard]] Work work() const {
        return Work(static_cast<double>(batch_.size()) * (1 + target_->cost()));
    }
    [[nodiscard]] Progress progress() const {
        return {"building", static_cast<double>(done_) / static_cast<double>(count_)};
    }

private:
    const Target* target_;
    std::size_t count_;
    Sample sample_;
    std::size_t done_ = 0;
    std::vector<Cell> batch_;
    std::vector<double> xs_;
    std::vector<double> heights_;
};

/// f(x), for a method that cannot go on without it.
double height_at(const Target& target, double x);

} // namespace uat
