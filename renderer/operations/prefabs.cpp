#include "renderer/operations/prefabs.h"

#include <fmt/core.h>

#include <functional>
#include <glm/common.hpp>
#include <set>

#include "renderer/formats/files.h"
#include "renderer/formats/linked_prefab.h"
#include "renderer/formats/override_names.h"
#include "renderer/formats/overriding.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/operations/grouping.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/override_upkeep.h"
#include "renderer/operations/prefab_bundle.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/prefab_art.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

std::vector<ItemId> users_of_prefab(const ItemTree& tree, std::string_view name) {
    std::vector<ItemId> users;
    tree.for_each([&](ItemId handle, const Item& item) {
        if (item.instance() && std::ranges::count(prefabs_named_by(*item.instance()), name) > 0)
            users.push_back(handle);
    });
    return users;
}

/// As `carry`, but flat paint has no pattern to keep in place.
void move_origin(Item& item, glm::dvec2 origin) {
    SurfaceItem* surface = item.surface();
    const bool is_flat = surface && surface->finish == "paint" && surface->shaping->trims.empty();
    carry(item, {-origin});
    if (is_flat) surface->cut_offset = {0, 0};
}

/// Copies what an instance shows out of its parts.
struct PartCopier {
    EditTarget& target;
    Parent parent;
    bool flattens;
    std::set<std::string> ids;
    std::map<std::string, std::string> new_ids;  ///< By the old ones, of all but those in nested instances.

    std::vector<ItemBranch> copies(const Parts& parts, bool is_nested = false) {
        if (parts.is_marker) throw Error("", "", "a prefab that cannot be read cannot be unlinked");
        std::vector<ItemBranch> branches;
        for (const PartRef& part : parts.list) {
            Item item = part->item;
            while (target.items().find_beside(parent, item.id) || !ids.insert(item.id).second)
                item.id = target.new_id(id_stem(part->item.id));
            if (!is_nested) new_ids[part->item.id] = item.id;
            if (flattens && item.instance()) {
                item.content = GroupItem{};
                move_keys_of_its_type(item);
            }
            std::vector<ItemBranch> inside = item.is_group()
                                                 ? copies(*part->inside, is_nested || part->item.instance())
                                                 : std::vector<ItemBranch>();
            branches.push_back({std::move(item), std::move(inside)});
        }
        return branches;
    }
};

void adopt_finishes(EditTarget& target, std::span<const OwnFinish> offered, std::vector<ItemBranch>& items);

/// Gives the scene a prefab of what a finish of a linked scene is made of.
void adopt_prefab_of(EditTarget& target, OwnFinish& finish) {
    if (!finish.art->parts)
        throw Error("", "", "a prefab with a finish that cannot be drawn cannot be unlinked");
    std::vector<ItemBranch> items = PartCopier{target, prefab_shelf, true}.copies(*finish.art->parts);
    adopt_finishes(target, finish.art->home->settings.finishes, items);
    finish.prefab = unused_prefab_name(target.document(), finish.prefab);
    add_prefab(target, {{finish.prefab, GroupItem{}}, std::move(items)});
}

bool is_same_finish(const OwnFinish& one, const OwnFinish& other) {
    return one.art && other.art ? one.name == other.name && one.art->hash == other.art->hash : one == other;
}

/// Gives the scene its own copy of each finish that `items` have from a linked scene, and has them use that.
void adopt_finishes(EditTarget& target, std::span<const OwnFinish> offered, std::vector<ItemBranch>& items) {
    const std::vector<OwnFinish>& own = target.document().settings.finishes;
    std::map<std::string, std::string> new_names;
    for (OwnFinish finish : finishes_used_in(items, offered)) {
        const std::string borrowed = finish.name;
        const auto choose_name = [&] {
            finish.name =
                numbered_if_taken(borrowed.substr(borrowed.rfind('/') + 1), [&](const std::string& name) {
                    finish.name = name;
                    return resolve_finish(name, own) &&
                           std::ranges::none_of(own, std::bind_front(is_same_finish, std::cref(finish)));
                });
        };
        choose_name();
        if (!resolve_finish(finish.name, own)) {
            if (!finish.image) adopt_prefab_of(target, finish);
            // A finish within it may have taken the name.
            choose_name();
            SceneSettings settings = target.document().settings;
            settings.finishes.push_back(finish);
            target.apply(SetSceneSettings{std::move(settings)});
        }
        new_names[borrowed] = finish.name;
    }
    const auto rename = [&](std::string& name) {
        name = new_names.contains(name) ? new_names.at(name) : name;
    };
    for (ItemBranch& branch : items) {
        for_each_in_branch(branch, [&](Item& item) {
            if (item.paint()) for_each_finish_name(*item.paint(), rename);
        });
    }
}

/// A group of the items, or the lone one of them if all that it has can go to an instance.
ItemId group_for_prefab(EditTarget& target, std::span<const ItemId> items, const Viewpoint& from) {
    const std::vector<ItemId> members = outermost_in_order(target.items(), items);
    if (members.empty()) throw Error("", "", "a prefab is made of at least one item");
    const GroupItem* lone = members.size() == 1 ? target.items()[members.front()].group() : nullptr;
    return lone && *lone == GroupItem{} ? members.front() : group_items(target, members, {}, from);
}

/// `origin` is in the group's own frame. With no `id`, the instance has the group's.
ItemId turn_into_prefab(EditTarget& target, ItemId group, glm::dvec2 origin, const std::string& name,
                        std::optional<std::string> id) {
    const ItemTree& tree = target.items();
    ItemBranch whole = copy_branch(tree, group);
    std::vector<std::string> moved_ids;
    std::vector<std::string> all_ids;
    for (ItemBranch& branch : whole.items) {
        move_origin(branch.item, origin);
        moved_ids.push_back(branch.item.id);
        for_each_in_branch(branch, [&](const Item& item) { all_ids.push_back(item.id); });
    }
    add_prefab(target, {{name, GroupItem{}}, std::move(whole.items)});

    Item& instance = whole.item;
    instance.content = InstanceItem{name};
    move_by(instance, instance.placement.transform().direction(origin));
    instance.placement.position = tidied(instance.placement.position);
    if (id) instance.id = std::move(*id);
    const ItemId made = replace_item(target, group, {std::move(instance)});
    follow_into_instance(target, made, all_ids, std::string(tree[made].id), moved_ids, -origin);
    return made;
}

/// In the group's own frame.
Rect period_of(const ItemTree& tree, ItemId group) {
    const std::optional<Rect> bounds = tight_bounds(tree, group, {});
    if (!bounds || bounds->empty()) throw Error("", "", "a finish is made of something that shows");
    const Item& back = tree[*tree.last_child(group, false)];
    const Transform frame = back.placement.transform();
    if (!back.visible || !back.surface() || !back.surface()->is_rectangle() || !keeps_axes(frame))
        return *bounds;
    const Rect ground = frame(back.surface()->rect());
    return ground.area() >= bounds->area() / 3 ? ground : *bounds;
}

}  // namespace

std::string unused_prefab_name(const Document& document, std::string_view name) {
    return numbered_if_taken(name, [&](const std::string& tried) { return has_prefab(document, tried); });
}

ItemId make_prefab(EditTarget& target, std::span<const ItemId> items, const std::string& name, std::string id,
                   const Viewpoint& from) {
    const ItemId group = group_for_prefab(target, items, from);
    const Rect bounds = tight_bounds(target.items(), group, {}).value_or(Rect{});
    const bool keeps_id = id.empty() && std::ranges::count(items, group) > 0;
    // Keys turn and scale it about the origin that it has.
    const glm::dvec2 foot = glm::round(glm::dvec2(bounds.center().x, bounds.max.y));
    return turn_into_prefab(target, group, target.items()[group].animation->moves() ? glm::dvec2(0) : foot,
                            name, keeps_id ? std::nullopt : std::optional(std::move(id)));
}

ItemId make_finish(EditTarget& target, std::span<const ItemId> items, const std::string& name,
                   const Viewpoint& from) {
    if (name.empty()) throw Error("", "", "a finish needs a name");
    const ItemId group = group_for_prefab(target, items, from);
    const Rect period = period_of(target.items(), group);
    const std::string prefab = unused_prefab_name(target.document(), name);
    const bool keeps_id = std::ranges::count(items, group) > 0;
    const ItemId instance = turn_into_prefab(target, group, period.min, prefab,
                                             keeps_id ? std::nullopt : std::optional(std::string()));
    add_finish(target, name, prefab, tidied(period.size()));
    return instance;
}

ItemId unlink_instance(EditTarget& target, ItemId instance) {
    require_item(target.document(), instance);
    Item item = target.items()[instance];
    if (!item.instance()) throw Error("", describe(item), "only an instance can be unlinked");
    const LinkedPrefab* link = find_link(target.document(), item.instance()->prefab);
    PartCopier copier{target, target.items().parent(instance), link != nullptr};
    std::vector<ItemBranch> items = copier.copies(*item.instance()->parts);
    // A copy, as the link goes with the settings that this replaces.
    if (link) adopt_finishes(target, std::vector(link->content->finishes), items);
    follow_out_of_instance(target, instance, item.id, copier.new_ids);
    item.content = GroupItem{};
    return replace_item(target, instance, {std::move(item), std::move(items)});
}

std::string link_prefab(EditTarget& target, const std::filesystem::path& file) {
    const std::filesystem::path path = files_of(target.document()).absolute(file);
    SceneSettings settings = target.document().settings;
    for (const LinkedPrefab& link : settings.links) {
        if (link.content->path == path) return link.name;
    }
    std::string name = unused_prefab_name(target.document(), path.stem().string());
    const auto content =
        read_linked_content(path, name, target.document().source.file, new_cache_for(target.document()));
    for (const LayerProblem& problem : content->summary.problems) {
        if (problem.severity == Severity::error) throw Error("", "", problem.message);
    }
    settings.links.push_back({name, content});
    target.apply(SetSceneSettings{std::move(settings)});
    return name;
}

void rename_prefab(EditTarget& target, std::string_view name, const std::string& fresh) {
    const std::string old(name);
    require_prefab(target.document(), old);
    const ItemTree& tree = target.items();
    if (const std::optional<ItemId> own = tree.find_prefab(old)) {
        Item prefab = tree[*own];
        prefab.id = fresh;
        set_item(target, *own, std::move(prefab));
    } else {
        SceneSettings settings = target.document().settings;
        LinkedPrefab& link = *std::ranges::find(settings.links, old, &LinkedPrefab::name);
        link.name = fresh;
        if (!link.content->finishes.empty())
            link.content = read_linked_content(link.content->path, fresh, target.document().source.file,
                                               new_cache_for(target.document()));
        target.apply(SetSceneSettings{std::move(settings)});
    }
    SceneSettings settings = target.document().settings;
    for (OwnFinish& finish : settings.finishes) {
        if (finish.prefab == old) finish.prefab = fresh;
    }
    target.apply(SetSceneSettings{std::move(settings)});
    for (const ItemId user : users_of_prefab(tree, old)) {
        Item item = tree[user];
        InstanceItem& instance = *item.instance();
        if (instance.prefab == old) instance.prefab = fresh;
        rename_in_overrides(
            instance, "prefab", [&](std::string_view used) { return used == old; }, fresh);
        set_item(target, user, std::move(item));
    }
}

void remove_prefab(EditTarget& target, std::string_view name) {
    require_prefab(target.document(), name);
    if (const std::size_t users = users_of_prefab(target.items(), name).size(); users > 0) {
        throw Error("", "",
                    fmt::format("the prefab {} still has {} {}", quoted_briefly(name), users,
                                users == 1 ? "instance" : "instances"));
    }
    if (const OwnFinish* finish = find_finish_made_of(target.document(), name)) {
        throw Error("", "",
                    fmt::format("the finish {} is made of the prefab {}; remove that finish first",
                                quoted_briefly(finish->name), quoted_briefly(name)));
    }
    if (const std::optional<ItemId> own = target.items().find_prefab(name)) {
        remove_items(target, {&*own, 1});
        return;
    }
    SceneSettings settings = target.document().settings;
    std::erase_if(settings.links, [&](const LinkedPrefab& link) { return link.name == name; });
    target.apply(SetSceneSettings{std::move(settings)});
}

void override_part(InstanceItem& instance, const PartPath& path, const std::function<void(Item&)>& change) {
    const Part* part = path.empty() ? nullptr : find_part(*instance.parts, path);
    if (!part) {
        throw Error("", "",
                    fmt::format("the prefab {} has no item with the id {}", quoted_briefly(instance.prefab),
                                quoted_briefly(path.empty() ? "" : path.back())));
    }
    Item changed = part->item;
    change(changed);
    Overrides overrides = *instance.overrides;
    add_difference(part->item, changed, override_at(overrides, path));
    prune(overrides);
    instance.overrides = Shared(std::move(overrides));
}

void reset_part(InstanceItem& instance, const PartPath& path) {
    Overrides overrides = *instance.overrides;
    override_at(overrides, path) = {path.back()};
    prune(overrides);
    instance.overrides = Shared(std::move(overrides));
}

}  // namespace scenery
