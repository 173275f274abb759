#include "app/editor/commands/item_commands.h"
#include "app/editor/commands/prefab_commands.h"
#include "app/editor/commands/svg_commands.h"
#include "app/editor/replay/steps.h"
#include "renderer/formats/shaping.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/scatter.h"
#include "renderer/operations/validation.h"

namespace scenery {
namespace {

StepAction read_make_prefab_step(JsonObject& step) {
    const std::vector<std::string> ids = read_ids(step["ids"]);
    const std::string name(step["name"].string());
    const std::optional<JsonNode> given_id = step.find("id");
    const std::string id(given_id ? given_id->string() : "");
    return [=](Player& player) {
        Session& session = settled_session(player);
        make_prefab_of(session, items_named(session, ids), name, id);
    };
}

StepAction read_make_finish_step(JsonObject& step) {
    const std::string name(step["name"].string());
    const std::optional<JsonNode> prefab = step.find("prefab");
    if (!prefab) {
        return [name, ids = read_ids(step["ids"])](Player& player) {
            Session& session = settled_session(player);
            make_finish_of(session, items_named(session, ids), name);
        };
    }
    const std::optional<JsonNode> period = step.find("period");
    return [name, of = std::string(prefab->string()),
            size = period ? std::optional(period->extent()) : std::nullopt](Player& player) {
        make_finish_of(settled_session(player), of, name, size);
    };
}

StepAction read_unlink_step(JsonObject& step) {
    return [id = std::string(step["id"].string())](Player& player) {
        Session& session = settled_session(player);
        unlink_instances(session, items_named(session, {&id, 1}));
    };
}

StepAction read_edit_prefab_step(JsonObject& step) {
    return [id = std::string(step["id"].string())](Player& player) {
        Session& session = settled_session(player);
        edit_prefab_at(session, item_named(session, id));
    };
}

StepAction read_import_step(JsonObject& step) {
    const std::optional<JsonNode> position = step.find("position");
    return [file = read_step_path(step["path"]), corner = position ? position->point() : glm::dvec2(0),
            parent = StepParent(step)](Player& player) {
        Session& session = settled_session(player);
        AssetCache cache;
        import_drawing(session, read_svg(file, cache), corner, parent.find(session));
    };
}

ScatterRule read_scatter_rule(JsonObject& step, bool along) {
    // Lamps and posts stand alike.
    ScatterRule rule = along ? ScatterRule{.scale = {1, 1}, .turn = 0, .flip = false} : ScatterRule{};
    const JsonNode prefab = step["prefab"];
    rule.prefabs = prefab.is(JsonType::array) ? read_ids(prefab) : std::vector{std::string(prefab.string())};
    KeyReader read(step, false);
    read.optional("scale", rule.scale, read_scale);
    read.optional("turn", rule.turn, [](const JsonNode& node) { return node.number(0, 180); });
    read.optional("flip", rule.flip, &JsonNode::boolean);
    constexpr std::int64_t most_exact = std::int64_t{1} << 53;
    read.optional("seed", rule.seed,
                  [&](const JsonNode& node) { return node.integer(-most_exact, most_exact); });
    return rule;
}

StepAction read_scatter_step(JsonObject& step) {
    const Outline path = read_path(step["path"], "");
    const auto count = static_cast<std::size_t>(step["count"].integer(0, max_scattered));
    const std::optional<JsonNode> way = step.find("along");
    const bool along = way ? way->boolean() : std::ranges::none_of(path.contours(), &Contour::closed);
    const ScatterRule rule = read_scatter_rule(step, along);
    const StepParent named_parent(step);
    return [=](Player& player) {
        Session& session = settled_session(player);
        const std::optional<Parent> named = named_parent.find(session);
        if (named) require_unlocked(session, *named);
        session.run("Scatter", [&] {
            const Parent parent = named ? *named : ensure_parent_for_items(session);
            const Layer& layer = session.document().layers[*find_layer_of(session.document(), parent)];
            const Outline in_layer = path.transformed({-session.viewpoint().shift_of(layer)});
            select_items(session, along ? scatter_along(session, parent, in_layer, count, rule)
                                        : scatter_inside(session, parent, {in_layer}, count, rule));
        });
    };
}

}  // namespace

std::span<const StepKind> prefab_steps() {
    static constexpr auto steps = std::to_array<StepKind>({{"make_prefab", read_make_prefab_step},
                                                           {"make_finish", read_make_finish_step},
                                                           {"unlink", read_unlink_step},
                                                           {"edit_prefab", read_edit_prefab_step},
                                                           {"scatter", read_scatter_step},
                                                           {"import", read_import_step}});
    return steps;
}

}  // namespace scenery
