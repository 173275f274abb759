#pragma once

#include <string>
#include <vector>

#include "renderer/scene/finishes.h"

namespace scenery {

/// The names of the built-in finishes that have vector artwork, so that a new one is tested unasked.
inline std::vector<std::string> drawn_finish_names() {
    std::vector<std::string> names;
    for (const Finish& finish : built_in_finishes()) {
        if (finish.artist()) names.push_back(finish.name);
    }
    return names;
}

}  // namespace scenery
