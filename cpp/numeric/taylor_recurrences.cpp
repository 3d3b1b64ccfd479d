// Each derivative follows from the earlier ones, by the function's differential equation.
#include "numeric/taylor.hpp"

namespace uat::taylor {

void cycle(Interval value, Interval slope, double sign, Coefficients g) {
    g[0] = value;
    for (std::size_t k = 1; k < g.size(); ++k) {
        g[k] = k == 1 ? slope : g[k - 2] / (sign * static_cast<double>(k * (k - 1)));
    }
}

void riccati(Interval slope, Interval gain, double gamma, Coefficients g) {
    for (std::size_t k = 0; k + 1 < g.size(); ++k) {
        Interval inner = 0;
        for (std::size_t j = 1; j < k; ++j) {
            inner = inner + g[j] * g[k - j];
        }
        g[k + 1] = k == 0 ? slope : (gain * g[k] + gamma * inner) / static_cast<double>(k + 1);
    }
}

// It follows from q·g″ = p·q′·g′.
void integrate_power_of_quadratic(std::array<Interval, 3> q, double p, Coefficients g) {
    const Coefficients slope = g.subspan(1);
    for (std::size_t k = 0; k < slope.size(); ++k) {
        Interval sum = 0;
        for (std::size_t j = 1; j <= std::min<std::size_t>(k, 2); ++j) {
            const double weight = p * static_cast<double>(j) - static_cast<double>(k - j);
            sum = sum + weight * q[j] * slope[k - j];
        }
        slope[k] = k == 0 ? uat::power(q[0], p) : sum / (q[0] * static_cast<double>(k));
    }
    integrate(g);
}

void integrate(Coefficients g) {
    for (std::size_t k = 2; k < g.size(); ++k) {
        g[k] = g[k] / static_cast<double>(k);
    }
}

// The k-th coefficient is (p choose k)·uᵖ⁻ᵏ, and each derivative flips the parity.
bool power(Interval u, Interval p, Parity parity, Coefficients g) {
    const bool defined = (parity != Parity::none || u.lo >= 0) && (p.lo >= 0 || !u.contains(0));
    if (parity == Parity::none) {
        u = intersect(u, nonnegative);
    }
    Interval binomial = 1;
    double k = 0;
    for (Interval& coefficient : g) {
        if (binomial.is_zero()) {
            coefficient = 0;
            continue;
        }
        coefficient = binomial * uat::power(u, p - k, parity);
        binomial = binomial * (p - k) / (k + 1);
        ++k;
        if (parity != Parity::none) {
            parity = parity == Parity::even ? Parity::odd : Parity::even;
        }
    }
    return defined;
}

} // namespace uat::taylor
