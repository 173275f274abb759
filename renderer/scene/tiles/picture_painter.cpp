#include "renderer/scene/tiles/picture_painter.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scenery {
namespace {

/// Each channel of a packed colour times `factor` / 255, rounded.
std::uint32_t scale_packed(std::uint32_t color, std::uint32_t factor) {
    const auto pair = [&](std::uint32_t lanes) {
        lanes = (lanes & 0x00ff00ff) * factor + 0x00800080;
        return (lanes + (lanes >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff;
    };
    return pair(color) | pair(color >> 8) << 8;
}

void blend_over(Color& under, Color over) {
    if (over.a == 255) {
        under = over;
    } else if (over.a != 0) {
        under = std::bit_cast<Color>(std::bit_cast<std::uint32_t>(over) +
                                     scale_packed(std::bit_cast<std::uint32_t>(under), 255U - over.a));
    }
}

/// Paints as a GPU would draw the meshes: each texel takes the tiles that cover its centre, so that tiles
/// which meet leave no gap at any scale.
class PicturePainter {
public:
    PicturePainter(TileMips& mips, const Rect& area, int level, std::int64_t most_texels)
        : mips_(mips),
          area_(area),
          level_(level),
          texel_(std::ldexp(1, level)),
          canvas_(glm::ivec2(glm::round(area.size() / texel_))),
          most_texels_(most_texels) {}

    void paint(const PaintedLayer& entry) {
        if (!entry.bounds.overlaps(area_)) return;
        const MapLayer& layer = *entry.layer;
        const Rect window = area_.moved(-entry.offset);
        // A centre that falls on an edge belongs to the tile before it, as on screen.
        first_center_ = window.min + texel_ / 2 - tile_edge_bias;
        entry_ = &entry;
        plain_ = entry.paint.is_plain();
        const glm::vec<4, std::uint8_t> color(glm::round(entry.paint.color * 255.0F));
        color_ = {color.r, color.g, color.b, color.a};
        sharp_outlines_ = layer.is_grid() && grid().orientation != Orientation::orthogonal && level_ > 0;
        if (layer.repeated) return paint_repeated(layer.repeated->number, entry.bounds.moved(-entry.offset));

        std::vector<const TileChunk*> chunks;
        for (const ChunkRef& chunk : layer.chunks) {
            if (chunk->quads > 0 && chunk->bounds.overlaps(window)) chunks.push_back(chunk.get());
        }
        if (layer.is_grid() && layer.overhangs) return paint_in_order(chunks);
        for (const TileChunk* chunk : chunks) {
            if (!chunk->cells.empty()) paint_flat(*chunk);
            for (const TileQuad& quad : chunk->placed) paint_quad(quad);
        }
    }

    [[nodiscard]] Bitmap take() { return std::move(canvas_); }

private:
    [[nodiscard]] const TileGrid& grid() const { return entry_->map->grid; }
    [[nodiscard]] const TileTable& tiles() const { return *entry_->map->tiles; }

    void count_texels(const IntRect& texels) {
        painted_ += static_cast<std::int64_t>(texels.area());
        if (painted_ <= most_texels_) return;
        throw Error("", "", fmt::format("the layers cover more than the limit of {} pixels", most_texels_));
    }

    /// The texels whose centres lie in `rect`.
    [[nodiscard]] IntRect texels_in(const Rect& rect) const {
        const auto first_from = [&](glm::dvec2 edge) {
            return glm::ivec2(glm::ceil(
                glm::clamp((edge - first_center_) / texel_, glm::dvec2(0), glm::dvec2(canvas_.size))));
        };
        return {first_from(rect.min), first_from(rect.max)};
    }

    /// The picture of a tile that is drawn `size` large, or none if it is left to a mesh. An opaque animated
    /// tile is painted as well, or filtering would leave a seam round it.
    [[nodiscard]] TilePixels pixels_of(std::uint32_t number, glm::dvec2 size) {
        const Tile& tile = tiles()[number];
        const bool covered_by_mesh = tile.opaque && color_.a == 255;
        if (tile.blank || (entry_->animates && tile.animated && !covered_by_mesh)) return {};
        const std::uint32_t shown = tiles().frame_at(number, 0);
        if (level_ == 0) return mips_.get(tiles(), shown, 0);
        const glm::dvec2 shrink = glm::dvec2(tiles()[shown].rect.size()) * texel_ / size;
        return mips_.get(tiles(), shown,
                         std::ilogb(std::clamp(std::min(shrink.x, shrink.y) * 1.001, 1.0, 32768.0)));
    }

    [[nodiscard]] Color colored(Color texel) const {
        if (plain_) return texel;
        if (entry_->paint.tinted && level_ == 0) {
            // Tiled's tint lightens what is translucent; see tile.frag.
            const auto lighten = [&](unsigned channel) {
                return scale_level(channel + 255 - texel.a, texel.a);
            };
            texel = {lighten(texel.r), lighten(texel.g), lighten(texel.b), texel.a};
        }
        return multiplied(texel, color_);
    }

    /// For tiles that just fill their cells. It goes by texel, so its cost does not grow with the cells.
    void paint_flat(const TileChunk& chunk) {
        const glm::dvec2 cell_size(grid().cell_size);
        const IntRect texels = texels_in(chunk.bounds);
        count_texels(texels);
        const auto locate = [&](int texel, int axis) {
            const double cells =
                (first_center_[axis] + texel * texel_) / cell_size[axis] - chunk.first_cell[axis];
            const int cell = std::clamp(static_cast<int>(cells), 0, chunk_side - 1);
            return std::pair(cell, static_cast<float>(std::clamp(cells - cell, 0.0, 1.0)));
        };
        columns_.clear();
        for (int x = texels.min.x; x < texels.max.x; ++x) columns_.push_back(locate(x, 0));
        if (columns_.empty()) return;

        for (int y = texels.min.y; y < texels.max.y; ++y) {
            const auto [row, v] = locate(y, 1);
            const TileCell* cells = &chunk.cells[static_cast<std::size_t>(row) * chunk_side];
            Color* out = &canvas_.at(texels.min.x, y);
            for (const auto& [column, u] : columns_) {
                Color& under = *out++;
                const TileCell value = cells[column];
                if (value == 0) continue;
                const TilePixels& pixels = cell_pixels(value);
                if (!pixels.first) continue;
                glm::vec2 at((value & flip_horizontal) != 0 ? 1 - u : u,
                             (value & flip_vertical) != 0 ? 1 - v : v);
                if ((value & flip_diagonal) != 0) std::swap(at.x, at.y);
                blend_over(under, colored(pixels.under(at.x, at.y)));
            }
        }
    }

    [[nodiscard]] const TilePixels& cell_pixels(TileCell value) {
        Recent& recent = recent_[tile_number(value) % recent_.size()];
        if (recent.number != tile_number(value) || recent.entry != entry_)
            recent = {tile_number(value), entry_, pixels_of(tiles().drawn_number(value), grid().cell_size)};
        return recent.pixels;
    }

    void paint_repeated(std::uint32_t number, const Rect& bounds) {
        const glm::dvec2 period(tiles()[number].rect.size());
        const TilePixels pixels = pixels_of(number, period);
        const IntRect texels = texels_in(bounds);
        if (!pixels.first) return;
        count_texels(texels);
        for (int y = texels.min.y; y < texels.max.y; ++y) {
            for (int x = texels.min.x; x < texels.max.x; ++x) {
                const glm::vec2 at(glm::fract((first_center_ + glm::dvec2(x, y) * texel_) / period));
                blend_over(canvas_.at(x, y), colored(pixels.under(at.x, at.y)));
            }
        }
    }

    /// For tiles that overlap: row by row, across chunks.
    void paint_in_order(const std::vector<const TileChunk*>& chunks) {
        struct Run {
            glm::ivec2 order;
            const TileChunk* chunk;
            std::span<const int> cells;
        };
        const std::vector<int> order = cell_draw_order(grid());
        std::vector<Run> runs;
        for (const TileChunk* chunk : chunks) {
            if (texels_in(chunk->bounds).empty()) continue;
            const auto order_of = [&](std::size_t at) { return grid().draw_order(chunk->cell(order[at])); };
            for (std::size_t first = 0, end = 0; first < order.size(); first = end) {
                while (end < order.size() && order_of(end).y == order_of(first).y) ++end;
                runs.push_back({order_of(first), chunk, std::span(order).subspan(first, end - first)});
            }
        }
        std::ranges::sort(runs, {}, [](const Run& run) { return std::pair(run.order.y, run.order.x); });
        for (const Run& run : runs) {
            for (const int index : run.cells) {
                const TileCell value = run.chunk->cells[index];
                if (value != 0) paint_quad(quad_of_cell(grid(), tiles(), run.chunk->cell(index), value));
            }
        }
    }

    void paint_quad(const TileQuad& quad) {
        const Transform& place = quad.place;
        const IntRect texels = texels_in(place(Rect{{0, 0}, {1, 1}}));
        if (texels.empty() || quad.alpha == 0 ||
            place.x_axis.x * place.y_axis.y == place.x_axis.y * place.y_axis.x)
            return;
        const TilePixels pixels =
            pixels_of(quad.number, {glm::length(place.x_axis), glm::length(place.y_axis)});
        if (!pixels.first) return;
        count_texels(texels);
        const TilePixels outline =
            sharp_outlines_ ? mips_.get(tiles(), tiles().frame_at(quad.number, 0), 0) : TilePixels{};
        const Transform to_unit =
            Transform{place.origin - first_center_, place.x_axis, place.y_axis}.inverse();
        for (int y = texels.min.y; y < texels.max.y; ++y) {
            for (int x = texels.min.x; x < texels.max.x; ++x) {
                const glm::dvec2 point = to_unit(glm::dvec2(x, y) * texel_);
                if (!Rect{{0, 0}, {1, 1}}.contains(point)) continue;
                const glm::vec2 at(point);
                Color texel = pixels.under(at.x, at.y);
                if (outline.first) texel = with_coverage(texel, outline.under(at.x, at.y));
                if (quad.alpha != 255)
                    texel = multiplied(texel, {quad.alpha, quad.alpha, quad.alpha, quad.alpha});
                blend_over(canvas_.at(x, y), colored(texel));
            }
        }
    }

    /// The colour of `blurred` with the alpha of `sharp`. Two half-covering edges would blend to a seam.
    [[nodiscard]] static Color with_coverage(Color blurred, Color sharp) {
        if (blurred.a == sharp.a) return blurred;
        if (blurred.a == 0 || sharp.a == 0) return sharp;
        const auto rescale = [&](int channel) {
            return static_cast<std::uint8_t>(channel * sharp.a / blurred.a);
        };
        return {rescale(blurred.r), rescale(blurred.g), rescale(blurred.b), sharp.a};
    }

    struct Recent {
        std::uint32_t number = 0;
        const PaintedLayer* entry = nullptr;
        TilePixels pixels;
    };

    TileMips& mips_;
    Rect area_;
    int level_;
    double texel_;
    Bitmap canvas_;
    std::int64_t most_texels_;
    std::int64_t painted_ = 0;
    std::vector<std::pair<int, float>> columns_;  ///< For each texel of a row, its cell and how far into it.
    std::array<Recent, 1024> recent_;

    // Of the layer being painted.
    const PaintedLayer* entry_ = nullptr;
    glm::dvec2 first_center_{0};
    Color color_ = white;
    bool plain_ = true;
    bool sharp_outlines_ = false;
};

}  // namespace

TilePaint paint_of(const MapLayerAppearance& appearance, double opacity) {
    const auto alpha = static_cast<float>(appearance.opacity * opacity * appearance.tint.a / 255);
    return {glm::vec4(appearance.tint.r, appearance.tint.g, appearance.tint.b, 255) / 255.0F * alpha,
            appearance.tint != white, appearance.blend};
}

Rect painted_bounds(const TileMap& map, const MapLayer& layer, const Rect& limit) {
    if (!layer.repeated) return layer.bounds.value_or(Rect{});
    Rect bounds{{0, 0}, (*map.tiles)[layer.repeated->number].rect.size()};
    for (const int axis : {0, 1}) {
        if (!layer.repeated->along[axis]) continue;
        bounds.min[axis] = limit.min[axis];
        bounds.max[axis] = limit.max[axis];
    }
    return bounds;
}

Bitmap paint_layers(std::span<const PaintedLayer> layers, const Rect& area, int level, TileMips& mips,
                    std::int64_t most_texels) {
    // Where a texel spans cells, one sample would skip some of them; take four.
    const auto skips_cells = [&](const PaintedLayer& layer) {
        const TileGrid& grid = layer.map->grid;
        const glm::dvec2 texels_a_cell = glm::dvec2(grid.cell_size) / std::ldexp(1.0, level);
        const bool aligned =
            grid.orientation == Orientation::orthogonal && texels_a_cell == glm::floor(texels_a_cell);
        return !aligned && std::min(texels_a_cell.x, texels_a_cell.y) < 2 && layer.bounds.overlaps(area);
    };
    const bool supersample = level > 0 && std::ranges::any_of(layers, skips_cells);
    PicturePainter painter(mips, area, supersample ? level - 1 : level, most_texels);
    for (const PaintedLayer& layer : layers) painter.paint(layer);
    return supersample ? halved(painter.take()) : painter.take();
}

}  // namespace scenery
