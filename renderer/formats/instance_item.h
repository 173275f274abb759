#pragma once

#include "renderer/formats/key_reader.h"

namespace scenery {

// As in surface_item.h.
void read_content(KeyReader& read, const ItemContext& item, InstanceItem& instance);
void write_style(const InstanceItem& instance, JsonWriter& out, const WriteContext& context);
void write_extent(const InstanceItem& instance, JsonWriter& out);
void write_details(const InstanceItem& instance, JsonWriter& out, const WriteContext& context);

/// Which keys there are depends on the item, so they are checked once they meet it: see expansion.h.
[[nodiscard]] Overrides read_overrides(const JsonNode& node, ReadContext& context);
void write_overrides(const Overrides& overrides, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
