#include "renderer/formats/image_item.h"

#include "materials/color.h"
#include "renderer/formats/shaping.h"
#include "renderer/geometry/path_data.h"

namespace scenery {

void read_content(KeyReader& read, const ItemContext& item, ImageItem& image) {
    read.required("image", image.image, [&](const JsonNode& node) { return item.file.image(node); });
    read.clearable("region", image.region, read_image_region);
    read.clearable("size", image.size, &JsonNode::extent);
    if (read.is_given("tint")) image.tint = white;
    read.optional("tint", image.tint, &JsonNode::color);
    read.clearable("filter", image.filter, read_filter);
    read.clearable("erased", image.erased,
                   [&](const JsonNode& node) { return Shared(read_path(node, item.id)); });
}

void write_style(const ImageItem& image, JsonWriter& out, const WriteContext& context) {
    out.key("image").string(context.reference(*image.image));
    if (image.region) write_image_region(*image.region, out.key("region"));
}

void write_extent(const ImageItem& image, JsonWriter& out) {
    if (image.size) out.key("size").point(*image.size);
}

void write_details(const ImageItem& image, JsonWriter& out, const WriteContext& /*context*/) {
    if (image.tint != white) out.key("tint").string(to_hex(image.tint));
    write_choice("filter", image.filter, filter_names, out);
    if (!image.erased->empty()) out.key("erased").string(to_path_data(*image.erased));
}

}  // namespace scenery
