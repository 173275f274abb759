#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/editor/commands/tile_commands.h"
#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/regions.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/thumbnails.h"

namespace scenery {
namespace {

/// As large as fits `box`, flipped as the flags in `cell` say.
void draw_tile(Ui& ui, const PaletteTile& tile, const Area& box, TileCell cell = 0) {
    if (!tile.image || tile.rect.empty()) return;
    const bool swapped = (cell & flip_diagonal) != 0;
    glm::dvec2 size = tile.rect.size();
    if (swapped) std::swap(size.x, size.y);
    const ImVec2 half = to_imgui(size * (0.5 * box.width() / std::max(size.x, size.y)));
    const ImVec2 middle = (box.min + box.max) * 0.5F;
    const auto uv = [&](glm::dvec2 corner) {
        if ((cell & flip_horizontal) != 0) corner.x = 1 - corner.x;
        if ((cell & flip_vertical) != 0) corner.y = 1 - corner.y;
        if (swapped) std::swap(corner.x, corner.y);
        return to_imgui((glm::dvec2(tile.rect.min) + corner * glm::dvec2(tile.rect.size())) /
                        glm::dvec2(tile.image->size));
    };
    const ImVec2 min = middle - half;
    const ImVec2 max = middle + half;
    ImGui::GetWindowDrawList()->AddImageQuad(compat::texture_id(ui.thumbnails.sheet(tile.image)), min,
                                             {max.x, min.y}, max, {min.x, max.y}, uv({0, 0}), uv({1, 0}),
                                             uv({1, 1}), uv({0, 1}));
}

/// Where the tiles go in `width`. They keep the sheet's own columns, since neighbours there belong together.
/// A sheet that is too wide for that is cut into bands, one under another.
class PaletteGrid {
public:
    PaletteGrid(const TilePalette& palette, float width) {
        const int count = static_cast<int>(palette.tiles.size());
        const auto fitting = [&](float pitch) { return std::max(static_cast<int>(width / px(pitch)), 1); };
        columns_ = palette.columns > 0 ? palette.columns : fitting(44);
        const int bands = (columns_ + fitting(14) - 1) / fitting(14);
        band_columns_ = (columns_ + bands - 1) / bands;
        pitch_ = std::clamp(std::floor(width / static_cast<float>(band_columns_)), px(4), px(50));
        const int rows = (count + columns_ - 1) / columns_;
        band_height_ = static_cast<float>(rows) * pitch_ + px(band_gap);
        size_ = {static_cast<float>(band_columns_) * pitch_,
                 static_cast<float>(bands) * band_height_ - px(band_gap)};
    }

    [[nodiscard]] ImVec2 size() const { return size_; }
    /// With the gap round it, in a grid that starts at `corner`.
    [[nodiscard]] Area cell(int index, ImVec2 corner) const {
        const int column = index % columns_;
        const int band = column / band_columns_;
        const ImVec2 min = corner + to_imgui(glm::ivec2(column % band_columns_, index / columns_)) * pitch_ +
                           ImVec2(0, static_cast<float>(band) * band_height_);
        return {min, min + ImVec2(pitch_, pitch_)};
    }

private:
    static constexpr float band_gap = 8;

    int columns_ = 1;
    int band_columns_ = 1;
    float pitch_ = 1;
    float band_height_ = 0;
    ImVec2 size_;
};

void show_tile_grid(Ui& ui, const TilePalette& palette) {
    // With room for a scroll bar whether there is one or not: the grid's own height decides that.
    const ImGuiStyle& style = ImGui::GetStyle();
    const PaletteGrid grid(palette,
                           ImGui::GetWindowWidth() - 2 * ImGui::GetCursorPosX() - style.ScrollbarSize);
    ImGui::InvisibleButton("grid", grid.size());
    const ImVec2 corner = ImGui::GetItemRectMin();
    const auto box_of = [&](int i) {
        const Area cell = grid.cell(i, corner);
        return Area{cell.min + px(1, 1), cell.max - px(1, 1)};
    };
    std::vector<int> shown;
    for (int i = 0; i < std::ssize(palette.tiles); ++i) {
        const Area cell = grid.cell(i, corner);
        if (ImGui::IsRectVisible(cell.min, cell.max)) shown.push_back(i);
        if (naming_widgets()) name_area(fmt::format("tile {}", palette.tiles[i].number), cell.min, cell.max);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    TileCell& brush = ui.editor.options.tile;
    for (const int i : shown) list.AddRectFilled(box_of(i).min, box_of(i).max, ink::well);
    ui.thumbnails.sample(Thumbnails::Sampling::sharp);
    for (const int i : shown) draw_tile(ui, palette.tiles[i], box_of(i));
    ui.thumbnails.sample(Thumbnails::Sampling::smooth);
    for (const int i : shown) {
        const Area box = grid.cell(i, corner);
        const bool hovered = ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(box.min, box.max);
        const bool chosen = palette.tiles[i].number == tile_number(brush);
        // On a dark line, so that it shows on a tile of any colour.
        if (chosen) compat::outline(list, box.min + px(2, 2), box.max - px(2, 2), IM_COL32_BLACK, 0, px(4));
        if (hovered || chosen) compat::outline(list, box.min, box.max, IM_COL32_WHITE, 0, px(chosen ? 2 : 1));
        if (!hovered || !ImGui::IsItemActivated()) continue;
        brush = (brush & ~tile_number_mask) | palette.tiles[i].number;
        if (ui.editor.tool() == ToolKind::tile_eraser) ui.later(action("tool.tile_brush"));
    }
}

void show_brush(Ui& ui, const TilePalette& palette) {
    const TileCell brush = ui.editor.options.tile;
    const Row row("Brush");
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - 3 * px(28), px(32)});
    Area rest{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const Area box = rest.cut_left(px(32));
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, ink::well);
    if (const auto tile = std::ranges::find(palette.tiles, tile_number(brush), &PaletteTile::number);
        tile != palette.tiles.end()) {
        ui.thumbnails.sample(Thumbnails::Sampling::sharp);
        draw_tile(ui, *tile, box, brush);
        ui.thumbnails.sample(Thumbnails::Sampling::smooth);
    }
    draw_text(std::to_string(tile_number(brush)), rest.min + px(8, 0), rest.max, ink::muted);
    for (const auto& [name, icon] :
         {std::pair("tool.flip_x", Icon::flip_x), {"tool.flip_y", Icon::flip_y}, {"tool.turn", Icon::turn}}) {
        ImGui::SameLine(0, 0);
        ui.action_button(name, icon);
    }
}

void show_painted_layer(Ui& ui, std::size_t index, const TilemapLayer& layer) {
    std::vector<std::string> names = inner_layer_names(layer);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i].empty()) names[i] = fmt::format("layer {}", i + 1);
    }
    std::size_t& inner = ui.editor.options.tile_layer;
    const Row row("Paint on", "The layer inside the tile map.");
    const float width = ImGui::GetContentRegionAvail().x - px(28);
    if (const auto picked =
            dropdown_field(names, inner < names.size() ? std::optional(inner) : std::nullopt, width))
        inner = *picked;
    ImGui::SameLine(0, px(4));
    if (!icon_button({.icon = Icon::plus, .tip = "Add a layer to the tile map"})) return;
    ui.later([index, layer, count = names.size()](Editor& editor) {
        set_layer_content(editor.session, index, with_inner_layer(layer, fmt::format("layer {}", count + 1)));
        editor.options.tile_layer = count;
    });
}

}  // namespace

void show_tile_palette(Ui& ui) {
    const std::optional<std::size_t> index = layer_for_tiles(ui.session());
    divider();
    heading("Tiles");
    if (!index) {
        note("There is nothing to paint on. Add a tile layer from the Layer menu, or unlock one.");
        return;
    }
    const auto& layer = std::get<TilemapLayer>(ui.document().layers[*index].content);
    const TilePalette palette = palette_of(layer);
    show_brush(ui, palette);
    show_painted_layer(ui, *index, layer);
    if (!palette.tiles.empty()) show_tile_grid(ui, palette);
}

}  // namespace scenery
