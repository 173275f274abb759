#pragma once

#include "renderer/formats/key_reader.h"
#include "renderer/scene/animation.h"
#include "renderer/scene/blend.h"

namespace scenery {

/// The value of `animate`, of a layer or an item.
[[nodiscard]] Animation read_animation(const JsonNode& node, KeyOwner owner, ReadContext& context);

/// The keys `color`, `blend` and `animate`, but for those that have their defaults.
void write_color_and_keys(Color color, Blend blend, const Animation& animation, JsonWriter& out);

}  // namespace scenery
