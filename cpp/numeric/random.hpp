// Random numbers that are the same everywhere, which the standard distributions do not promise.
#pragma once

#include <cstdint>

namespace uat {

/// The SplitMix64 generator (G. Steele, D. Lea and C. Flood, 2014).
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// Uniform on [−1, 1).
    double symmetric() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-52 - 1;
    }

private:
    std::uint64_t state_;
};

} // namespace uat
