#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/ui/inspectors/map_panels.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/thumbnails.h"
#include "renderer/scene/tiles/map_changes.h"

namespace scenery {
namespace {

/// Where a tileset's tiles go. They keep the sheet's own columns, since neighbours there belong together.
/// Until it is zoomed, a sheet that is too wide is cut into bands, one under another.
class PaletteGrid {
public:
    PaletteGrid(const TileMap& map, const TilesetFacts& tileset, float width, double zoom) {
        for (TileCell number = tileset.before + 1; tileset.holds(number); ++number) {
            const bool exists = map.tiles->drawn_number(number) != 0;
            if (exists || tileset.columns > 0) tiles_.push_back(exists ? number : 0);
        }
        const auto fitting = [&](double pitch) {
            return std::max(static_cast<int>(width / px(static_cast<float>(pitch))), 1);
        };
        columns_ = tileset.columns > 0 ? tileset.columns : fitting(44 * zoom);
        rows_ = (static_cast<int>(tiles_.size()) + columns_ - 1) / columns_;
        const int fitted_bands = tileset.columns > 0 ? (columns_ + fitting(14) - 1) / fitting(14) : 1;
        const int fitted_columns = (columns_ + fitted_bands - 1) / fitted_bands;
        pitch_ = std::floor(width / static_cast<float>(fitted_columns));
        if (tileset.columns > 0)
            pitch_ = std::max(std::floor(std::min(pitch_, px(50)) * static_cast<float>(zoom)), px(3));
        band_columns_ = zoom == 1 ? fitted_columns : columns_;
        band_height_ = static_cast<float>(rows_) * pitch_ + px(band_gap);
    }

    [[nodiscard]] ImVec2 size() const {
        const int bands = (columns_ + band_columns_ - 1) / band_columns_;
        return {static_cast<float>(band_columns_) * pitch_,
                std::max(static_cast<float>(bands) * band_height_ - px(band_gap), 1.0F)};
    }
    [[nodiscard]] IntRect places() const { return {{0, 0}, {columns_, rows_}}; }
    [[nodiscard]] TileCell tile_at(glm::ivec2 place) const {
        const std::size_t index = static_cast<std::size_t>(place.y) * columns_ + place.x;
        return index < tiles_.size() ? tiles_[index] : 0;
    }
    /// In a grid that starts at `corner`.
    [[nodiscard]] Area box(glm::ivec2 place, ImVec2 corner) const {
        const int band = place.x / band_columns_;
        const ImVec2 min = corner + to_imgui(glm::ivec2(place.x % band_columns_, place.y)) * pitch_ +
                           ImVec2(0, static_cast<float>(band) * band_height_);
        return {min, min + ImVec2(pitch_, pitch_)};
    }
    /// The nearest to a point of the grid.
    [[nodiscard]] glm::ivec2 place_at(ImVec2 point) const {
        const float y = std::clamp(point.y, 0.0F, size().y - 1);
        const int band = static_cast<int>(y / band_height_);
        const int column = static_cast<int>(std::clamp(point.x, 0.0F, size().x - 1) / pitch_);
        return {std::min(band * band_columns_ + column, columns_ - 1),
                std::min(static_cast<int>(std::fmod(y, band_height_) / pitch_), rows_ - 1)};
    }

private:
    static constexpr float band_gap = 8;

    std::vector<TileCell> tiles_;
    int columns_ = 1;
    int rows_ = 0;
    int band_columns_ = 1;
    float pitch_ = 1;
    float band_height_ = 0;
};

void take_from_palette(Ui& ui, const TileMap& map, const PaletteGrid& grid, const IntRect& block) {
    TileStamp stamp{block.size(), {}, {0, 0}, map.facts->tilesets};
    for (int y = block.min.y; y < block.max.y; ++y) {
        for (int x = block.min.x; x < block.max.x; ++x) stamp.cells.push_back(grid.tile_at({x, y}));
    }
    if (std::ranges::max(stamp.cells) == 0) return;
    ui.editor.options.map.stamp = std::move(stamp);
    const ToolKind tool = ui.editor.tool();
    if (tool == ToolKind::tile_eraser || tool == ToolKind::tile_select || tool == ToolKind::tile_eyedropper)
        ui.later(action("tool.tile_brush"));
}

/// The sides of the places that `is_in` where they meet one that is not. On a dark line, so that it shows on
/// any tile.
template <typename IsIn>
void outline_places(const PaletteGrid& grid, std::span<const glm::ivec2> shown, ImVec2 corner,
                    const IsIn& is_in) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for (const auto& [color, width] : {std::pair(IM_COL32_BLACK, px(3)), {IM_COL32_WHITE, px(2)}}) {
        for (const glm::ivec2 place : shown) {
            if (!is_in(place)) continue;
            const auto [min, max] = grid.box(place, corner);
            const auto side = [&, color = color](glm::ivec2 way, ImVec2 from, ImVec2 to) {
                if (!grid.places().contains(place + way) || !is_in(place + way))
                    list.AddRectFilled(from, to, color);
            };
            side({-1, 0}, min, {min.x + width, max.y});
            side({1, 0}, {max.x - width, min.y}, max);
            side({0, -1}, min, {max.x, min.y + width});
            side({0, 1}, {min.x, max.y - width}, max);
        }
    }
}

void show_tile_grid(Ui& ui, const TileMap& map, const PaletteGrid& grid, std::optional<glm::ivec2> frame) {
    ImGui::InvisibleButton("grid", grid.size());
    const ImVec2 corner = ImGui::GetItemRectMin();
    const glm::ivec2 pointed = grid.place_at(ImGui::GetMousePos() - corner);
    if (ImGui::IsItemActive() && !grid.places().empty()) {
        const glm::ivec2 first = frame ? pointed : grid.place_at(ImGui::GetIO().MouseClickedPos[0] - corner);
        take_from_palette(ui, map, grid, IntRect::at(first, {1, 1}).united(IntRect::at(pointed, {1, 1})));
    }
    std::vector<TileCell> chosen = stamp_for(map, ui.editor.options.map.stamp).cells;
    for (TileCell& tile : chosen) tile = tile_number(tile);
    const TileCell first_chosen = chosen.front();
    std::ranges::sort(chosen);

    std::vector<glm::ivec2> shown;
    IntRect framed;
    for (int y = 0; y < grid.places().max.y; ++y) {
        for (int x = 0; x < grid.places().max.x; ++x) {
            const Area box = grid.box({x, y}, corner);
            const TileCell tile = grid.tile_at({x, y});
            if (ImGui::IsRectVisible(box.min, box.max)) shown.emplace_back(x, y);
            if (frame && tile != 0 && tile == first_chosen) framed = IntRect::at({x, y}, *frame);
            if (tile != 0 && naming_widgets())
                name_area(fmt::format("tile {}", tile_of_cell(map, tile)), box.min, box.max);
        }
    }
    const auto inside = [&](glm::ivec2 place) {
        const Area box = grid.box(place, corner);
        return Area{box.min, box.max - (box.width() > px(10) ? px(1, 1) : ImVec2())};
    };
    for (const glm::ivec2 place : shown) {
        if (grid.tile_at(place) != 0)
            ImGui::GetWindowDrawList()->AddRectFilled(inside(place).min, inside(place).max, ink::well);
    }
    {
        const TilePainter painter(ui, map);
        for (const glm::ivec2 place : shown) painter.draw(grid.tile_at(place), inside(place));
    }
    outline_places(grid, shown, corner, [&](glm::ivec2 place) {
        return frame ? framed.contains(place)
                     : grid.tile_at(place) != 0 && std::ranges::binary_search(chosen, grid.tile_at(place));
    });
    if (ImGui::IsItemHovered() && !ImGui::IsItemActive() && !grid.places().empty())
        compat::outline(*ImGui::GetWindowDrawList(), grid.box(pointed, corner).min,
                        grid.box(pointed, corner).max, IM_COL32_WHITE, 0, px(1));
}

void zoom_palette(MapOptions& options, double steps) {
    options.palette_zoom =
        std::exp2(std::clamp(std::round(2 * std::log2(options.palette_zoom) + steps), -4.0, 6.0) / 2);
}

void show_tileset_tabs(MapOptions& options, const std::vector<TilesetFacts>& tilesets) {
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const UseFont font(Font::small);
    for (std::size_t index = 0; index < tilesets.size(); ++index) {
        const TilesetFacts& tileset = tilesets[index];
        const std::string name = !tileset.name.empty()   ? tileset.name
                                 : !tileset.file.empty() ? tileset.file.stem().string()
                                                         : "tileset";
        const float width = std::min(text_width(name) + px(16), px(150));
        if (index > 0 && ImGui::GetItemRectMax().x + px(2) + width <= right) ImGui::SameLine(0, px(2));
        if (list_row(static_cast<int>(index), name, px(22), index == options.tileset, width))
            options.tileset = index;
        draw_text(name, ImGui::GetItemRectMin() + px(4, 0), ImGui::GetItemRectMax() - px(4, 0),
                  index == options.tileset ? ink::accent : ink::muted, 0.5F);
    }
}

}  // namespace

TilePainter::TilePainter(Ui& ui, const TileMap& map) : ui_(ui), map_(map) {
    ui.thumbnails.sample(Thumbnails::Sampling::sharp);
}

TilePainter::~TilePainter() {
    ui_.thumbnails.sample(Thumbnails::Sampling::smooth);
}

void TilePainter::draw(TileCell cell, const Area& box) const {
    const std::uint32_t number = map_.tiles->drawn_number(cell);
    if (number == 0) return;
    const Tile& tile = (*map_.tiles)[number];
    const glm::dvec2 size = glm::dvec2(tile.rect.size()) *
                            (box.width() / std::max<double>(tile.rect.size().x, tile.rect.size().y));
    Transform place =
        place_tile({.rect = tile.rect}, cell, {0, 0}, size, map_.grid.orientation == Orientation::hexagonal);
    place.origin += glm::dvec2(box.min.x + box.max.x, box.min.y + box.max.y) / 2.0 - place({0.5, 0.5});
    ui_.paint_tile(*ImGui::GetWindowDrawList(), {{tile.image, &tile.image->bitmap}, tile.rect, place});
}

void show_stamp_row(Ui& ui, const TileMap& map) {
    const TileStamp stamp = stamp_for(map, ui.editor.options.map.stamp);
    const NameScope scope("Brush");
    ImGui::Dummy({ImGui::GetContentRegionAvail().x - 4 * px(28), px(32)});
    Area rest{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const Area box = rest.cut_left(px(32));
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, ink::well);
    if (const float side = box.width() / static_cast<float>(std::max(stamp.size.x, stamp.size.y));
        side >= 1) {
        const TilePainter painter(ui, map);
        const ImVec2 corner = (box.min + box.max - to_imgui(stamp.size) * side) * 0.5F;
        for (int index = 0; index < std::ssize(stamp.cells); ++index) {
            const ImVec2 min =
                corner + to_imgui(glm::ivec2(index % stamp.size.x, index / stamp.size.x)) * side;
            painter.draw(stamp.cells[index], {min, min + ImVec2(side, side)});
        }
    }
    draw_text(stamp.cells.size() > 1 ? fmt::format("{} x {} tiles", stamp.size.x, stamp.size.y)
              : stamp.cells.front() == 0
                  ? "Another map's"
                  : fmt::format("Tile {}", tile_number(tile_of_cell(map, stamp.cells.front()))),
              rest.min + px(8, 0), rest.max, ink::muted);
    for (const auto& [name, icon] : {std::pair("tool.flip_x", Icon::flip_x),
                                     {"tool.flip_y", Icon::flip_y},
                                     {"tool.turn", Icon::turn},
                                     {"tool.random", Icon::dice}}) {
        ImGui::SameLine(0, 0);
        ui.action_button(name, icon);
    }
}

void show_tile_palette(Ui& ui, const TileMap& map, std::optional<glm::ivec2> frame) {
    MapOptions& options = ui.editor.options.map;
    const std::vector<TilesetFacts>& tilesets = map.facts->tilesets;
    divider();
    heading("Tilesets", 3);
    for (const auto& [icon, tip, steps] :
         {std::tuple(Icon::minus, "Smaller tiles", -1), {Icon::plus, "Larger tiles", 1}}) {
        ImGui::SameLine(0, 0);
        if (icon_button({.icon = icon, .tip = tip, .shortcut = "Ctrl+Wheel"})) zoom_palette(options, steps);
    }
    ImGui::SameLine(0, 0);
    ui.action_button("map.add_tileset", Icon::folder, 24);
    if (tilesets.empty()) return note("The map has no tileset.");
    options.tileset = std::min(options.tileset, tilesets.size() - 1);
    show_tileset_tabs(options, tilesets);

    // With room for a scroll bar whether there is one or not: the grid's own height decides that.
    const float bar = ImGui::GetStyle().ScrollbarSize;
    const float width = ImGui::GetWindowWidth() - 2 * ImGui::GetCursorPosX() - bar;
    const PaletteGrid grid(map, tilesets[options.tileset], width - px(4), options.palette_zoom);
    const float height = grid.size().y + (grid.size().x > width ? bar : 0);
    const float room = std::max(ImGui::GetWindowHeight() - ImGui::GetCursorPosY() - px(40), px(96));
    ImGui::PushID(static_cast<int>(options.tileset));
    compat::begin_scrolling_child("tiles", {width + (height > room ? bar : 0), std::min(height, room)});
    show_tile_grid(ui, map, grid, frame);
    if (const ImGuiIO& io = ImGui::GetIO(); io.KeyCtrl && io.MouseWheel != 0 && ImGui::IsWindowHovered()) {
        double steps = 0;
        options.palette_notches = std::modf(options.palette_notches + io.MouseWheel, &steps);
        zoom_palette(options, steps);
    }
    ImGui::EndChild();
    ImGui::PopID();
}

}  // namespace scenery
