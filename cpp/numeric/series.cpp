#include "numeric/series.hpp"

namespace uat {

namespace {

/// The degree of whatever is not known to be a short polynomial.
constexpr int endless = highest_order + 1;

} // namespace

Series Series::line(const Interval& value, const Interval& slope, int order) {
    Series line(value);
    line.order = order;
    line.degree = 1;
    line.set(1, slope);
    return line;
}

Series Series::combining(const Series& a, const Series& b, int degree) {
    Series result;
    result.order = std::min(a.order, b.order);
    result.degree = std::min(degree, endless);
    result.maybe_undefined = a.maybe_undefined || b.maybe_undefined;
    result.maybe_jumps = a.maybe_jumps || b.maybe_jumps;
    return result;
}

void Series::limit_order(int k) {
    order = std::min(order, k);
    for (int j = degree + 1; j <= order; ++j) {
        set(j, 0);
    }
    degree = endless;
}

void Series::drop_unbounded() {
    for (int k = 1; k <= last(); ++k) {
        if (!(*this)[k].bounded()) {
            limit_order(k - 1);
        }
    }
}

Series operator-(Series a) {
    for (int k = 0; k <= a.last(); ++k) {
        a.set(k, -a[k]);
    }
    return a;
}

Series operator+(const Series& a, const Series& b) {
    Series sum = Series::combining(a, b, std::max(a.degree, b.degree));
    for (int k = 0; k <= sum.last(); ++k) {
        sum.set(k, a[k] + b[k]);
    }
    return sum;
}

Series operator-(const Series& a, const Series& b) { return a + -b; }

// Leibniz's rule.
Series operator*(const Series& a, const Series& b) {
    Series product = Series::combining(a, b, a.degree + b.degree);
    for (int k = 0; k <= product.last(); ++k) {
        const int first = std::max(0, k - b.degree);
        Interval sum = a[first] * b[k - first];
        for (int j = first + 1; j <= std::min(k, a.degree); ++j) {
            sum = sum + a[j] * b[k - j];
        }
        product.set(k, sum);
    }
    return product;
}

// Leibniz's rule for a = quotient·b, solved for one coefficient after another.
Series operator/(const Series& a, const Series& b) {
    Series quotient = Series::combining(a, b, b.is_constant() ? a.degree : endless);
    if (b[0].contains(0)) {
        quotient.maybe_undefined = true;
        quotient.limit_order(0);
    }
    for (int k = 0; k <= quotient.last(); ++k) {
        Interval rest = a[k];
        for (int j = 1; j <= std::min(k, b.degree); ++j) {
            rest = rest - b[j] * quotient[k - j];
        }
        quotient.set(k, rest / b[0]);
    }
    return quotient;
}

// g(u) = Σ gⱼ·(u − u₀)ʲ, where the j-th power starts at coefficient j.
Series compose(Coefficients outer, const Series& u) {
    Series result = Series::combining(u, u, u.is_constant() ? 0 : endless);
    result.set(0, outer[0]);
    const int last = result.last();
    // A square has only three coefficients.
    int terms = last;
    while (terms > 0 && outer[static_cast<std::size_t>(terms)].is_zero()) {
        --terms;
    }
    Series power = u;
    for (int j = 1; j <= terms; ++j) {
        const Interval g = outer[static_cast<std::size_t>(j)];
        if (!g.bounded()) {
            result.limit_order(j - 1);
            break;
        }
        for (int k = j; k <= std::min(last, j * u.degree); ++k) {
            result.set(k, j == 1 || u.degree == 1 ? g * power[k] : result[k] + g * power[k]);
        }
        // Multiply by u − u₀ in place, from the top down.
        power.degree = std::min((j + 1) * u.degree, endless);
        for (int k = power.last(); k > j && j < terms; --k) {
            const int first = std::max(1, k - j * u.degree);
            Interval sum = u[first] * power[k - first];
            for (int i = first + 1; i <= std::min(k - j, u.degree); ++i) {
                sum = sum + u[i] * power[k - i];
            }
            power.set(k, sum);
        }
    }
    result.drop_unbounded();
    return result;
}

Series derivative(const Series& f) {
    Series slope =
        Series::combining(f, f, f.degree == endless ? endless : std::max(f.degree - 1, 0));
    slope.order = std::max(f.order - 1, 0);
    for (int k = 0; k <= slope.last(); ++k) {
        slope.set(k, f[k + 1] * (k + 1));
    }
    return slope;
}

} // namespace uat
