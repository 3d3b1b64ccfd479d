#include "target/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace uat {

namespace {

constexpr std::size_t block_size = Block().size() * Batch::size;

/// Unlike std::pow, this is undefined at 0⁻¹ and wherever an argument is.
double real_power(double base, double exponent) {
    const bool defined = !std::isnan(base) && !std::isnan(exponent) && (base != 0 || exponent >= 0);
    return defined ? std::pow(base, exponent) : not_a_number;
}

/// The remainder with the sign of its divisor.
double floored_remainder(double a, double b) {
    const double rest = std::fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

Batch quotient(Batch a, Batch b) { return xsimd::select(b == 0, Batch(not_a_number), a / b); }

class SampleArithmetic {
public:
    SampleArithmetic(const Block& x, std::size_t batches) : x_(&x), batches_(batches) {}

    [[nodiscard]] Block variable() const { return *x_; }
    [[nodiscard]] Block constant(const Instruction& step) const {
        return each([&] { return Batch(step.rounded); });
    }
    [[nodiscard]] Block negate(const Block& a) const { return each(std::negate(), a); }
    [[nodiscard]] Block add(const Block& a, const Block& b) const {
        return each(std::plus(), a, b);
    }
    [[nodiscard]] Block subtract(const Block& a, const Block& b) const {
        return each(std::minus(), a, b);
    }
    [[nodiscard]] Block multiply(const Block& a, const Block& b) const {
        return each(std::multiplies(), a, b);
    }

    /// Near a hole both parts are mostly rounding error, and the hole's polynomial is not.
    [[nodiscard]] Block divide(const Block& a, const Block& b, std::span<const Hole> holes) const {
        Block result = each([](Batch u, Batch v) { return quotient(u, v); }, a, b);
        for (const Hole& hole : holes) {
            const auto patched = [&](Batch x, Batch plain) {
                const auto near = x >= hole.reach.lo && x <= hole.reach.hi;
                Batch sum = 0;
                for (int k = xsimd::any(near) ? hole.quotient.last() : -1; k >= 0; --k) {
                    sum = sum * (x - hole.x) + hole.quotient[k].mid();
                }
                return xsimd::select(near, sum, plain);
            };
            result = each(patched, *x_, result);
        }
        return result;
    }

    [[nodiscard]] Block fixed_power(const Block& a, const Instruction& step) const {
        const double p = step.rounded;
        if (p == 0.5) {
            return each([](Batch u) { return xsimd::sqrt(u); }, a);
        }
        if (p >= 1 && p <= 8 && parity_of(p) != Parity::none && step.exact.is_point()) {
            Block product = a;
            for (int k = 1; k < static_cast<int>(p); ++k) {
                product = multiply(product, a);
            }
            return product;
        }
        Block result = a;
        transform_lanes(std::span(result).first(batches_), [&](double u) {
            const double base = step.parity == Parity::none ? u : std::abs(u);
            const double size = p == 1.0 / 3 && base >= 0 ? std::cbrt(base) : real_power(base, p);
            return step.parity == Parity::odd ? std::copysign(size, u) : size;
        });
        return result;
    }

    [[nodiscard]] Block power(const Block& a, const Block& b) const {
        return each_lane(real_power, a, b);
    }
    [[nodiscard]] Block elementary(const Elementary& function, Block a) const {
        function.sample(std::span(a).first(batches_));
        return a;
    }
    [[nodiscard]] Block abs(const Block& a) const {
        return each([](Batch u) { return xsimd::abs(u); }, a);
    }
    [[nodiscard]] Block max(const Block& a, const Block& b) const {
        return each([](Batch u, Batch v) { return xsimd::select(u > v || u != u, u, v); }, a, b);
    }
    [[nodiscard]] Block floor(const Block& a) const {
        return each([](Batch u) { return xsimd::floor(u); }, a);
    }
    /// The library's remainder is exact, which one from the rounded quotient would not be.
    [[nodiscard]] Block mod(const Block& a, const Block& b, const Block& /*whole*/) const {
        return each_lane(floored_remainder, a, b);
    }
    [[nodiscard]] Block if_negative(const Block& a, const Block& b, const Block& c) const {
        const auto choose = [](Batch u, Batch below, Batch otherwise) {
            return xsimd::select(u < 0, below, xsimd::select(u >= 0, otherwise, u));
        };
        return each(choose, a, b, c);
    }

private:
    [[nodiscard]] Block each(auto function, const auto&... operands) const {
        Block result; // NOLINT(*-member-init): only the batches in use are ever read
        for (std::size_t i = 0; i < batches_; ++i) {
            result[i] = function(operands[i]...);
        }
        return result;
    }

    [[nodiscard]] Block each_lane(double (*function)(double, double), Block a,
                                  const Block& b) const {
        std::size_t i = 0;
        transform_lanes(std::span(a).first(batches_), [&](double u) {
            const double v = b[i / Batch::size].get(i % Batch::size);
            ++i;
            return function(u, v);
        });
        return a;
    }

    const Block* x_;
    std::size_t batches_;
};

} // namespace

void Sampler::sample(const Tape& tape, std::span<const double> xs, std::span<double> ys) {
    std::array<double, block_size> lanes{};
    Block x{};
    for (std::size_t first = 0; first < xs.size(); first += block_size) {
        const std::size_t count = std::min(block_size, xs.size() - first);
        const std::size_t batches = (count + Batch::size - 1) / Batch::size;
        std::copy_n(&xs[first], count, lanes.begin());
        for (std::size_t i = 0; i < batches; ++i) {
            x[i] = Batch::load_unaligned(&lanes[i * Batch::size]);
        }
        const Block& y = run(tape, SampleArithmetic(x, batches), results_);
        for (std::size_t i = 0; i < batches; ++i) {
            // Too large for a double counts as undefined. Adding 0 turns −0 into 0.
            xsimd::select(xsimd::isfinite(y[i]), y[i] + 0.0, Batch(not_a_number))
                .store_unaligned(&lanes[i * Batch::size]);
        }
        std::copy_n(lanes.begin(), count, &ys[first]);
    }
}

} // namespace uat
