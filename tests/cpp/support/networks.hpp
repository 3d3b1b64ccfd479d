// Networks written out neuron by neuron.
#pragma once

#include "network/network.hpp"

#include <initializer_list>

namespace uat::test {

struct Neuron {
    double w;
    double b;
    double a;
};

inline Network network_of(Activation activation, std::initializer_list<Neuron> neurons) {
    Network network(activation);
    for (const auto [w, b, a] : neurons) {
        network.add(w, b, a);
    }
    return network;
}

} // namespace uat::test
