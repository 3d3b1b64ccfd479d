#pragma once

#include "firmware/tube.hpp"

namespace uat {

enum class Spacing : std::uint8_t { any, even, uneven };

/// The entries of fewest bytes through a tube, over steps and lines, both spacings and every stored
/// type; if they take at most `most_bytes`. Among equals it gives the quickest to look up.
Job<std::optional<Entries>> smallest_entries(const Tube& tube, Spacing spacing,
                                             std::size_t most_bytes);

} // namespace uat
