#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "renderer/formats/json_writer.h"
#include "renderer/formats/scene_context.h"
#include "renderer/scene/terrain_layer.h"

namespace scenery {

/// Reads the keys that are particular to this type of layer.
[[nodiscard]] TerrainLayer read_terrain_layer(JsonObject& object, ReadContext& context);
void write_layer(const TerrainLayer& layer, JsonWriter& out, const WriteContext& context);

/// `file` as a layer, if its name or its first bytes say that it is this kind of file. Throws `Error` if it
/// is, and cannot be opened.
[[nodiscard]] std::optional<TerrainLayer> open_as_terrain(const std::filesystem::path& file,
                                                          ReadContext& context);

/// A layer of a `.terrain` file, or of a raster of heights. A file that cannot be used is a problem
/// in the layer's summary.
[[nodiscard]] TerrainLayer load_terrain_layer(const std::filesystem::path& file,
                                              const FileSource& files = {});

/// Opens a baked file, or reads the headers of the rasters; a bake waits until the layer is drawn or queried.
/// A failure is not thrown, but kept in the source. A game's reader gives only baked files, which are then
/// held in memory.
[[nodiscard]] std::shared_ptr<TerrainSource> open_terrain_source(const TerrainInputs& inputs,
                                                                 const FileSource& files = {});

}  // namespace scenery
