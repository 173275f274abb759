#pragma once

#include "renderer/formats/ldtk/definitions.h"

namespace scenery {

/// What reading any level of a project needs.
struct LdtkProject {
    std::filesystem::path file;
    MapBuilder& builder;
    PicturePlacer& placer;
    LdtkDefinitions definitions;
};

struct LdtkLevel {
    JsonNode node;
    Rect bounds;
    std::vector<std::string> names;  ///< Its world's, if the project has several, and its own.
    bool has_neighbours = false;
};

/// Adds the level's background and layers to the map, from its own file if it has one.
void read_ldtk_level(const LdtkLevel& level, LdtkProject& project);

}  // namespace scenery
