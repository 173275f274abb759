#include <fmt/core.h>

#include <glm/common.hpp>

#include "app/editor/commands/tile_commands.h"
#include "app/editor/tools/tool.h"

namespace scenery {
namespace {

/// For one rectangle, or one sweep of the brush between two reports of the pointer.
constexpr double most_cells_at_once = 2048 * 2048;

void require_few_cells(double count) {
    if (count > most_cells_at_once)
        throw Error("", "", fmt::format("a stroke is limited to {} cells; zoom in", most_cells_at_once));
}

std::vector<CellPaint> line_of_cells(glm::ivec2 from, glm::ivec2 to, TileCell tile) {
    const glm::dvec2 travel = glm::dvec2(to) - glm::dvec2(from);
    const double steps = std::max({std::abs(travel.x), std::abs(travel.y), 1.0});
    require_few_cells(steps);
    std::vector<CellPaint> cells;
    for (int step = 0; step <= steps; ++step)
        cells.push_back({from + glm::ivec2(glm::round(travel * (step / steps))), tile});
    return cells;
}

std::vector<CellPaint> block_of_cells(const IntRect& corners, TileCell tile) {
    require_few_cells(Rect{corners.min, glm::dvec2(corners.max) + 1.0}.area());
    std::vector<CellPaint> cells;
    for (int y = corners.min.y; y <= corners.max.y; ++y) {
        for (int x = corners.min.x; x <= corners.max.x; ++x) cells.push_back({{x, y}, tile});
    }
    return cells;
}

class TileTool final : public Tool {
public:
    TileTool(ToolKind kind, Session& edited, const EditorOptions& settings)
        : Tool(edited, settings), kind_(kind) {}

    void press(const Pointer& pointer) override {
        session.commit();
        const std::optional<std::size_t> layer = layer_for_tiles(session);
        if (!layer) return;
        const std::size_t inner_count = inner_layer_names(*tilemap_of(session, *layer)).size();
        session.active_layer = *layer;
        stroke_ = {.target = {*layer, options.tile_layer < inner_count ? options.tile_layer : 0},
                   .anchor = cell_of(*layer, pointer),
                   .block = kind_ == ToolKind::tile_rectangle || pointer.modifiers.shift};
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (!stroke_ || stroke_->block) return;
        const glm::ivec2 cell = cell_of(stroke_->target.layer, pointer);
        paint_cells(session, stroke_->target, line_of_cells(stroke_->anchor, cell, tile()), Phase::live);
        stroke_->anchor = cell;
    }

    void release(const Pointer& pointer) override {
        if (stroke_ && stroke_->block) {
            const IntRect corners =
                IntRect::between(stroke_->anchor, cell_of(stroke_->target.layer, pointer));
            paint_cells(session, stroke_->target, block_of_cells(corners, tile()));
        }
        session.end(Phase::done);
        abandon();
    }

    void abandon() override { stroke_.reset(); }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        const std::optional<std::size_t> layer = stroke_ ? stroke_->target.layer : layer_for_tiles(session);
        if (!pointer || !layer) return;
        const glm::ivec2 cell = cell_of(*layer, *pointer);
        const bool block = stroke_ && stroke_->block;
        const IntRect corners = IntRect::between(block ? stroke_->anchor : cell, cell);
        const auto outline = cell_outline(*tilemap_of(session, *layer), corners.min, corners.max);
        const Transform frame{outline[0], outline[1] - outline[0], outline[3] - outline[0]};
        overlay.add_rect(kind_ == ToolKind::tile_eraser ? Ink::eraser : Ink::marquee,
                         session.viewport(*layer), frame, {{0, 0}, {1, 1}}, true);
        if (block) label_pointer(overlay, *pointer, options, size_text(glm::dvec2(corners.size()) + 1.0));
    }

    [[nodiscard]] std::string hint() const override {
        if (!layer_for_tiles(session))
            return "Nothing to paint on: use Layer > Add Tile Layer. Imported maps are read-only.";
        if (kind_ == ToolKind::tile_eraser) return "Sweep to clear cells, or Shift-drag a rectangle.";
        return fmt::format("{} X and Y flip the tile, Z turns it.",
                           kind_ == ToolKind::tile_brush ? "Sweep to paint." : "Drag a rectangle to fill.");
    }

private:
    struct Stroke {
        TileTarget target;
        glm::ivec2 anchor{0};  ///< A block's first corner, or where the brush last was.
        bool block = false;
    };

    [[nodiscard]] TileCell tile() const { return kind_ == ToolKind::tile_eraser ? 0 : options.tile; }

    [[nodiscard]] glm::ivec2 cell_of(std::size_t layer, const Pointer& pointer) const {
        return cell_under(*tilemap_of(session, layer), session.viewport(layer).to_world(pointer.pixel));
    }

    ToolKind kind_;
    std::optional<Stroke> stroke_;
};

}  // namespace

std::unique_ptr<Tool> make_tile_tool(ToolKind kind, Session& session, const EditorOptions& options) {
    return std::make_unique<TileTool>(kind, session, options);
}

}  // namespace scenery
