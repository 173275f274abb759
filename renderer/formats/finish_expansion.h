#pragma once

#include <vector>

#include "renderer/formats/expansion.h"

namespace scenery {

/// Makes the `art` of each of the scene's finishes that is made of a prefab, from the prefabs as they are
/// now. Returns what no scene may hold: a finish with no prefab, or one that is part of itself. A limit that
/// is passed is only the art's `problem`, since another file may be the cause.
std::vector<Diagnostic> expand_finishes(Document& document, Expander& expander);

}  // namespace scenery
