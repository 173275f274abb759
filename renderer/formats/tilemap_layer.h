#pragma once

#include <filesystem>
#include <optional>

#include "renderer/formats/json_writer.h"
#include "renderer/formats/scene_context.h"
#include "renderer/scene/tilemap_layer.h"

namespace scenery {

/// Reads the keys that are particular to this type of layer.
[[nodiscard]] TilemapLayer read_tilemap_layer(JsonObject& object, ReadContext& context);
void write_layer(const TilemapLayer& layer, JsonWriter& out, const WriteContext& context);

/// `file` as a layer, if its name or its content says that it is a Tiled map or world, or an LDtk project.
/// Throws `Error` if that file itself cannot be read.
[[nodiscard]] std::optional<TilemapLayer> open_as_tilemap(const std::filesystem::path& file,
                                                          ReadContext& context);

/// `layer` with its files read afresh from `source`; also the way to reload. An inline layer keeps its cells,
/// and a new one gets one empty inner layer. Never throws: a failure is among the summary's problems.
[[nodiscard]] TilemapLayer with_source(TilemapLayer layer, TilemapSource source,
                                       const FileSource& files = {});
[[nodiscard]] TilemapLayer with_source(TilemapLayer layer, TilemapSource source, AssetCache& cache);

}  // namespace scenery
