#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/editor/replay/steps.h"
#include "renderer/formats/item_keys.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/combining.h"
#include "renderer/operations/json_edits.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

void report_all(Session& session, const std::vector<Diagnostic>& warnings) {
    for (const Diagnostic& warning : warnings) session.messages.report(warning);
}

std::optional<int> read_step_version(JsonObject& step) {
    const std::optional<JsonNode> version = step.find("version");
    if (!version) return std::nullopt;
    return static_cast<int>(version->integer(1, scene_format_version));
}

/// The version to read a step's `keys` by, if it names none. A script from before version 2 may have made a
/// new scene, and keys of its own that make no sense there are still its own.
int version_for(const Player& player, const JsonNode& keys, Keys which, const std::optional<Item>& before) {
    const Document& document = player.session.document();
    const auto is_old_kind = [](const Item& item) {
        return item.surface() && !item.surface()->shaping->path;
    };
    if (player.first_version > 1 || document.settings.version == 1 || (before && !is_old_kind(*before)))
        return version_to_save(document);
    try {
        Item item = before.value_or(Item());
        ItemKeysReader(document.settings.version, nullptr).read_over(keys, which, item);
        return document.settings.version;
    } catch (const Error&) {
        return keys.find("position") || which == Keys::changed ? 1 : document.settings.version;
    }
}

StepAction read_add_step(JsonObject& step) {
    const JsonNode keys = step["surface"];
    std::optional<int> version = read_step_version(step);
    // In version 1 every item has a finish and a size, and a `type` or a `path` is the user's own.
    if (!version && (keys.find("type") || keys.find("path")) && (!keys.find("finish") || !keys.find("size")))
        version = scene_format_version;
    std::ignore = ItemKeysReader(version.value_or(keys.find("position") ? 1 : scene_format_version), nullptr)
                      .read_branch(keys);

    return [=, parent = StepParent(step)](Player& player) {
        Session& session = settled_session(player);
        ItemKeysReader reader(version ? *version : version_for(player, keys, Keys::all, std::nullopt),
                              &session.document());
        const std::optional<Parent> named = parent.find(session);
        ItemBranch branch = reader.read_branch(keys);
        report_all(session, reader.take_warnings());
        const ItemId added = add_new_item(session, std::move(branch), named);
        report_all(session, override_warnings(session.items()[added]));
    };
}

StepAction read_set_step(JsonObject& step) {
    const JsonNode id = step["id"];
    std::ignore = id.string();
    const JsonNode values = step["values"];
    const std::optional<int> version = read_step_version(step);
    // Which kind of item it is, and so which keys beyond those of version 1 it has, is not known yet.
    Item any;
    ItemKeysReader(1, nullptr).read_over(values, Keys::changed, any);
    return [=](Player& player) {
        Session& session = settled_session(player);
        const ItemId handle = item_named(session, id.string());
        change_item(session, handle, [&](Item& item) {
            if (const auto listed = item.is_group() ? values.find("items") : std::nullopt)
                listed->fail(R"(a group's items cannot be set; use "add" with "parent", and "delete")");
            ItemKeysReader reader(version ? *version : version_for(player, values, Keys::changed, item),
                                  &session.document());
            reader.read_over(values, Keys::changed, item);
            report_all(session, reader.take_warnings());
        });
        if (values.find("overrides") || values.find("prefab"))
            report_all(session, override_warnings(session.items()[handle]));
    };
}

/// A step that runs `command(session, items)` on the items that `ids` names: one id, or an array of them.
template <typename Command>
StepAction on_items(const JsonNode& ids, bool many, Command command) {
    std::vector<std::string> names = many ? read_ids(ids) : std::vector{std::string(ids.string())};
    return [names = std::move(names), command = std::move(command)](Player& player) {
        command(player.editor, items_named(settled_session(player), names));
    };
}

StepAction read_delete_step(JsonObject& step) {
    return on_items(step["id"], false,
                    [](Editor& editor, const auto& items) { delete_items(editor.session, items); });
}

StepAction read_select_step(JsonObject& step) {
    return on_items(step["ids"], true, [](Editor& editor, const std::vector<ItemId>& items) {
        for (const ItemId item : items) {
            require_unlocked(editor.session, item);
            if (!editor.session.shown(editor.session.items().layer_of(item)))
                throw Error("", describe(editor.session.items()[item]), "its layer is hidden");
        }
        editor.set_tool(ToolKind::select);
        select_items(editor.session, items);
    });
}

StepAction read_group_step(JsonObject& step) {
    const std::optional<JsonNode> id = step.find("id");
    return on_items(step["ids"], true,
                    [id = std::string(id ? id->string() : "")](Editor& editor, const auto& items) {
                        make_group(editor.session, items, id);
                    });
}

StepAction read_ungroup_step(JsonObject& step) {
    return on_items(step["id"], false,
                    [](Editor& editor, const auto& items) { dissolve_groups(editor.session, items); });
}

StepAction read_boolean_step(JsonObject& step) {
    constexpr std::array<std::string_view, 3> names{"union", "subtract", "intersect"};
    constexpr std::array<std::string_view, 3> labels{"Union", "Subtract", "Intersect"};
    const std::size_t op = step["op"].choice(names);
    const JsonNode ids = step["ids"];
    if (ids.items().size() < 2) ids.fail_expecting("two or more ids, of which the first is kept");
    return on_items(ids, true, [op, label = labels[op]](Editor& editor, const std::vector<ItemId>& items) {
        Session& session = editor.session;
        for (const ItemId item : items) require_unlocked(session, item);
        session.run(label,
                    [&] { combine_items(session, items, static_cast<BooleanOp>(op), session.viewpoint()); });
    });
}

}  // namespace

std::vector<std::string> read_ids(const JsonNode& list) {
    std::vector<std::string> ids;
    for (const JsonNode id : list.items()) ids.emplace_back(id.string());
    return ids;
}

Session& settled_session(Player& player) {
    player.editor.finish_drag();
    player.session.commit();
    return player.session;
}

StepParent::StepParent(JsonObject& step) : layer_(step.find("layer")), group_(step.find("parent")) {
    if (layer_) check_layer_key(*layer_);
    if (group_) std::ignore = group_->string();
}

std::optional<Parent> StepParent::find(const Session& session) const {
    const std::optional<std::size_t> layer =
        layer_ ? std::optional(layer_named_by(*layer_, session)) : std::nullopt;
    if (!group_) return layer ? std::optional<Parent>(session.document().layers[*layer].id) : std::nullopt;
    const ItemId group = item_named(session, group_->string());
    if (layer && session.items().layer_of(group) != *layer)
        group_->fail(R"(it is not on that layer; leave "layer" out)");
    return group;
}

ItemId item_named(const Session& session, std::string_view id) {
    const std::optional<ItemId> near =
        session.entered ? session.items().find_beside(*session.entered, id) : std::nullopt;
    return near ? *near : require_item(session.document(), id);
}

std::vector<ItemId> items_named(const Session& session, std::span<const std::string> ids) {
    std::vector<ItemId> items;
    for (const std::string& id : ids) items.push_back(item_named(session, id));
    return items;
}

std::span<const StepKind> item_steps() {
    static constexpr auto steps = std::to_array<StepKind>({{"add", read_add_step},
                                                           {"set", read_set_step},
                                                           {"delete", read_delete_step},
                                                           {"select", read_select_step},
                                                           {"group", read_group_step},
                                                           {"ungroup", read_ungroup_step},
                                                           {"boolean", read_boolean_step}});
    return steps;
}

}  // namespace scenery
