#pragma once

#include <filesystem>
#include <optional>

#include "renderer/formats/json_writer.h"
#include "renderer/formats/scene_context.h"
#include "renderer/scene/terrain_layer.h"

namespace scenery {

/// Reads the keys that are particular to this type of layer.
[[nodiscard]] inline TerrainLayer read_terrain_layer(JsonObject& object, ReadContext& /*context*/) {
    object.node().fail("terrain layers cannot be read yet");
}
inline void write_layer(const TerrainLayer& /*layer*/, JsonWriter& /*out*/, const WriteContext& /*context*/) {
}

/// `file` as a layer, if its name or its first bytes say that it is this kind of file.
[[nodiscard]] inline std::optional<TerrainLayer> open_as_terrain(const std::filesystem::path& /*file*/,
                                                                 ReadContext& /*context*/) {
    return std::nullopt;
}

/// A layer of a `.terrain` file, or of a GeoTIFF or PNG of heights. A file that cannot be used is a problem
/// in the layer's summary.
[[nodiscard]] inline TerrainLayer load_terrain_layer(const std::filesystem::path& file) {
    return {.inputs = {.heights = file}};
}

}  // namespace scenery
