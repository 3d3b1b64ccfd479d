// What the methods on equal cells share: by `neurons`, as many cells as fit; by `epsilon`, a count
// of cells that works while one cell fewer does not.
#pragma once

#include "construct/method.hpp"

namespace uat {

struct CellMethod {
    Job<Network> (*build)(const Target&, std::size_t cells, Request);
    std::size_t neurons_per_cell;
    /// On a smooth target the error falls like cells^−order.
    double order;
};

Job<Approximation> equal_cells(const Target& target, Request request, CellMethod method);

} // namespace uat
