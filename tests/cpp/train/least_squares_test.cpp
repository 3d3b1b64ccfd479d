#include "train/least_squares.hpp"

#include "numeric/random.hpp"
#include "support/targets.hpp"
#include "train/by_hand.hpp"
#include "train/marquardt.hpp"
#include "train/starts.hpp"

using namespace uat;
using namespace uat::test;

namespace {

Samples sampled(std::size_t rows, double (*f)(double)) {
    Samples samples;
    for (std::size_t i = 0; i < rows; ++i) {
        const double x = 2 * static_cast<double>(i) / static_cast<double>(rows - 1) - 1;
        samples.add(x, f(x));
    }
    return samples;
}

Network solved(const Samples& samples, const Network& network) {
    Marquardt marquardt(1e-15);
    marquardt.start(samples, to_layers(network)).finish();
    return to_flat(marquardt.network());
}

} // namespace

TEST_CASE("at the solution of a banded problem the gradient vanishes") {
    constexpr std::size_t unknowns = 12;
    constexpr double start = 0.7;
    Factoring factoring{};
    SUBCASE("by QR") { factoring = Factoring::householder; }
    SUBCASE("by the normal equations") { factoring = Factoring::normal_equations; }
    LeastSquares problem;
    problem.reset(std::vector<LeastSquares::Unknown>(unknowns, {0.3, start}), factoring);
    Random random(5);
    std::vector<std::array<double, unknowns + 1>> rows;
    // The second block has gaps, the third steps back to the left, and none has column 8.
    const std::vector<std::vector<std::size_t>> blocks{
        {0, 1, 2, 3}, {0, 2, 3, 4, 5, 7, 11}, {1, 2}, {6, 9, 10, 11}};
    for (const auto& columns : blocks) {
        const std::size_t first = rows.size();
        rows.resize(first + LeastSquares::block_rows);
        const auto draw = [&](LeastSquares::Column& column, std::size_t k) {
            for (std::size_t i = 0; i < column.size(); ++i) {
                column[i] = rows[first + i][k] = random.symmetric();
            }
        };
        for (const std::size_t k : columns) {
            draw(problem.column(k), k);
        }
        draw(problem.right_side(), unknowns);
        problem.absorb().finish();
    }

    const std::vector<double> x = problem.solve().finish();
    std::vector<double> gradient(unknowns);
    double loss = 0;
    for (const auto& row : rows) {
        double residual = -row.back();
        for (std::size_t k = 0; k < unknowns; ++k) {
            residual += row[k] * (x[k] - start);
        }
        for (std::size_t k = 0; k < unknowns; ++k) {
            gradient[k] += row[k] * residual;
        }
        loss += residual * residual;
    }
    for (std::size_t k = 0; k < unknowns; ++k) {
        CHECK(std::abs(gradient[k] + 0.09 * x[k]) < 1e-11);
        loss += 0.09 * x[k] * x[k];
    }
    CHECK(problem.minimum() == about(loss, 1e-12));
}

TEST_CASE("the output layer is solved far beyond the reach of the normal equations") {
    const Samples samples = sampled(200, [](double x) { return std::sin(4 * x); });
    Network network = spread_start(Activation::sigmoid, 48, Scale(samples.x));
    // Neither the order, nor the signs, nor a repeated neuron may matter.
    network.add(-network.weights[3], -network.biases[3], 0);
    network.weights[20] *= -1;
    network.biases[20] *= -1;
    const Network solution = solved(samples, network);
    CHECK(std::sqrt(mean_square(solution, samples)) < 1e-13);
    CHECK(solution.weights == network.weights);
    CHECK(solution.biases == network.biases);
}

TEST_CASE("the work on a wide spread grows with the rows alone") {
    const Samples samples = sampled(1024, [](double x) { return std::sin(40 * x); });
    const auto slices = [&](std::size_t neurons) {
        Marquardt marquardt(1e-15);
        auto job = marquardt.start(samples,
                                   to_layers(spread_start(Activation::sigmoid, neurons, Scale())));
        double count = 1;
        while (!job.advance(1000)) {
            ++count;
        }
        CHECK(std::sqrt(mean_square(marquardt.network(), samples)) < 1e-10);
        return count;
    };
    CHECK(slices(600) < 1.5 * slices(300));
}

TEST_CASE("near an exact network a few steps find it, whatever its neurons and the weights of the "
          "samples") {
    for (const Activation activation :
         {Activation::sigmoid, Activation::tanh, Activation::relu, Activation::gelu}) {
        Network exact(activation);
        exact.add(6, 2, 1);
        exact.add(-5, 2, 0.5);
        Samples samples = sampled(100, [](double) { return 0.0; });
        for (std::size_t i = 0; i < samples.size(); ++i) {
            samples.y[i] = output_at(exact, samples.x[i]);
            samples.weights.push_back(1 + static_cast<double>(i % 3));
        }
        Network near = exact;
        near.weights[0] += 1e-3;
        near.biases[1] -= 1e-3;
        Marquardt marquardt(1e-15);
        marquardt.start(samples, to_layers(near)).finish();
        CHECK(std::sqrt(mean_square(marquardt.network(), samples)) > 1e-6);
        for (int step = 0; step < 3; ++step) {
            marquardt.step(samples).finish();
        }
        CHECK(std::sqrt(mean_square(marquardt.network(), samples)) < 1e-10);
    }
}
