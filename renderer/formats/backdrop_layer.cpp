#include "renderer/formats/backdrop_layer.h"

#include <utility>

namespace scenery {
namespace {

glm::dvec2 read_backdrop_scale(const JsonNode& node) {
    const glm::dvec2 scale = node.is(JsonType::array) ? node.point() : glm::dvec2(node.number());
    if (std::string problem = backdrop_scale_problem(scale); !problem.empty()) node.fail(std::move(problem));
    return scale;
}

}  // namespace

BackdropLayer read_backdrop_layer(JsonObject& object, ReadContext& context) {
    BackdropLayer layer{.image = context.image(object["image"])};
    if (const auto region = object.find("region")) layer.region = read_image_region(*region);
    if (const auto position = object.find("position")) layer.position = position->point();
    if (const auto scale = object.find("scale")) layer.scale = read_backdrop_scale(*scale);
    if (const auto repeat = object.find("repeat"))
        layer.repeat = static_cast<Repeat>(repeat->choice(repeat_names));
    if (const auto scroll = object.find("scroll")) layer.scroll = scroll->point();
    if (const auto tint = object.find("tint")) layer.tint = tint->color();
    if (const auto filter = object.find("filter")) layer.filter = read_filter(*filter);
    return layer;
}

void write_layer(const BackdropLayer& layer, JsonWriter& out, const WriteContext& context) {
    const BackdropLayer usual;
    out.key("image").string(context.reference(*layer.image));
    if (layer.region) write_image_region(*layer.region, out.key("region"));
    if (layer.position != usual.position) out.key("position").point(layer.position);
    if (layer.scale != usual.scale) write_scale(layer.scale, out.key("scale"));
    if (layer.repeat != usual.repeat)
        out.key("repeat").string(repeat_names[static_cast<std::size_t>(layer.repeat)]);
    if (layer.scroll != usual.scroll) out.key("scroll").point(layer.scroll);
    if (layer.tint != usual.tint) out.key("tint").string(to_hex(layer.tint));
    if (layer.filter != usual.filter)
        out.key("filter").string(filter_names[static_cast<std::size_t>(layer.filter)]);
}

}  // namespace scenery
