#include <fmt/core.h>

#include <cmath>

#include "app/export/godot/godot_writing.h"
#include "app/export/part_trees.h"
#include "renderer/formats/files.h"
#include "renderer/formats/properties.h"

namespace scenery {
namespace {

/// Instances are written out, so a small scene can come to more than Godot would open.
constexpr std::size_t most_item_nodes = 2'000'000;

/// In pixels of the export's scale.
constexpr double curve_tolerance = 0.2;

class ItemNodeWriter {
public:
    explicit ItemNodeWriter(GodotWriting& out) : out_(out) {}

    /// `frame` leads to the world. `opacity` is that of all round the parts.
    void add_parts(const Parts& parts, const Transform& frame, double opacity, GodotNode& parent) {
        for (const PartRef& part : parts.list) {
            const Transform own = frame * part->item.placement.transform();
            if (!own.is_degenerate()) add_part(*part, own, opacity * part->item.opacity, parent.add("Node2D", ""));
        }
    }

private:
    /// Instances share their parts, and what is made of one serves wherever it is about as large.
    using Use = std::pair<const Part*, int>;

    void add_part(const Part& part, const Transform& frame, double opacity, GodotNode& node) {
        const Item& item = part.item;
        const int octave = static_cast<int>(std::ceil(std::log2(most_stretch(frame)) - 0.01));
        const double stretch = std::exp2(octave);
        const ImageItem* image = item.image();
        const char* cause = why_rasterized(part, stretch, opacity);
        if (cause) {
            out_.job.losses.note(fmt::format("the shapes of {}, which are sprites there", cause), item.title());
            rasterize({&part, octave}, node);
        } else if (image) {
            const IntRect source = image->source();
            const double units_a_pixel = most_stretch(frame) * image->extent().x / source.size().x;
            out_.textures.make_sprite(node, out_.textures.of(image->image, image->filter, units_a_pixel),
                                      {source.min, source.max},
                                      item.placement.transform() * Transform::of({0, 0}, 0, image->extent()));
        } else if (item.paint()) {
            const auto [made, is_new] = surfaces_.try_emplace({&part, octave});
            if (is_new)
                made->second = surface_node(out_, item, curve_tolerance / (stretch * out_.job.rasterizer.scale()));
            node = made->second;
        } else {
            add_parts(*part.inside, frame, opacity, node);
        }
        if (cause || !image) set_transform(node, item.placement.transform());
        set_appearance(node, item.visible, item.opacity, image && !cause ? image->tint : Color{255, 255, 255, 255});
        describe_item(item, node);
    }

    void describe_item(const Item& item, GodotNode& node) {
        node.name = item.title();
        node.metadata = to_properties(item.notes->properties);
        if (!item.notes->name.empty()) node.metadata.emplace("scenery_id", item.id);
        if (const TextItem* text = item.text()) {
            node.metadata.emplace("scenery_text", text->lettering->text);
            out_.job.losses.note("the fonts of texts, whose letters are polygons there");
        }
        if (const InstanceItem* instance = item.instance()) {
            node.metadata.emplace("scenery_prefab", instance->prefab);
            out_.job.losses.note("the links of instances to their prefabs: each is a copy there");
        }
    }

    /// Null if it can be nodes.
    const char* why_rasterized(const Part& part, double stretch, double opacity) {
        const Item& item = part.item;
        if (is_drawn_as_one(part, opacity)) return "groups that clip or fade as one";
        if (item.image() && !item.image()->erased->empty()) return "images that are partly erased";
        if (!item.paint() || !part.bounds() || !is_varied(*item.paint())) return nullptr;
        // A vast picture would be heavy or blurred, where a plain pattern is neither.
        constexpr double most_pixels = 1 << 25;
        const Rasterizer& rasterizer = out_.job.rasterizer;
        if (rasterizer.is_scale_given() ||
            part.bounds()->area() * std::pow(stretch * rasterizer.scale(), 2) <= most_pixels)
            return "surfaces with \"vary\"";
        out_.job.losses.note("\"vary\" on vast surfaces, unless --scale is given", item.title());
        return nullptr;
    }

    [[nodiscard]] bool is_varied(const SurfaceItem& surface) const {
        const auto varies = [&](const std::string& name, bool follows) {
            const std::optional<Finish> finish = find_finish(out_.job.document, name);
            return finish && !finish->is_flat() && (!follows || finish->artist());
        };
        return surface.shaping->vary &&
               (varies(surface.finish, false) ||
                std::ranges::any_of(surface.shaping->trims,
                                    [&](const TrimBand& trim) { return varies(trim.finish, trim.follow); }));
    }

    /// In its own frame and unfaded, as the node has those settings.
    void rasterize(Use use, GodotNode& node) {
        std::shared_ptr<std::vector<GodotNode*>>& parents = rasterized_[use];
        if (!parents) {
            parents = std::make_shared<std::vector<GodotNode*>>();
            Part alone = *use.first;
            if (SurfaceItem* surface = alone.item.paint()) shift_pattern(*surface, alone.item.placement.position);
            alone.item.placement = {};
            alone.item.opacity = 1;
            alone.item.visible = true;
            RasterOrder order = RasterOrder::of(alone.item.title(), {std::make_shared<const Part>(alone)});
            order.stretch = std::exp2(use.second);
            out_.textures.rasterize(std::move(order), parents);
        }
        parents->push_back(&node);
    }

    GodotWriting& out_;
    std::map<Use, GodotNode> surfaces_;
    std::map<Use, std::shared_ptr<std::vector<GodotNode*>>> rasterized_;
};

}  // namespace

void add_item_nodes(GodotWriting& out, const Layer& layer) {
    const Document& document = out.job.document;
    if (const std::size_t count = document.items.size() + document.items.part_count(); count > most_item_nodes) {
        throw Error(display_name(document.source.file), "",
                    fmt::format("its items come to {} nodes, which is past the limit of {} for a Godot scene", count,
                                most_item_nodes));
    }
    ItemNodeWriter(out).add_parts(*parts_of(document.items, layer.id), {}, layer.settings.opacity,
                                  out.start_layer(layer.settings).node);
}

}  // namespace scenery
