#pragma once

#include "renderer/formats/key_reader.h"

namespace scenery {

// As in surface_item.h.
void read_content(KeyReader& read, const ItemContext& item, GroupItem& group);
void write_style(const GroupItem& group, JsonWriter& out, const WriteContext& context);
void write_extent(const GroupItem& group, JsonWriter& out);
void write_details(const GroupItem& group, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
