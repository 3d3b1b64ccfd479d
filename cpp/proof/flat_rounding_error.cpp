// The same bound for the flat form in doubles, in one pass and without a copy of the weights.
#include "proof/rounding_error.hpp"

#include "numeric/simd.hpp"

#include <array>

namespace uat {

namespace {

constexpr double u = unit_roundoff;

/// The terms of a sum. No partial sum, in any order, exceeds the larger of the two totals.
struct Terms {
    double positive = 0;
    double negative = 0;

    void add(double term) {
        positive += std::max(term, 0.0);
        negative += std::max(-term, 0.0);
    }
    void add(std::span<const double> terms) {
        Batch above = 0;
        Batch below = 0;
        for_each_batch(terms, 0, [&](Batch term) {
            above += xsimd::max(term, Batch(0));
            below -= xsimd::min(term, Batch(0));
        });
        positive += xsimd::reduce_add(above);
        negative += xsimd::reduce_add(below);
    }
    /// For terms that are each rounded `own` times before the `count` additions.
    [[nodiscard]] double error(double count, double own) const {
        return after_roundings(count + own) * std::max(positive, negative) +
               after_roundings(own) * std::min(positive, negative);
    }
};

/// Errors that each occur only near one x, added up in equal cells of the domain.
class LocalErrors {
public:
    LocalErrors(Interval domain, std::size_t count)
        : domain_(domain), cells_(std::clamp<std::size_t>(count, 1024, 65'536)) {}

    /// One that occurs only where |wx + b| ≤ reach.
    void add(double w, double b, double reach, double error) {
        // Rounding the place and the width costs each of them less than 4u.
        const double place = -b / w;
        const double width = reach / std::abs(w) * (1 + 8 * u) + 8 * u * std::abs(place);
        if (place + width < domain_.lo || place - width > domain_.hi) {
            return;
        }
        changes_.resize(cells_ + 1);
        const bool known = std::isfinite(width);
        changes_[known ? cell(place - width) : 0] += error;
        changes_[known ? cell(place + width) + 1 : cells_] -= error;
        total_ += error;
        ++count_;
    }

    [[nodiscard]] double largest() const {
        double sum = 0;
        double most = 0;
        for (const double change : changes_) {
            most = std::max(most, sum += change);
        }
        return most + after_roundings(2 * count_ + static_cast<double>(cells_)) * 2 * total_;
    }

private:
    /// It never falls as x rises, which is all that the bound needs.
    [[nodiscard]] std::size_t cell(double x) const {
        const auto cells = static_cast<double>(cells_);
        const double place = (x - domain_.lo) / domain_.width() * cells;
        return static_cast<std::size_t>(place > 0 ? std::min(place, cells - 1) : 0);
    }

    Interval domain_;
    std::size_t cells_;
    std::vector<double> changes_;
    double total_ = 0;
    double count_ = 0;
};

/// What rounding w·x can do to z. Rounding the sum is then relative to z, and keeps its sign.
double product_error_of(double w, Interval domain) {
    return std::abs(w) == 1 || w == 0 ? 0 : u * std::abs(w) * domain.magnitude() + 0x1p-1000;
}

// The size of each term is convex in x, so their sum is largest at an end of the domain.
double error_of_relus(const Network& network, Interval domain) {
    std::array<Terms, 2> at_ends;
    at_ends[0].add(network.output_bias);
    at_ends[1].add(network.output_bias);
    double from_products = 0;
    for (std::size_t i = 0; i < network.size(); ++i) {
        const double w = network.weights[i];
        const double a = network.output_weights[i];
        const double blur = product_error_of(w, domain);
        const double left = w * domain.lo + network.biases[i] + 2 * blur;
        const double right = w * domain.hi + network.biases[i] + 2 * blur;
        at_ends[0].add(a * std::max(left, 0.0));
        at_ends[1].add(a * std::max(right, 0.0));
        from_products += left > 0 || right > 0 ? std::abs(a) * blur : 0;
    }
    // Which of the two totals is the larger can change with x, so each takes its own worst end.
    const Terms most{std::max(at_ends[0].positive, at_ends[1].positive),
                     std::max(at_ends[0].negative, at_ends[1].negative)};
    return most.error(static_cast<double>(network.size()), 2) + from_products;
}

double error_of_steps(const Network& network, Interval domain) {
    Terms terms;
    terms.add(network.output_bias);
    terms.add(network.output_weights);
    LocalErrors wrong_sides(domain, network.size());
    const bool products_are_exact = all_equal(network.weights, 1);
    for (std::size_t i = 0; i < network.size() && !products_are_exact; ++i) {
        const double a = network.output_weights[i];
        if (const double blur = product_error_of(network.weights[i], domain); blur > 0) {
            wrong_sides.add(network.weights[i], network.biases[i], blur, std::abs(a));
        }
    }
    return terms.error(static_cast<double>(network.size()), 0) + wrong_sides.largest();
}

// For both the sigmoid and tanh, |σ| ≤ 1, |z|σ′ < ½ and σ′ ≤ k²/4, and σ′ < u beyond |z| = 40.
double error_of_sigmoids(const Network& network, Interval domain, double gain) {
    double sizes = std::abs(network.output_bias);
    double in_tails = 0;
    LocalErrors on_slopes(domain, network.size());
    for (std::size_t i = 0; i < network.size(); ++i) {
        const double size = std::abs(network.output_weights[i]);
        sizes += size;
        if (const double blur = product_error_of(network.weights[i], domain); blur > 0) {
            in_tails += size * blur * u;
            on_slopes.add(network.weights[i], network.biases[i], 40 + blur,
                          size * blur * gain * gain / 4);
        }
    }
    const auto count = static_cast<double>(network.size());
    return after_roundings(count + activation_roundoffs + 2) * sizes + in_tails +
           on_slopes.largest();
}

} // namespace

Job<double> rounding_error(const Network& network, Box domain, Precision precision) {
    const double gain = row_of(network.activation).sigmoid_gain;
    const bool steps = network.activation == Activation::step;
    const bool relus = network.activation == Activation::relu;
    if (precision != Precision::float64 || !(steps || relus || gain > 0)) {
        const LayeredNetwork layered = to_layers(network);
        co_return co_await rounding_error(layered, domain, precision);
    }
    co_await Work(network.size() / 4);
    const double error = steps   ? error_of_steps(network, domain.x)
                         : relus ? error_of_relus(network, domain.x)
                                 : error_of_sigmoids(network, domain.x, gain);
    // The sums above are rounded too, and each product may underflow.
    const auto count = static_cast<double>(network.size());
    const double padded = error * (1 + after_roundings(2 * count + 16)) + count * 0x1p-1000;
    co_return padded < infinity ? padded : infinity;
}

Job<double> rounding_error(const AnyNetwork& network, Box domain, Precision precision) {
    return std::visit([&](const auto& form) { return rounding_error(form, domain, precision); },
                      network);
}

} // namespace uat
