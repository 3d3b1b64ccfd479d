// What surrounds a pasted formula and is no part of it: `$y = …$`, `f = lambda x: …`.
#pragma once

#include <string>

namespace uat {

/// Overwrites the frame of a spelled formula with spaces.
void blank_frame(std::string& text);

} // namespace uat
