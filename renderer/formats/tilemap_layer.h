#pragma once

#include <filesystem>
#include <optional>

#include "renderer/formats/json_writer.h"
#include "renderer/formats/scene_context.h"
#include "renderer/scene/tilemap_layer.h"

namespace scenery {

/// Reads the keys that are particular to this type of layer.
[[nodiscard]] inline TilemapLayer read_tilemap_layer(JsonObject& object, ReadContext& /*context*/) {
    object.node().fail("tilemap layers cannot be read yet");
}
inline void write_layer(const TilemapLayer& /*layer*/, JsonWriter& /*out*/, const WriteContext& /*context*/) {
}

/// `file` as a layer, if its name or its first bytes say that it is this kind of file.
[[nodiscard]] inline std::optional<TilemapLayer> open_as_tilemap(const std::filesystem::path& /*file*/,
                                                                 ReadContext& /*context*/) {
    return std::nullopt;
}

/// `layer` with its files read afresh from `source`; also the way to reload. An inline layer keeps its cells,
/// and a new one gets one empty inner layer. Never throws: a failure is among the summary's problems.
[[nodiscard]] TilemapLayer with_source(TilemapLayer layer, TilemapSource source);

}  // namespace scenery
