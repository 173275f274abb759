#pragma once

#include "renderer/formats/key_reader.h"

namespace scenery {

// As in surface_item.h.
void read_content(KeyReader& read, const ItemContext& item, InstanceItem& instance);
void write_style(const InstanceItem& instance, JsonWriter& out, const WriteContext& context);
void write_extent(const InstanceItem& instance, JsonWriter& out);
void write_details(const InstanceItem& instance, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
