#pragma once

#include <functional>

#include "renderer/formats/scene_context.h"

// The keys that every layer has, and the way to those of its type.

namespace scenery {

/// Leaves the `surfaces` of a layer of surfaces to `read_surfaces`. A mistake in a key that every layer has
/// is reported to the context, and any other is thrown.
void read_layer(JsonObject& object, ReadContext& context, const std::function<void()>& read_surfaces,
                Layer& layer);

/// All its keys but for its `surfaces`. See `write_own_keys` for `raising`.
void write_layer_keys(const Layer& layer, bool raising, JsonWriter& out, const WriteContext& context);

/// An object of all its keys.
void write_whole_layer(const Layer& layer, const ItemTree& items, bool raising, JsonWriter& out,
                       const WriteContext& context);

}  // namespace scenery
