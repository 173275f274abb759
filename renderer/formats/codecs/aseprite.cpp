#include <fmt/core.h>
#include <scenery/error.h>
#include <zlib.h>

#include <algorithm>
#include <span>

#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/formats/codecs/aseprite_file.h"
#include "renderer/formats/codecs/codecs.h"
#include "renderer/geometry/limits.h"
#include "renderer/geometry/rect.h"

namespace scenery {
namespace {

/// In all the cels, tilesets and groups that show.
constexpr std::int64_t max_sprite_pixels = 4 * max_image_pixels;

/// Flattens the layers of a sprite.
class SpritePainter {
public:
    SpritePainter(const Sprite& sprite, const std::string& file) : sprite_(sprite), file_(file) {}

    /// `layers` are those of one group, or all of them.
    [[nodiscard]] Bitmap flatten(std::span<const SpriteLayer> layers) {
        count_pixels(sprite_.size.x, sprite_.size.y);
        Bitmap canvas(sprite_.size);
        for (const std::span<const SpriteLayer> step : in_drawing_order(layers)) {
            const SpriteLayer& layer = step.front();
            if (layer.is_group) {
                stamp(flatten(step.subspan(1)), {0, 0}, layer.opacity, layer.blend, canvas);
            } else if (layer.cel && layer.cel->tiles) {
                paint_tiles(layer, *layer.cel, *layer.cel->tiles, canvas);
            } else if (layer.cel) {
                const SpriteCel& cel = *layer.cel;
                stamp(colors_of(unpacked(cel, sprite_.bytes_a_pixel, layer), cel.size, layer), cel.position,
                      scale_level(cel.opacity, layer.opacity), layer.blend, canvas);
            }
        }
        return canvas;
    }

private:
    /// Each is a layer, or a group that is blended as one, followed by what is in it.
    [[nodiscard]] std::vector<std::span<const SpriteLayer>> in_drawing_order(
        std::span<const SpriteLayer> layers) const {
        std::vector<std::span<const SpriteLayer>> steps;
        for (std::size_t first = 0, end = 1; first < layers.size(); first = end++) {
            const SpriteLayer& layer = layers[first];
            if (layer.is_group && !sprite_.composes_groups) continue;
            while (layer.is_group && end < layers.size() && layers[end].depth > layer.depth) ++end;
            if (layer.shown) steps.push_back(layers.subspan(first, end - first));
        }
        std::ranges::stable_sort(steps, {}, [&](std::span<const SpriteLayer> step) {
            const int lift = step.front().cel ? step.front().cel->z_index : 0;
            return std::pair(step.data() - layers.data() + lift, lift);
        });
        return steps;
    }

    [[noreturn]] void fail(const SpriteLayer& layer, std::string message) const {
        throw Error(file_, "layer " + quoted_briefly(layer.name), std::move(message));
    }

    void count_pixels(std::int64_t width, std::int64_t height) {
        // Such a height could overflow the product.
        pixels_ += height > max_sprite_pixels ? height : width * height;
        if (pixels_ <= max_sprite_pixels) return;
        throw Error(file_, "",
                    fmt::format("the layers hold more than the limit of {} pixels", max_sprite_pixels));
    }

    [[nodiscard]] std::string unpacked(const SpriteCel& cel, std::size_t bytes_each,
                                       const SpriteLayer& layer) {
        count_pixels(cel.size.x, cel.size.y);
        const std::size_t size = bytes_each * cel.size.x * cel.size.y;
        constexpr std::size_t best_compression = 1100;
        if (size > cel.data.size() * (cel.compressed ? best_compression : 1))
            fail(layer, "its pixels are truncated");
        if (!cel.compressed || size == 0) return std::string(cel.data.substr(0, size));
        std::string bytes(size, '\0');
        auto written = static_cast<uLongf>(size);
        const int status =
            uncompress(reinterpret_cast<Bytef*>(bytes.data()), &written,
                       reinterpret_cast<const Bytef*>(cel.data.data()), static_cast<uLong>(cel.data.size()));
        if (status != Z_OK || written != size) fail(layer, "its pixels are truncated or damaged");
        return bytes;
    }

    [[nodiscard]] Bitmap colors_of(std::string_view bytes, glm::ivec2 size, const SpriteLayer& layer) const {
        Bitmap bitmap(size);
        const auto* next = reinterpret_cast<const std::uint8_t*>(bytes.data());
        for (Color& pixel : bitmap.pixels) {
            if (sprite_.bytes_a_pixel == 4) {
                pixel = {next[0], next[1], next[2], next[3]};
            } else if (sprite_.bytes_a_pixel == 2) {
                pixel = {next[0], next[0], next[0], next[1]};
            } else if (layer.is_background || *next != sprite_.transparent_index) {
                pixel = sprite_.palette[*next];
            }
            next += sprite_.bytes_a_pixel;
        }
        return bitmap;
    }

    static void stamp(const Bitmap& source, glm::ivec2 corner, std::uint8_t opacity, BlendMode blend,
                      Bitmap& canvas) {
        const IntRect shown = IntRect::at(corner, source.size).clipped({{0, 0}, canvas.size});
        for (int y = shown.min.y; y < shown.max.y; ++y) {
            for (int x = shown.min.x; x < shown.max.x; ++x) {
                const Color over = source.at(x - corner.x, y - corner.y);
                canvas.at(x, y) =
                    blended(canvas.at(x, y), with_alpha(over, scale_level(over.a, opacity)), blend);
            }
        }
    }

    /// The tiles of the layer's tileset, one below the other.
    [[nodiscard]] Bitmap tile_strip(const SpriteTileset& tileset, const SpriteLayer& layer) {
        const std::int64_t height = std::int64_t{tileset.tile_size.y} * tileset.count;
        if (tileset.tile_size.x == 0 || height == 0 || height > max_sprite_pixels)
            fail(layer, "its tileset is empty or damaged");
        const SpriteCel strip{.size = {tileset.tile_size.x, height}, .data = tileset.data};
        return colors_of(unpacked(strip, sprite_.bytes_a_pixel, layer), strip.size, layer);
    }

    void paint_tiles(const SpriteLayer& layer, const SpriteCel& cel, const SpriteTileBits& bits,
                     Bitmap& canvas) {
        const auto found = sprite_.tilesets.find(layer.tileset);
        if (found == sprite_.tilesets.end()) fail(layer, "its tileset is not in this file");
        const SpriteTileset& tileset = found->second;
        const Bitmap strip = tile_strip(tileset, layer);
        const std::string cells = unpacked(cel, sizeof(std::uint32_t), layer);
        const glm::ivec2 size = tileset.tile_size;

        count_pixels(canvas.size.x, canvas.size.y);
        Bitmap tiles(canvas.size);
        for (int y = std::max(cel.position.y, 0); y < tiles.size.y; ++y) {
            for (int x = std::max(cel.position.x, 0); x < tiles.size.x; ++x) {
                const glm::ivec2 from_corner = glm::ivec2(x, y) - cel.position;
                const glm::ivec2 cell = from_corner / size;
                if (cell.x >= cel.size.x || cell.y >= cel.size.y) break;
                const std::size_t start =
                    sizeof(std::uint32_t) * (static_cast<std::size_t>(cell.y) * cel.size.x + cell.x);
                std::uint32_t value = 0;
                for (const std::size_t byte : {3, 2, 1, 0})
                    value = value << 8 | static_cast<std::uint8_t>(cells[start + byte]);
                glm::ivec2 at = from_corner % size;
                if ((value & bits.flip_x) != 0) at.x = size.x - 1 - at.x;
                if ((value & bits.flip_y) != 0) at.y = size.y - 1 - at.y;
                if ((value & bits.flip_diagonal) != 0) std::swap(at.x, at.y);
                const std::uint32_t index = value & bits.index;
                if (index < tileset.count && at.x < size.x && at.y < size.y)
                    tiles.at(x, y) = strip.at(at.x, static_cast<int>(index) * size.y + at.y);
            }
        }
        stamp(tiles, {0, 0}, scale_level(cel.opacity, layer.opacity), layer.blend, canvas);
    }

    const Sprite& sprite_;
    const std::string& file_;
    std::int64_t pixels_ = 0;
};

}  // namespace

Bitmap decode_aseprite(std::string_view bytes, const std::string& file) {
    const Sprite sprite = parse_aseprite(bytes, file);
    return SpritePainter(sprite, file).flatten(sprite.layers);
}

}  // namespace scenery
