#include "app/ui/inspectors/common_values.h"

#include "app/editor/commands/selecting.h"
#include "app/editor/overlay.h"

#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

/// What its items take if they give none of their own.
BodyKind body_inside(const Document& document, Parent parent) {
    const ItemTree& tree = document.items;
    if (const auto group =
            find_in_lineage(tree, parent, [&](ItemId each) { return tree[each].notes->body.has_value(); }))
        return *tree[*group].notes->body;
    return document.layers[tree.layer_of(parent)].settings.body;
}

struct ValueMerger {
    const Document& document;
    CommonValues common;

    template <typename Value>
    void merge(std::optional<Value>& shared, const Value& value) const {
        if (common.count == 0) shared = value;
        if (shared != value) shared.reset();
    }

    void merge(CommonValues::Pair& shared, glm::dvec2 value) const {
        merge(shared[0], value.x);
        merge(shared[1], value.y);
    }

    void merge_properties(const PropertyList& own) {
        if (common.count == 0) common.properties = own;
        const auto namesake = [&](const UnknownKey& shared) {
            return std::ranges::find(own, shared.key, &UnknownKey::key);
        };
        std::erase_if(common.properties,
                      [&](const UnknownKey& shared) { return namesake(shared) == own.end(); });
        for (UnknownKey& shared : common.properties) {
            if (namesake(shared)->json != shared.json) shared.json.clear();
        }
    }

    void operator()(const SurfaceItem& surface) {
        const Finish finish = resolve_finish(surface.finish, document.settings.finishes).value_or(Finish{});
        merge(common.finish, finish.name);
        merge(common.tint, surface.tint.value_or(finish.default_tint));
        common.has_own_tint = common.has_own_tint || surface.tint;
        merge(common.kind, surface.kind.value_or(finish.default_kind));
        merge(common.is_flat, !surface.finish.empty() && finish.is_flat());
        merge(common.size, surface.rect().size());
        merge(common.motif, surface.motif_origin_offset);
        merge_shaping(*surface.shaping);
    }

    void merge_shaping(const Shaping& shaping) {
        merge(common.is_path, shaping.path.has_value());
        merge(common.shape, shaping.shape);
        merge(common.radius, shaping.radius);
        merge(common.fill_rule, shaping.fill_rule);
        merge(common.pattern_scale, shaping.pattern_scale);
        merge(common.pattern_rotation, shaping.pattern_rotation);
        merge(common.vary, shaping.vary);
        merge(common.has_gradient, shaping.gradient.has_value());
        merge(common.trims, shaping.trims);
        if (!shaping.gradient) return;
        merge(common.gradient_type, shaping.gradient->type);
        merge(common.stops, shaping.gradient->stops);
        merge(common.gradient, *shaping.gradient);
    }

    void operator()(const GroupItem& group) {
        merge(common.isolate, group.isolate);
        common.has_clip = common.has_clip || group.clips();
    }

    void operator()(const ImageItem& image) {
        merge(common.image, image.image);
        merge(common.region, image.source());
        merge(common.size, image.extent());
        common.has_own_size = common.has_own_size || image.size;
        merge(common.tint, image.tint);
        merge(common.filter, image.filter);
    }

    void operator()(const TextItem& text) {
        (*this)(text.face);
        merge(common.text, text.lettering->text);
        merge(common.font, text.lettering->font);
        merge(common.font_size, text.lettering->format.font_size);
        merge(common.align, text.lettering->format.align);
        merge(common.line_height, text.lettering->format.line_height);
    }

    void operator()(const InstanceItem& instance) {
        merge(common.prefab, instance.prefab);
        if (common.count == 0) common.first_instance = instance;
        common.has_overrides = common.has_overrides || !instance.overrides->empty();
    }

    void add(ItemId handle) {
        const Item& item = document.items[handle];
        merge(common.type, item.content.index());
        merge(common.layer, document.items.layer_of(handle));
        merge(common.name, item.notes->name);
        merge(common.position, corner_of(document.items, handle));
        const Pose pose = item.pose_at(document.items.pose_time());
        merge(common.rotation, pose.placement.rotation);
        merge(common.scale, pose.placement.scale);
        merge(common.skew, item.placement.skew);
        merge(common.opacity, pose.opacity);
        merge(common.color, pose.color);
        merge(common.blend, item.blend);
        merge(common.body,
              item.notes->body ? static_cast<std::size_t>(*item.notes->body) : body_kind_names.size());
        merge(common.parents_body, body_inside(document, document.items.parent(handle)));
        merge_properties(item.notes->properties);
        std::visit(*this, item.content);
        ++common.count;
    }
};

std::string problem_of(const Item& item) {
    if (item.image()) return item.image()->problem();
    if (!item.text()) return {};
    const Lettering& lettering = *item.text()->lettering;
    if (lettering.font && !lettering.font->problem.empty()) return lettering.font->problem;
    return TextItem().set_lettering(lettering).value_or("");
}

}  // namespace

CommonValues common_values(const Session& session) {
    ValueMerger merger{session.document()};
    for (const ItemId item : selected_items(session)) merger.add(item);
    if (session.selection.size() == 1)
        merger.common.problem = problem_of(session.items()[*session.selection.begin()]);
    return merger.common;
}

glm::dvec2 corner_of(const ItemTree& tree, ItemId item) {
    if (tree[item].text() || tree[item].instance()) return tree.placement(item).position;
    const glm::dvec2 own = handle_box(tree, item).value_or(Rect{}).min;
    return own == glm::dvec2(0) ? tree.placement(item).position
                                : tidied(tree.placement(item).transform()(own));
}

}  // namespace scenery
