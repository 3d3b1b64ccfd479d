// `fitted-sigmoids`: a few wide, smooth neurons whose weights are solved for.
//
// The other methods cut the domain up and pay for every digit with many more neurons. Overlapping
// sigmoids act like a polynomial instead, so on a smooth target each further neuron divides the
// error by a constant. The fit works on samples, and the proof afterwards does not trust it.
#pragma once

#include "construct/method.hpp"

namespace uat {

Job<Approximation> fitted_sigmoids(const Target& target, Request request);

} // namespace uat
