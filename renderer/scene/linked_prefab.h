#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "renderer/scene/finishes.h"
#include "renderer/scene/instance_item.h"
#include "renderer/scene/layer_summary.h"

namespace scenery {

/// What another scene, or an SVG, gave when it was read.
struct LinkedContent {
    std::filesystem::path path;  ///< Absolute.
    PartsRef parts;              ///< A marker if it could not be read.
    /// Those that its parts use, each named "prefab/finish" so that none clashes with this scene's.
    std::vector<OwnFinish> finishes;
    LayerSummary summary;  ///< The file and all that it uses, with their problems under the key "file".
    std::optional<glm::dvec2> page;  ///< The size of an SVG's.
};

/// A prefab whose items are those of another `.scene`, or of an SVG.
struct LinkedPrefab {
    std::string name;
    std::shared_ptr<const LinkedContent> content;  ///< Never null.
    UnknownKeys unknown;

    bool operator==(const LinkedPrefab&) const = default;
};

}  // namespace scenery
