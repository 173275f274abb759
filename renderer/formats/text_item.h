#pragma once

#include "renderer/formats/key_reader.h"

namespace scenery {

// As in surface_item.h.
void read_content(KeyReader& read, const ItemContext& item, TextItem& text);
void write_style(const TextItem& text, JsonWriter& out, const WriteContext& context);
void write_extent(const TextItem& text, JsonWriter& out);
void write_details(const TextItem& text, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
