#include "app/editor/commands/prefab_commands.h"

#include <fmt/core.h>

#include "app/editor/commands/item_commands.h"
#include "renderer/formats/files.h"
#include "renderer/operations/prefabs.h"
#include "renderer/operations/validation.h"

namespace scenery {

void make_prefab_of(Session& session, std::span<const ItemId> items, const std::string& name,
                    std::string id) {
    const std::vector<ItemId> members = editable_items(session, items);
    session.run("Make prefab", [&] {
        select_items(session,
                     std::array{make_prefab(session, members, name, std::move(id), session.viewpoint())});
    });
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

}  // namespace scenery
