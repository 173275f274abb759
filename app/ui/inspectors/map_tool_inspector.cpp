#include "app/editor/maps/tile_bodies.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/inspectors/map_panels.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"

namespace scenery {
namespace {

void show_tile_tools(Ui& ui) {
    constexpr auto tools =
        std::to_array<std::pair<std::string_view, Icon>>({{"tool.tile_brush", Icon::brush},
                                                          {"tool.tile_terrain", Icon::terrain},
                                                          {"tool.tile_bucket", Icon::bucket},
                                                          {"tool.tile_rectangle", Icon::tiles},
                                                          {"tool.tile_line", Icon::line},
                                                          {"tool.tile_eraser", Icon::tile_eraser},
                                                          {"tool.tile_select", Icon::marquee},
                                                          {"tool.tile_eyedropper", Icon::eyedropper}});
    for (const auto& [name, icon] : tools) {
        if (name != tools.front().first) ImGui::SameLine(0, 0);
        ui.action_button(name, icon);
    }
}

void show_tile_body_row(Ui& ui, TileTarget target, const TileMap& map) {
    const std::vector<TileCell> cells = stamp_for(map, ui.editor.options.map.stamp).cells;
    const std::optional<BodyKind> body = body_of_tiles(map, cells);
    const std::vector<std::string> names(body_titles.begin(), body_titles.end());
    const Row row("Body", "Of the tiles in hand, wherever they are painted. It is kept in their tileset.");
    if (const auto picked =
            dropdown_field(names, body ? std::optional(static_cast<std::size_t>(*body)) : std::nullopt))
        ui.later([=](Editor& editor) {
            set_body_of_tiles(editor.session, target, cells, static_cast<BodyKind>(*picked));
        });
}

}  // namespace

void inspect_map_tool(Ui& ui) {
    const ToolKind tool = ui.editor.tool();
    const std::optional<TileTarget> target = focused_map(ui.session());
    const MapRef map = target ? map_of(ui.session(), *target).map : nullptr;
    if (map && !is_ldtk(*map) && !map->unreadable) show_map_layers(ui, *target);
    if (map && !is_ldtk(*map) && tool == ToolKind::map_objects) return inspect_map_objects(ui, *target);
    divider();
    heading(tool == ToolKind::tile_terrain ? "Terrain" : "Tiles");
    if (!map)
        return note(
            "There is nothing to paint on. Open a Tiled map, add a tile layer from the Layer menu, or unlock "
            "one.");
    if (is_ldtk(*map)) {
        note("An LDtk project is read-only, as its rules make its tiles. A Tiled copy of it can be edited.");
        if (button("Make a Tiled copy", Emphasis::plain, -1)) ui.later(action("map.tiled_copy"));
        return;
    }
    show_tile_tools(ui);
    if (tool == ToolKind::tile_terrain) return show_terrains(ui, *target);
    show_stamp_row(ui, *map);
    show_tile_palette(ui, *map);
    show_tile_body_row(ui, *target, *map);
}

}  // namespace scenery
