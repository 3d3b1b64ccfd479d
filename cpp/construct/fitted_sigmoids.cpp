// `fitted-sigmoids`: a few wide, smooth neurons whose weights are solved for.
//
// The other methods cut the domain up and pay for every digit with many more neurons. Overlapping
// sigmoids act like a polynomial instead, so on a smooth target each further neuron divides the
// error by a constant. The fit works on samples, and the proof afterwards does not trust it.
#include "construct/fitted/curve_fitter.hpp"
#include "construct/fitted/key_points.hpp"
#include "construct/methods.hpp"
#include "numeric/fault.hpp"

#include <cmath>
#include <optional>
#include <utility>

namespace uat {
namespace {

/// No network comes closer than rounding, and no continuous one closer to a jump than half of it.
void refuse_hopeless(const Target& target, const Samples& points, const UnitFrame& frame,
                     double epsilon) {
    if (const double rounding = frame.rounding(0) * frame.y.radius / 4; epsilon < rounding) {
        refuse(Code::unreachable, "fitted-rounding", {{"least", rounding}});
    }
    const Interval domain(points.x.front(), points.x.back());
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double x = points.x[i];
        const double half = std::abs(points.y[i] / 2 - points.y[i - 1] / 2);
        if (half > epsilon && fitted::unresolved({points.x[i - 1], x}, domain)) {
            throw sudden_change(target, {points.x[i - 1], x}, 2 * half, epsilon, true);
        }
    }
}

} // namespace

Job<Approximation> fitted_sigmoids(const Target& target, Request request) {
    const Samples points = co_await fitted::key_points(target);
    fitted::CurveFitter fitter(target, points);
    if (!request.epsilon) {
        co_return co_await fitter.with_neurons(
            static_cast<std::size_t>(request.neurons.value_or(1)));
    }
    refuse_hopeless(target, points, fitter.frame(), *request.epsilon);
    std::optional<Approximation> result = co_await fitter.reaching(*request.epsilon);
    if (!result) {
        refuse(Code::unreachable, "fitted-unreachable",
               {{"neurons", static_cast<double>(fitter.width())},
                {"error", fitter.best().error * fitter.frame().y.radius}});
    }
    co_return *std::move(result);
}

} // namespace uat
