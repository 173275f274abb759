#pragma once

#include <span>

#include "renderer/formats/key_reader.h"

namespace scenery {

void read_content(KeyReader& read, const ItemContext& item, SurfaceItem& surface);
/// All but its outline. `finish` is required unless it has one already.
void read_paint(KeyReader& read, const ItemContext& item, SurfaceItem& surface);

// Its keys before `position`, those after it, and those after the rest of its placement.
void write_style(const SurfaceItem& surface, JsonWriter& out, const WriteContext& context);
void write_extent(const SurfaceItem& surface, JsonWriter& out);
void write_details(const SurfaceItem& surface, JsonWriter& out, const WriteContext& context);

}  // namespace scenery
