#include "lesson/chain.hpp"

#include "support/targets.hpp"

using namespace uat;

TEST_CASE("the gradient through a chain matches finite differences") {
    for (const Activation activation : {Activation::sigmoid, Activation::tanh, Activation::relu}) {
        const auto through = [&](double value, std::size_t layers) {
            for (std::size_t layer = 0; layer < layers; ++layer) {
                value = activate(activation, value);
            }
            return value;
        };
        const std::vector<double> gradients = chain_gradients(activation, 6);
        for (std::size_t k = 0; k < 6; ++k) {
            const double input = through(1, k);
            const double slope =
                (through(input + 1e-4, 6 - k) - through(input - 1e-4, 6 - k)) / 2e-4;
            CHECK(gradients[k] == test::about(slope, 1e-6));
        }
    }
}

TEST_CASE("ten sigmoids pass back less than a millionth, and ten ReLUs all of it") {
    CHECK(chain_gradients(Activation::sigmoid, 10).front() < 1e-6);
    CHECK(chain_gradients(Activation::relu, 10).front() == 1);
    CHECK(chain_gradients(Activation::step, 10).back() == 0);
}
