// Connect the dots. The network starts at f(lo), and at each knot one ReLU adds the change of
// slope. A chord of width h strays from f by at most h²·max|f″|/8.
#include "construct/relu_lines.hpp"

#include "construct/cells.hpp"
#include "construct/dots.hpp"
#include "construct/equal_cells.hpp"

namespace uat {

namespace {

Job<Network> chords(const Target& target, std::size_t cells, Request /*request*/) {
    Network network(Activation::relu);
    network.reserve(cells);
    Dots dots;
    dots.connect(network, target.domain().lo, height_at(target, target.domain().lo));
    for (CellWalk walk(target, cells, Sample::right_edge); walk.advance();) {
        for (const Cell cell : walk) {
            dots.connect(network, cell.right, cell.height);
        }
        co_await walk.progress();
        co_await walk.work();
    }
    co_return network;
}

} // namespace

Job<Approximation> relu_lines(const Target& target, Request request) {
    return equal_cells(target, request, {.build = chords, .neurons_per_cell = 1, .order = 2});
}

} // namespace uat
