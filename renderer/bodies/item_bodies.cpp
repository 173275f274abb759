#include "renderer/bodies/item_bodies.h"

#include <fmt/core.h>

#include <unordered_map>

#include "renderer/bodies/item_shapes.h"
#include "renderer/formats/properties.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/tiles/limits.h"

namespace scenery {
namespace {

class ItemBodyGatherer {
public:
    /// What an item takes from the groups and the layer round it.
    struct Context {
        Transform frame;
        BodyKind kind = BodyKind::none;
        const Properties* properties = nullptr;
        std::string_view name;
        ItemId item;            ///< On a layer.
        std::string instances;  ///< In a prefab: the id of each instance on the way, and a slash.
    };

    ItemBodyGatherer(const Document& document, std::size_t most, const std::optional<Rect>& area,
                     double tolerance)
        : tree_(document.items), most_(most), area_(area), shapes_(document, tolerance) {}

    void add_children(Parent parent, Context context) {
        for (const ItemId child : tree_.children(parent)) {
            context.item = child;
            const Item& item = tree_[child];
            add(item, item.parts(), false, context);
        }
    }

    std::vector<Body> bodies;

private:
    /// Whether any of them, at any depth, has a `body` of its own.
    [[nodiscard]] bool has_own_bodies(const Parts& parts) {
        if (const auto known = has_own_.find(&parts); known != has_own_.end()) return known->second;
        const bool found = std::ranges::any_of(parts.list, [&](const PartRef& part) {
            return part->item.notes->body || (part->inside && has_own_bodies(*part->inside));
        });
        return has_own_[&parts] = found;
    }

    /// `inside` is what an instance, or a group in a prefab, holds.
    void add(const Item& item, const Parts* inside, bool is_part, const Context& parent) {
        const BodyKind kind =
            item.notes->body.value_or(item.visible && item.opacity > 0 ? parent.kind : BodyKind::none);
        const bool may_hold_more = inside ? has_own_bodies(*inside) : item.is_group();
        if ((kind == BodyKind::none && !may_hold_more) || (inside && inside->is_marker)) return;
        const Transform frame = parent.frame * item.pose_at(0).placement.transform();
        if (frame.is_degenerate()) return;
        // Bounds leave out what is hidden, which has a body only if it says so.
        if (area_ && !may_hold_more) {
            const std::optional<Rect> bounds = inside ? inside->bounds : own_bounds(item);
            if (bounds && !frame(*bounds).overlaps(*area_)) return;
        }

        Context own{frame,
                    kind,
                    parent.properties,
                    item.notes->name.empty() ? parent.name : std::string_view(item.notes->name),
                    parent.item,
                    parent.instances};
        Properties properties = to_properties(item.notes->properties);
        if (!properties.empty()) {
            properties.insert(parent.properties->begin(), parent.properties->end());
            own.properties = &properties;
        }
        if (!inside && !item.is_group()) return add_leaf(item, is_part, own);

        const bool clips = item.group() && item.group()->clips();
        if (clips) clips_.push_back({item.group(), frame});
        if (inside) {
            if (is_part && item.instance()) own.instances += item.id + '/';
            for (const PartRef& part : inside->list) add(part->item, part->inside.get(), true, own);
        } else {
            add_children(own.item, own);
        }
        if (clips) clips_.pop_back();
    }

    void add_leaf(const Item& item, bool is_part, const Context& context) {
        for (Body& body : shapes_.of(item, context.frame, clips_)) {
            if (bodies.size() == most_)
                throw Error("", "", fmt::format("the colliders are past the limit of {} bodies", max_bodies));
            body.name = context.name;
            body.properties = *context.properties;
            body.kind = context.kind;
            body.id = tree_[context.item].id;
            body.item = context.item;
            if (is_part) body.part = context.instances + item.id;
            bodies.push_back(std::move(body));
        }
    }

    const ItemTree& tree_;
    std::size_t most_;
    std::optional<Rect> area_;
    ItemShapes shapes_;
    std::vector<PlacedClip> clips_;
    std::unordered_map<const Parts*, bool> has_own_;
};

}  // namespace

std::vector<Body> item_bodies(const Document& document, const Layer& layer, std::size_t most,
                              const std::optional<Rect>& area, double tolerance) {
    const Properties properties = to_properties(layer.settings.properties);
    ItemBodyGatherer gatherer(document, most, area, tolerance);
    gatherer.add_children(layer.id, {.kind = layer.settings.body, .properties = &properties});
    return std::move(gatherer.bodies);
}

}  // namespace scenery
