#include "app/editor/commands/prefab_commands.h"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "app/editor/commands/item_commands.h"
#include "app/editor/commands/layer_commands.h"
#include "renderer/base/text.h"
#include "renderer/formats/files.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/prefab_bundle.h"
#include "renderer/operations/prefabs.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/prefab_art.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

constexpr std::string_view sample_label = "Edit finish";

}  // namespace

void make_prefab_of(Session& session, std::span<const ItemId> items, const std::string& name,
                    std::string id) {
    const std::vector<ItemId> members = editable_items(session, items);
    session.run("Make prefab", [&] {
        select_items(session,
                     std::array{make_prefab(session, members, name, std::move(id), session.viewpoint())});
    });
}

void make_finish_of(Session& session, std::span<const ItemId> items, const std::string& name) {
    const std::vector<ItemId> members = editable_items(session, items);
    session.run("Make finish", [&] {
        select_items(session, std::array{make_finish(session, members, name, session.viewpoint())});
    });
}

void make_finish_of(Session& session, const std::string& prefab, const std::string& name,
                    std::optional<glm::dvec2> period) {
    require_prefab(session.document(), prefab);
    // Left to follow the bounds, it would grow with whatever is drawn over its edge.
    if (!period) {
        const Document preview = preview_of(session.document(), prefab);
        const std::optional<Rect> bounds = tight_bounds(preview.items, preview.layers.front().id, {});
        if (bounds && !bounds->empty() && !find_link(session.document(), prefab))
            period = tidied(bounds->size());
    }
    session.run("Make finish", [&] { add_finish(session, name, prefab, period); });
}

void unlink_instances(Session& session, std::span<const ItemId> instances) {
    std::vector<ItemId> items = editable_items(session, instances);
    session.run("Unlink", [&] {
        for (ItemId& item : items) item = unlink_instance(session, item);
        select_items(session, items);
    });
}

void delete_prefab(Session& session, std::string_view name) {
    session.run("Delete prefab", [&] { remove_prefab(session, name); });
}

void edit_prefab_at(Session& session, ItemId instance) {
    session.commit();
    require_unlocked(session, instance);
    const Item& item = session.items()[instance];
    if (!item.instance()) throw Error("", describe(item), "only an instance has a prefab to edit");
    if (const LinkedPrefab* link = find_link(session.document(), item.instance()->prefab)) {
        throw Error("", "",
                    fmt::format("this prefab is {}; open that to edit it, or unlink the instance",
                                display_name(link->content->path)));
    }
    select_items(session, std::array{instance});
    session.open_prefab(instance);
}

ItemId edit_finish_at_a_sample(Session& session, std::string_view finish) {
    session.commit();
    const Document& document = session.document();
    const std::optional<std::size_t> index = find_own_finish(finish, document.settings.finishes);
    if (!index || document.settings.finishes[*index].image)
        throw Error(
            "", "",
            fmt::format("the scene has no finish {} that is made of a prefab", quoted_briefly(finish)));
    const OwnFinish entry = document.settings.finishes[*index];
    if (const LinkedPrefab* link = find_link(document, entry.prefab))
        throw Error("", "",
                    fmt::format("this finish is {}; edit that file, and the scene follows",
                                display_name(link->content->path)));

    select_items(session, {});
    const glm::dvec2 period = entry.art->period;
    const glm::dvec2 corner = glm::floor(viewport_for_items(session).center / period) * period;
    ItemId sample;
    session.run(sample_label, [&] {
        sample = add_item(session, ensure_parent_for_items(session),
                          {{.content = InstanceItem{entry.prefab}, .placement = {corner}}});
    });
    edit_prefab_at(session, sample);
    return sample;
}

void remove_finish_sample(Session& session, ItemId sample) {
    if (session.undo_label() == sample_label) {
        session.undo();
    } else {
        session.run("Leave finish", [&] { remove_items(session, {&sample, 1}); });
    }
}

}  // namespace scenery
