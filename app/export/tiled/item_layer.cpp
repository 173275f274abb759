#include <map>

#include "app/export/part_trees.h"
#include "app/export/pictures.h"
#include "app/export/tiled/objects.h"
#include "app/export/tiled/tiled_writing.h"
#include "materials/color.h"
#include "renderer/formats/properties.h"
#include "renderer/scene/body_shapes.h"

namespace scenery {
namespace {

/// What an item's groups pass on to it.
struct Lineage {
    Transform frame;
    double opacity = 1;
    bool visible = true;
    BodyKind body = BodyKind::none;
    Color color = white;

    [[nodiscard]] Lineage passed_to(const Item& item) const {
        return {frame * item.placement.transform(), opacity * item.opacity, visible && item.visible,
                item.notes->body.value_or(body), multiplied(color, item.color)};
    }
};

/// An image that can be an object, or else a run of parts that has to be rasterised.
struct Stretch {
    std::vector<PartRef> parts;
    const Item* image = nullptr;
    Lineage own;  ///< The image's.
};

Transform place_of(const ImageItem& image, const Transform& frame) {
    return frame * Transform::of({0, 0}, 0, image.extent());
}

/// Back to front. A group that has such an image in it is shared out among the runs round that.
std::vector<Stretch> stretches_of(const Parts& parts, const Lineage& parent) {
    std::vector<Stretch> stretches;
    const auto add_to_run = [&](PartRef part) {
        if (!parent.visible || !part->item.visible) return;
        if (stretches.empty() || stretches.back().image) stretches.emplace_back();
        stretches.back().parts.push_back(std::move(part));
    };
    for (const PartRef& part : parts.list) {
        const Lineage own = parent.passed_to(part->item);
        if (own.frame.is_degenerate()) continue;
        const ImageItem* image = part->item.image();
        if (image && image->erased->empty() && is_unslanted(own.frame)) {
            stretches.push_back({.image = &part->item, .own = own});
            continue;
        }
        std::vector<Stretch> inside;
        if (part->inside && !is_drawn_as_one(*part, own.opacity)) inside = stretches_of(*part->inside, own);
        if (std::ranges::none_of(inside, &Stretch::image)) {
            add_to_run(part);
            continue;
        }
        for (Stretch& stretch : inside) {
            stretch.image ? stretches.push_back(std::move(stretch))
                          : add_to_run(group_part(part->item, std::move(stretch.parts)));
        }
    }
    return stretches;
}

Metadata metadata_of(const Item& item) {
    Metadata metadata{.name = item.title(), .properties = to_properties(item.notes->properties)};
    if (!item.notes->name.empty()) metadata.properties.emplace("id", item.id);
    return metadata;
}

class ItemLayerWriter {
public:
    ItemLayerWriter(const TiledWriting& out, TiledElement& element) : out_(out), element_(element) {}

    /// An object has no opacity in most versions of Tiled, and no tint or filter in any.
    void add_image(const Item& item, const Lineage& own, double opacity) {
        const ImageItem& image = *item.image();
        const IntRect source = image.source();
        const Color tint = faded(multiplied(image.tint, own.color), opacity);
        const Transform place = place_of(image, own.frame);
        glm::ivec2 size = source.size();
        if (image.filter == Filter::nearest && fits_an_image(place.axis_lengths() * 4.0))
            size *= whole_pixels(place.axis_lengths() / glm::dvec2(size));
        std::uint32_t& gid =
            gids_[{image.image.get(),
                   to_hex(tint),
                   {source.min.x, source.min.y, source.max.x, source.max.y, size.x, size.y}}];
        if (gid == 0) {
            out_.job.rasterizer.report_progress();
            gid = out_.tilesets.add_picture(
                image.image->path.stem().string(),
                resized(tinted(padded_crop(decoder_.pixels_of(image.image), source), tint), size,
                        image.filter));
        }
        describe(add_tile_object(element_, gid, place, out_.to_objects).set("visible", own.visible),
                 metadata_of(item));
    }

    /// So that a game finds what the author has said of an item that is neither an object nor a body.
    void add_markers(const Parts& parts, const Lineage& parent) {
        for (const PartRef& part : parts.list) {
            const Item& item = part->item;
            const Lineage own = parent.passed_to(item);
            if (own.frame.is_degenerate()) continue;
            if (part->inside) add_markers(*part->inside, own);
            if (item.image() || item.notes->properties.empty() || own.body != BodyKind::none) continue;
            const std::optional<Rect> box = part->bounds();
            const MapShape shape{box ? BodyShape::box : BodyShape::point,
                                 {box.value_or(Rect{}).min},
                                 box.value_or(Rect{}).size()};
            describe(add_shape_object(element_, body_of_shape(shape, own.frame), out_.to_objects)
                         .set("visible", false),
                     metadata_of(item));
        }
    }

private:
    const TiledWriting& out_;
    TiledElement& element_;
    ImageDecoder decoder_;
    std::map<std::tuple<const ImageAsset*, std::string, std::array<int, 6>>, std::uint32_t> gids_;
};

}  // namespace

void add_item_layer(const TiledWriting& out, const Layer& layer, TiledElement& parent) {
    const LayerSettings& settings = layer.settings;
    const PartsRef parts = parts_of(out.job.document.items, layer.id);
    const Lineage root{.opacity = settings.opacity, .body = settings.body};
    std::vector<Stretch> stretches = stretches_of(*parts, root);
    // The layer fades each of its items, which then show through each other: a chunk has to be drawn so.
    const bool keeps_opacity = std::ranges::all_of(stretches, &Stretch::image) && settings.opacity > 0;
    const double kept = keeps_opacity ? settings.opacity : 1;

    TiledElement& element = add_object_layer(parent, "").set("opacity", kept);
    set_layer_settings(element, layer);
    out.set_motion(element, {0, 0}, settings.parallax);
    ItemLayerWriter writer(out, element);
    for (Stretch& stretch : stretches) {
        if (stretch.image) {
            writer.add_image(*stretch.image, stretch.own, stretch.own.opacity / kept);
            continue;
        }
        RasterOrder order = RasterOrder::of(settings.name, std::move(stretch.parts));
        order.opacity = settings.opacity;
        out.rasterize(std::move(order), element);
        out.job.losses.note("the outlines and finishes of items, which are pictures there", settings.name);
    }
    writer.add_markers(*parts, root);
}

}  // namespace scenery
