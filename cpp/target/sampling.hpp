// Runs a tape on many x at once, in ordinary rounded arithmetic. NaN marks what is undefined.
#pragma once

#include "target/tape.hpp"

#include <array>

namespace uat {

/// Enough values that choosing an instruction costs little beside running it.
using Block = std::array<Batch, 16>;

class Sampler {
public:
    void sample(const Tape& tape, std::span<const double> xs, std::span<double> ys);

private:
    std::vector<Block> results_;
};

/// Applies a scalar function to each number of each batch.
template <class Function>
void transform_lanes(std::span<Batch> values, Function function) {
    for (Batch& value : values) {
        std::array<double, Batch::size> lanes{};
        value.store_unaligned(lanes.data());
        for (double& lane : lanes) {
            lane = function(lane);
        }
        value = Batch::load_unaligned(lanes.data());
    }
}

} // namespace uat
