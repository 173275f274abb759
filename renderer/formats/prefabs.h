#pragma once

#include "renderer/formats/items.h"

// A scene's `prefabs`.

namespace scenery {

/// Before the layers, whose instances need them.
void read_prefabs(const JsonNode& node, ReadContext& context, ItemReader& items, Document& document);

/// With its key, unless there are none. See `write_own_keys` for `raising`.
void write_prefabs(const Document& document, bool raising, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
