#include "app/export/tiled/tiled_writing.h"

#include <glm/common.hpp>

#include "app/export/pictures.h"
#include "app/export/tiled/objects.h"

namespace scenery {

void TiledWriting::set_motion(TiledElement& layer, glm::dvec2 offset, glm::dvec2 parallax,
                              glm::dvec2 anchor) const {
    offset = tidied(offset + (1.0 - parallax) * parallax_origin - anchor);
    if (offset != glm::dvec2(0)) layer.set("offsetx", offset.x).set("offsety", offset.y);
    if (parallax != glm::dvec2(1)) layer.set("parallaxx", parallax.x).set("parallaxy", parallax.y);
}

void TiledWriting::rasterize(RasterOrder order, TiledElement& layer) const {
    order.take = [this, &place = layer.add(""), label = order.name](const RasterChunk& chunk) {
        add_tile_object(place, tilesets.add_picture(label, chunk.picture),
                        Transform::of(chunk.area.min, 0, chunk.area.size()), to_objects);
    };
    job.rasterizer.order(std::move(order));
}

void set_layer_settings(TiledElement& element, const Layer& layer) {
    const LayerSettings& settings = layer.settings;
    element.set("name", settings.name).set("visible", settings.visible);
    if (settings.locked) element.set("locked", true);
    element.add_properties(properties_of(layer));
}

void add_raster_layer(const TiledWriting& out, const Layer& layer, RasterOrder order, TiledElement& parent) {
    TiledElement& element = add_object_layer(parent, "").set("opacity", layer.settings.opacity);
    set_layer_settings(element, layer);
    out.set_motion(element, {0, 0}, layer.settings.parallax);
    out.rasterize(std::move(order), element);
}

void add_backdrop_layer(const TiledWriting& out, const Layer& layer, const std::optional<Rect>& extent,
                        TiledElement& parent) {
    BackdropLayer backdrop = std::get<BackdropLayer>(layer.content);
    const std::string& name = layer.settings.name;
    if (backdrop.scroll != glm::dvec2(0)) out.job.losses.note("scrolling", name);
    const Rect copy = *content_bounds(backdrop);
    const glm::bvec2 repeats = backdrop.repeats();
    if (!fits_an_image(copy.size())) {
        RasterOrder order = RasterOrder::of(out.job.document, layer);
        for (int axis = 0; axis < 2; ++axis) {
            if (!repeats[axis] || !extent) continue;
            order.areas.front().min[axis] = extent->min[axis];
            order.areas.front().max[axis] = extent->max[axis];
            out.job.losses.note("the repeats of a vast backdrop past the scene's bounds", name);
        }
        add_raster_layer(out, layer, std::move(order), parent);
        return;
    }

    // An image layer has no scale, no flip and no region, so its picture is drawn with them.
    const glm::ivec2 size = whole_pixels(copy.size());
    for (int axis = 0; axis < 2; ++axis) {
        if (repeats[axis] && std::abs(size[axis] - copy.size()[axis]) > 1e-6)
            out.job.losses.note("the fraction of a unit in a backdrop's period", name);
    }
    const glm::dvec2 flips = glm::sign(backdrop.scale);
    backdrop.scale = flips * glm::dvec2(size) / glm::dvec2(backdrop.shown_region().size());
    backdrop.position = glm::dvec2(size) * (1.0 - flips) / 2.0;

    TiledElement& element =
        add_tiled_layer(parent, "imagelayer", name).set("opacity", layer.settings.opacity);
    out.set_motion(element, copy.min, layer.settings.parallax);
    if (repeats.x) element.set("repeatx", true);
    if (repeats.y) element.set("repeaty", true);
    set_layer_settings(element, layer);
    out.tilesets.add_image(element, name, out.job.rasterizer.draw(backdrop, size));
}

}  // namespace scenery
