// One hidden layer of sigmoids, on two inputs: the network that the theorem promises.
//
// Each neuron σ(w·p + b) is a ridge, constant along a line. No formula says where the ridges should
// lie, so they are fitted to samples. The error is then proven, as for any network.
#include "construct/fitted/surface_fitter.hpp"
#include "construct/methods.hpp"

namespace uat {

Job<Approximation> fitted_ridges(const SurfaceTarget& target, Request request) {
    fitted::SurfaceFitter fitter(target);
    if (!request.epsilon) {
        co_return co_await fitter.with_neurons(
            static_cast<std::size_t>(request.neurons.value_or(1)));
    }
    std::optional<Approximation> result = co_await fitter.reaching(*request.epsilon);
    if (!result) {
        const auto [x, y] = fitter.best().worst;
        const double error = fitter.best().error * fitter.frame().y.radius;
        throw Fault(Code::unreachable, "ridges-stall",
                    {{"x", x}, {"y", y}, {"error", error}, {"epsilon", *request.epsilon}})
            .at(x, y);
    }
    co_return *std::move(result);
}

} // namespace uat
