#pragma once

#include "renderer/formats/key_reader.h"

namespace scenery {

// As in surface_item.h.
void read_content(KeyReader& read, const ItemContext& item, ImageItem& image);
void write_style(const ImageItem& image, JsonWriter& out, const WriteContext& context);
void write_extent(const ImageItem& image, JsonWriter& out);
void write_details(const ImageItem& image, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
