#pragma once

#include <string>
#include <vector>

namespace scenery {

/// A key that this version does not know, kept so that it survives a save.
struct UnknownKey {
    std::string key;
    std::string json;

    bool operator==(const UnknownKey&) const = default;
};

using UnknownKeys = std::vector<UnknownKey>;

/// The game's own booleans, numbers and strings, each as its file spells it.
using PropertyList = std::vector<UnknownKey>;

}  // namespace scenery
