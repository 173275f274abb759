#pragma once

#include "renderer/formats/scene_context.h"
#include "renderer/scene/backdrop_layer.h"

namespace scenery {

/// In the order of `Repeat`.
inline constexpr std::array<std::string_view, 4> repeat_names{"none", "x", "y", "xy"};

[[nodiscard]] BackdropLayer read_backdrop_layer(JsonObject& object, ReadContext& context);
void write_layer(const BackdropLayer& layer, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
