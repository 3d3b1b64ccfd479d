#include "construct/dots.hpp"

namespace uat {

void Dots::connect(Network& network, double x, double y) {
    if (!started_) {
        started_ = true;
        network.activation = Activation::relu;
        network.output_bias = y;
    } else if (x > x_) {
        const double run = x - x_;
        const double rise = (y - y_) - miss_;
        const auto [slope, slope_rest] = slope_.parts();
        const double change = (rise / run - slope) - slope_rest;
        network.add(1, 0 - x_, change);
        slope_.add(change);
        miss_ = slope_.value() * run - rise;
    } else {
        return;
    }
    x_ = x;
    y_ = y;
}

} // namespace uat
