#include <fmt/core.h>

#include <cmath>

#include "app/export/godot/godot_writing.h"
#include "app/export/godot/hairlines.h"
#include "app/export/part_trees.h"
#include "renderer/formats/files.h"
#include "renderer/formats/properties.h"

namespace scenery {
namespace {

/// Instances are written out, so a small scene can come to more than Godot would open.
constexpr std::size_t most_item_nodes = 2'000'000;

class ItemNodeWriter {
public:
    explicit ItemNodeWriter(GodotWriting& out) : out_(out) {}

    /// `frame` leads to the world. `opacity` is that of all round the parts.
    void add_parts(const Parts& parts, const Transform& frame, double opacity, GodotNode& parent) {
        for (const PartRef& part : parts.list) {
            const Transform own = frame * part->item.placement.transform();
            if (!own.is_degenerate())
                add_part(*part, own, opacity * part->item.opacity, parent.add("Node2D", ""));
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
        const char* cause = why_rasterized({&part, octave}, opacity);
        if (cause) {
            out_.job.losses.note(fmt::format("the shapes of {}: they are sprites there", cause),
                                 item.title());
            rasterize({&part, octave}, node);
        } else if (image) {
            const IntRect source = image->source();
            const double units_a_pixel = most_stretch(frame) * image->extent().x / source.size().x;
            out_.textures.make_sprite(node, out_.textures.of(image->image, image->filter, units_a_pixel),
                                      {source.min, source.max},
                                      item.placement.transform() * Transform::of({0, 0}, 0, image->extent()));
        } else if (item.paint()) {
            const auto [made, is_new] = surfaces_.try_emplace({&part, octave});
            if (is_new) made->second = surface_node(out_, item, stretch);
            node = made->second;
        } else {
            add_parts(*part.inside, frame, opacity, node);
        }
        if (cause || !image) set_transform(node, item.placement.transform());
        set_appearance(node, item.visible, item.opacity,
                       multiplied(image && !cause ? image->tint : white, item.color));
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
    const char* why_rasterized(Use use, double opacity) {
        const Part& part = *use.first;
        const Item& item = part.item;
        if (is_drawn_as_one(part, opacity)) return "groups that clip or fade as one";
        if (item.image() && !item.image()->erased->empty()) return "images that are partly erased";
        return item.paint() && is_hairline_sprite(use)
                   ? "paint that the scene's camera shows under a pixel thin"
                   : nullptr;
    }

    bool is_hairline_sprite(Use use) {
        // Each is drawn by itself, and filters well only so far out.
        constexpr std::size_t most_hairlines = 2000;
        constexpr double most_texels_a_pixel = 8;
        const SceneSettings& settings = out_.job.document.settings;
        if (!settings.antialias || !settings.camera ||
            settings.camera->zoom * most_texels_a_pixel < out_.job.rasterizer.scale())
            return false;
        const auto [is_thin, is_new] = hairlines_.try_emplace(use);
        if (!is_new || out_.hairlines == most_hairlines) return is_thin->second;
        is_thin->second =
            is_hairline(*use.first->item.paint(), std::exp2(use.second) * settings.camera->zoom);
        out_.hairlines += is_thin->second ? 1 : 0;
        return is_thin->second;
    }

    /// In its own frame and unfaded, as the node has those settings.
    void rasterize(Use use, GodotNode& node) {
        std::shared_ptr<std::vector<GodotNode*>>& parents = rasterized_[use];
        if (!parents) {
            parents = std::make_shared<std::vector<GodotNode*>>();
            Part alone = *use.first;
            alone.item.set_pose({});
            alone.item.visible = true;
            RasterOrder order = RasterOrder::of(alone.item.title(), {std::make_shared<const Part>(alone)});
            order.stretch = std::exp2(use.second);
            out_.textures.rasterize(std::move(order), parents);
        }
        parents->push_back(&node);
    }

    GodotWriting& out_;
    std::map<Use, bool> hairlines_;
    std::map<Use, GodotNode> surfaces_;
    std::map<Use, std::shared_ptr<std::vector<GodotNode*>>> rasterized_;
};

}  // namespace

void add_item_nodes(GodotWriting& out, const Layer& layer) {
    const Document& document = out.job.document;
    if (const std::size_t count = document.items.size() + document.items.part_count();
        count > most_item_nodes) {
        throw Error(display_name(document.source.file), "",
                    fmt::format("its items come to {} nodes, which is past the limit of {} for a Godot scene",
                                count, most_item_nodes));
    }
    ItemNodeWriter(out).add_parts(*parts_of(document.items, layer.id), {}, layer.settings.opacity,
                                  out.start_layer(layer).node);
}

}  // namespace scenery
