// Runs a tape on many x at once, in ordinary rounded arithmetic. NaN marks what is undefined.
#pragma once

#include "target/tape.hpp"

namespace uat {

class Sampler {
public:
    void sample(const Tape& tape, std::span<const double> xs, std::span<double> ys);

private:
    std::vector<std::span<const double>> results_;
    std::vector<double> storage_;
};

} // namespace uat
