#include "renderer/operations/validation.h"

#include <fmt/core.h>

#include <set>

#include "renderer/base/text.h"
#include "renderer/formats/json_text.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/tree_queries.h"
#include "renderer/terrain/shape.h"

namespace scenery {
namespace {

/// Checks the values of one thing, which its refusals name.
struct LimitCheck {
    std::string_view noun;
    std::string_view name;

    [[noreturn]] void refuse(std::string message) const {
        throw Error("", name.empty() ? std::string(noun) : fmt::format("{} {}", noun, quoted_briefly(name)),
                    std::move(message));
    }

    void obey(const std::optional<Violation>& violation) const {
        if (!violation) return;
        const auto& [key, message] = *violation;
        refuse(message.find(key) == std::string::npos ? fmt::format("{}: {}", key, message) : message);
    }

    void range(std::string_view key, glm::dvec2 pair, double min, double max) const {
        RuleCheck check;
        check.range(key, pair, min, max);
        obey(check.violation);
    }

    void range(std::string_view key, double value, double min, double max) const {
        range(key, glm::dvec2(value), min, max);
    }

    template <typename Value>
    void coordinate(std::string_view key, Value value) const {
        range(key, value, -max_coordinate, max_coordinate);
    }

    void text(std::string_view key, std::string_view value) const {
        if (!is_utf8(value)) refuse(fmt::format("the {} is not UTF-8 text", key));
    }

    void camera(const Camera& value) const {
        coordinate("center", to_glm(value.center));
        range("zoom", value.zoom, Camera::min_zoom, Camera::max_zoom);
    }

    void properties(const PropertyList& list) const {
        std::set<std::string_view> names;
        for (const auto& [key, json] : list) {
            text("name of a property", key);
            if (!names.insert(key).second)
                refuse(fmt::format("it has a property {} already", quoted_briefly(key)));
        }
    }

    /// `depth` groups are round it.
    void item(const Item& value, std::size_t depth) const {
        if (value.id.empty()) refuse("an id cannot be empty");
        text("id", value.id);
        text("name", value.notes->name);
        obey(find_violation(value));
        properties(value.notes->properties);
        body(value.notes->body.value_or(BodyKind::none));
        if (depth > max_group_depth) refuse(fmt::format("groups are limited to {} levels", max_group_depth));
        const std::size_t nesting_of_the_item = 5 + 2 * depth;
        for (const UnknownKey& unknown : value.notes->unknown) {
            if (nesting_of_the_item + measure_json(unknown.json).nesting <= max_nesting) continue;
            refuse(fmt::format("{} would be nested deeper than the limit of {} levels",
                               quoted_briefly(unknown.key), max_nesting));
        }
    }

    void settings(const LayerSettings& value) const {
        text("name", value.name);
        range("opacity", value.opacity, 0, 1);
        range("parallax", value.parallax, -max_parallax, max_parallax);
        RuleCheck keys;
        check_rules(value.animation, keys);
        obey(keys.violation);
        if (value.animation.moves()) refuse("a layer takes keys only for opacity and color");
        properties(value.properties);
        body(value.body);
    }

    void body(BodyKind kind) const {
        if (kind > BodyKind::sensor) refuse("body: expected none, solid, one_way or sensor");
    }

    void operator()(const SurfacesLayer& /*layer*/) const {}

    void operator()(const BackdropLayer& layer) const {
        coordinate("position", layer.position);
        coordinate("scroll", layer.scroll);
        if (const std::string problem = backdrop_scale_problem(layer.scale); !problem.empty())
            refuse(problem);
        if (!layer.region) return;
        range("region corner", layer.region->min, 0, max_image_side);
        range("region size", layer.region->size(), 1, max_image_side);
    }

    void operator()(const TilemapLayer& layer) const {
        coordinate("position", layer.position);
        coordinate("rotation", layer.rotation);
        range("scale", layer.scale, min_scale, max_scale);
        if (layer.cell_size) range("cell_size", *layer.cell_size, min_scale, max_scale);
        if (layer.source.tile_size) range("tile_size", *layer.source.tile_size, 1, max_image_side);
        range("margin", layer.source.margin, 0, max_image_side);
        range("spacing", layer.source.spacing, 0, max_image_side);
    }

    void operator()(const TerrainLayer& layer) const {
        coordinate("position", layer.position);
        range("scale", layer.scale, min_scale, max_scale);
        range("azimuth", layer.sun.azimuth, -720, 720);
        range("altitude", layer.sun.altitude, 0, 90);
        if (const std::optional<double> metres = layer.inputs.height_scale)
            range("height_scale", *metres, -max_scale, max_scale);
        if (const std::optional<double> metres = layer.inputs.metres_per_pixel)
            range("metres_per_pixel", *metres, min_metres_per_pixel, max_metres_per_pixel);
    }
};

struct EditCheck {
    const Document& document;

    /// What a group holds goes as deep as the group does.
    void check_inside(ItemId group, std::size_t depth) const {
        for (const ItemId inner : document.items.children(group)) {
            const Item& item = document.items[inner];
            LimitCheck{item.type_name(), item.id}.item(item, depth + 1);
            check_inside(inner, depth + 1);
        }
    }

    void check_finish(const Item& item, const Item* before, const LimitCheck& check) const {
        const SurfaceItem* surface = item.paint();
        if (!surface) return;
        const std::span<const OwnFinish> finishes = document.settings.finishes;
        if (surface->finish.empty() && find_own_finish(no_finish_name, finishes))
            check.refuse(R"(it cannot go without a finish while the scene has one called "none")");
        for_each_finish_name(*surface, [&](const std::string& name) {
            const bool had_it = before && uses_finish(*before->paint(), name);
            if (name.empty() || (!had_it && !resolve_finish(name, finishes)))
                check.refuse(no_such_finish(name, finishes));
        });
    }

    void check_prefab_name(const std::string& name, bool is_taken) const {
        const LimitCheck check{"prefab", name};
        if (name.empty()) check.refuse("it needs a name");
        check.text("name", name);
        if (is_taken)
            throw Error("", "", fmt::format("there is already a prefab called {}", quoted_briefly(name)));
    }

    void check_prefab_count(std::size_t links, std::size_t more) const {
        if (document.items.child_count(prefab_shelf) + links + more > max_prefabs)
            throw Error("", "", fmt::format("a scene is limited to {} prefabs", max_prefabs));
    }

    void check_prefab(const Item& prefab, const Item* before) const {
        check_prefab_name(prefab.id, (!before || before->id != prefab.id) && has_prefab(document, prefab.id));
        check_prefab_count(document.settings.links.size(), before ? 0 : 1);
        Item bare{prefab.id, GroupItem{}};
        bare.notes.edit().unknown = prefab.notes->unknown;
        if (prefab != bare)
            LimitCheck{"prefab", prefab.id}.refuse("it has only a name and items; change an instance of it");
    }

    void operator()(const PutItem& edit) const {
        const ItemTree& tree = document.items;
        const LimitCheck check{edit.item.type_name(), edit.item.id};
        const Item* before = tree.contains(edit.handle) ? &tree[edit.handle] : nullptr;
        if (before && before->content.index() != edit.item.content.index())
            check.refuse(cannot_become(*before, edit.item.content.index()));
        if (edit.parent == Parent(prefab_shelf)) {
            check_prefab(edit.item, before);
            return;
        }
        require_parent(document, edit.parent);
        if (before && tree.prefab_of(edit.handle) != tree.prefab_of(edit.parent))
            check.refuse("it cannot move into a prefab or out of one; cut it, and paste it there");
        if (before && tree.is_prefab(edit.handle)) check.refuse("a prefab is placed by its instances");
        check_finish(edit.item, before, check);
        if (const auto namesake = before && before->id == edit.item.id
                                      ? std::nullopt
                                      : tree.find_beside(edit.parent, edit.item.id)) {
            throw Error("", "",
                        fmt::format("another {} has the id {}", tree[*namesake].type_name(),
                                    quoted_briefly(edit.item.id)));
        }

        const std::vector<ItemId> groups = lineage(tree, edit.parent);
        if (std::ranges::find(groups, edit.handle) != groups.end())
            check.refuse("a group cannot go inside itself");
        check.item(edit.item, groups.size());
        if (before && before->is_group() && groups.size() >= lineage(tree, edit.handle).size())
            check_inside(edit.handle, groups.size());
    }

    void operator()(const RemoveItem& /*edit*/) const {}
    void operator()(const RemoveLayer& edit) const { require_layer(document, edit.index); }
    void operator()(const MoveLayer& edit) const { require_layer(document, std::max(edit.from, edit.to)); }

    void operator()(const InsertLayer& edit) const {
        if (document.layers.size() >= max_layers)
            throw Error("", "", fmt::format("a scene is limited to {} layers", max_layers));
        if (edit.index > 0) require_layer(document, edit.index - 1);
        const LimitCheck check{"layer", edit.layer.settings.name};
        check.settings(edit.layer.settings);
        std::visit(check, edit.layer.content);
    }

    void operator()(const SetLayerSettings& edit) const {
        require_layer(document, edit.layer);
        LimitCheck{"layer", edit.settings.name}.settings(edit.settings);
    }

    void operator()(const SetLayerContent& edit) const {
        const Layer& layer = require_layer(document, edit.layer);
        const LimitCheck check{"layer", layer.settings.name};
        if (layer.content.index() != edit.content.index()) check.refuse("a layer cannot change its type");
        std::visit(check, edit.content);
    }

    void operator()(const PaintCells& edit) const {
        check_painting(std::get<TilemapLayer>(document.layers[edit.layer].content), edit.inner, edit.cells,
                       edit.imported);
    }

    /// What made the map has kept it within the limits.
    void operator()(const SetMap& /*edit*/) const {}

    void operator()(const SetSceneSettings& edit) const {
        const SceneSettings& settings = edit.settings;
        const LimitCheck scene{"scene"};
        scene.range("grid", settings.grid, min_grid, max_grid);
        scene.range("budget_mib", settings.budget_mib, 0, max_budget_mib);
        scene.properties(settings.properties);
        if (settings.frame) scene.range("frame", *settings.frame, 1, max_picture_side);
        if (settings.camera) LimitCheck{"camera"}.camera(*settings.camera);
        for (const Shot& shot : settings.shots) {
            const LimitCheck check{"shot"};
            check.range("time", shot.time, 0, max_seconds);
            check.camera(shot.camera);
        }
        std::set<std::string_view> linked;
        for (const LinkedPrefab& link : settings.links)
            check_prefab_name(link.name,
                              !linked.insert(link.name).second || document.items.find_prefab(link.name));
        check_prefab_count(settings.links.size(), 0);
        if (settings.finishes.size() > max_finishes)
            throw Error("", "", fmt::format("a scene is limited to {} finishes", max_finishes));
        for (const OwnFinish& finish : settings.finishes) {
            const LimitCheck check{"finish", finish.name};
            check.text("name", finish.name);
            if (finish.period) check.range("period", *finish.period, min_scale, max_coordinate);
        }
    }
};

}  // namespace

void check_edit(const Edit& edit, const Document& document) {
    std::visit(EditCheck{document}, edit);
}

const Layer& require_layer(const Document& document, std::size_t index) {
    if (index >= document.layers.size()) throw Error("", "", fmt::format("there is no layer {}", index));
    return document.layers[index];
}

void require_parent(const Document& document, Parent parent) {
    if (const std::optional<ItemId> item = as_item(parent)) {
        require_item(document, *item);
        if (!document.items[*item].is_group())
            throw Error("", describe(document.items[*item]), "only a group can hold items");
        return;
    }
    const Layer& layer = document.layers.at(find_layer_of(document, parent).value());
    if (layer.holds_items()) return;
    throw Error("", "",
                fmt::format("the layer {} is a {}, and holds no surfaces",
                            quoted_briefly(layer.settings.name), layer_type_names[layer.content.index()]));
}

ItemId require_item(const Document& document, std::string_view id) {
    const std::optional<ItemId> handle = document.items.find(id);
    if (!handle)
        throw Error("", "", fmt::format("no surface has the id {}, nor any other item", quoted_briefly(id)));
    return *handle;
}

void require_item(const Document& document, ItemId handle) {
    if (!document.items.contains(handle)) throw Error("", "", "the item is no longer in the scene");
}

void require_prefab(const Document& document, std::string_view name) {
    if (!has_prefab(document, name)) throw Error("", "", no_such_prefab(document, name));
}

std::string describe(const Item& item) {
    if (item.id.empty()) return std::string(item.type_name());
    return fmt::format("{} {}", item.type_name(), quoted_briefly(item.id));
}

}  // namespace scenery
