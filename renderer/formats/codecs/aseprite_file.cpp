#include "renderer/formats/codecs/aseprite_file.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include "renderer/formats/codecs/codecs.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

/// Reads little-endian fields from a part of the file.
class SpriteFields {
public:
    SpriteFields(std::string_view bytes, std::size_t offset, const std::string& file)
        : rest_(bytes), offset_(offset), file_(file) {}

    std::string_view bytes(std::size_t count) {
        if (count > rest_.size()) fail("the image is truncated or damaged");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        offset_ += count;
        return taken;
    }
    std::string_view rest() { return bytes(rest_.size()); }
    SpriteFields part(std::size_t count) {
        const std::size_t start = offset_;
        return {bytes(count), start, file_};
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(bytes(1).front()); }
    std::uint16_t word() {
        const std::uint8_t low = byte();
        return static_cast<std::uint16_t>(low | byte() << 8);
    }
    std::uint32_t dword() {
        const std::uint32_t low = word();
        return low | std::uint32_t{word()} << 16;
    }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    glm::ivec2 size() { return {word(), word()}; }
    std::string_view text() { return bytes(word()); }

    [[noreturn]] void fail(std::string message) const {
        throw Error(file_, fmt::format("byte {}", offset_), std::move(message));
    }

private:
    std::string_view rest_;
    std::size_t offset_;
    const std::string& file_;
};

class SpriteParser {
public:
    SpriteParser(std::string_view bytes, const std::string& file) : fields_(bytes, 0, file) {
        sprite_.palette.fill({0, 0, 0, 0});
        read_header(fields_.part(128));
        check_image_size(sprite_.size.x, sprite_.size.y, file);
    }

    Sprite parse() {
        constexpr std::uint16_t frame_mark = 0xf1fa;
        SpriteFields frame = fields_.part(fields_.dword() - std::size_t{4});
        if (frame.word() != frame_mark) frame.fail("the first frame is damaged");
        const std::uint16_t old_count = frame.word();
        frame.bytes(4);
        const std::uint32_t count = frame.dword();
        for (std::uint32_t left = count != 0 ? count : old_count; left > 0; --left)
            read_chunk(frame.part(frame.dword() - std::size_t{4}));
        return std::move(sprite_);
    }

private:
    void read_header(SpriteFields header) {
        header.bytes(8);
        sprite_.size = header.size();
        if (sprite_.size.x == 0 || sprite_.size.y == 0) header.fail("the image has no pixels");
        const int depth = header.word();
        if (depth != 8 && depth != 16 && depth != 32)
            header.fail(fmt::format("expected a colour depth of 8, 16 or 32, found {}", depth));
        sprite_.bytes_a_pixel = depth / 8;
        const std::uint32_t flags = header.dword();
        layers_have_opacity_ = (flags & 1) != 0;
        sprite_.composes_groups = (flags & 2) != 0;
        header.bytes(10);
        sprite_.transparent_index = header.byte();
    }

    void read_chunk(SpriteFields chunk) {
        switch (chunk.word()) {
            case 0x0004: return read_old_palette(chunk, 255);
            case 0x0011: return read_old_palette(chunk, 63);
            case 0x2004: return read_layer(chunk);
            case 0x2005: return read_cel(chunk);
            case 0x2019: return read_palette(chunk);
            case 0x2023: return read_tileset(chunk);
            default: return;  // Tags, slices, user data and the like do not show.
        }
    }

    void set_color(std::size_t index, Color color) {
        if (index < sprite_.palette.size()) sprite_.palette[index] = color;
    }

    void read_old_palette(SpriteFields& chunk, int brightest) {
        if (has_palette_) return;
        const auto level = [&] {
            return static_cast<std::uint8_t>((chunk.byte() * 255 + brightest / 2) / brightest);
        };
        std::size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left)
                set_color(index++, {level(), level(), level(), 255});
        }
    }

    void read_palette(SpriteFields& chunk) {
        has_palette_ = true;
        chunk.dword();
        const std::size_t first = chunk.dword();
        const std::size_t last = chunk.dword();
        chunk.bytes(8);
        for (std::size_t index = first; index <= last; ++index) {
            const bool named = (chunk.word() & 1) != 0;
            set_color(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (named) chunk.text();
        }
    }

    void read_layer(SpriteFields& chunk) {
        constexpr unsigned visible = 1;
        constexpr unsigned background = 8;
        constexpr unsigned reference = 64;
        const unsigned flags = chunk.word();
        const int type = chunk.word();
        SpriteLayer layer{.depth = std::min<std::size_t>(chunk.word(), groups_shown_.size()),
                          .is_group = type == 1,
                          .is_background = (flags & background) != 0};
        groups_shown_.resize(layer.depth);
        layer.shown =
            (flags & (visible | reference)) == visible && (layer.depth == 0 || groups_shown_.back());
        if (layer.is_group) groups_shown_.push_back(layer.shown);
        if (groups_shown_.size() > max_nesting)
            chunk.fail(fmt::format("groups are nested deeper than the limit of {}", max_nesting));
        chunk.bytes(4);
        const int blend = chunk.word();
        if (layer.shown && blend > static_cast<int>(BlendMode::divide))
            chunk.fail(fmt::format("unknown blend mode {}", blend));
        const std::uint8_t opacity = chunk.byte();
        if (layer.shown && !layer.is_background) {
            layer.blend = static_cast<BlendMode>(blend);
            if (layers_have_opacity_) layer.opacity = opacity;
        }
        chunk.bytes(3);
        layer.name = chunk.text();
        if (type == 2) layer.tileset = chunk.dword();
        if (sprite_.layers.size() == max_layers)
            chunk.fail(fmt::format("more than the limit of {} layers", max_layers));
        sprite_.layers.push_back(layer);
    }

    void read_cel(SpriteFields& chunk) {
        enum Type : std::uint8_t { raw, linked, compressed, tilemap };
        const std::size_t layer = chunk.word();
        if (layer >= sprite_.layers.size())
            chunk.fail(fmt::format("a cel is on layer {}, which is missing", layer));
        if (!sprite_.layers[layer].shown) return;
        SpriteCel cel{.position = {chunk.signed_word(), chunk.signed_word()}, .opacity = chunk.byte()};
        const int type = chunk.word();
        // A link leads to an earlier frame, so the first has none.
        if (type == linked || type > tilemap) chunk.fail(fmt::format("unexpected type of cel {}", type));
        cel.compressed = type != raw;
        cel.z_index = chunk.signed_word();
        chunk.bytes(5);
        cel.size = chunk.size();
        if (type == tilemap) {
            if (chunk.word() != 32) chunk.fail("expected 32 bits a tile");
            cel.tiles = {chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
            chunk.bytes(10);
        }
        cel.data = chunk.rest();
        sprite_.layers[layer].cel = cel;
    }

    void read_tileset(SpriteFields& chunk) {
        constexpr std::uint32_t linked = 1;
        constexpr std::uint32_t embedded = 2;
        const std::uint32_t id = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        SpriteTileset tileset{.count = chunk.dword()};
        tileset.tile_size = chunk.size();
        chunk.bytes(16);
        chunk.text();
        if ((flags & linked) != 0) chunk.bytes(8);
        if ((flags & embedded) == 0) return;
        tileset.data = chunk.bytes(chunk.dword());
        sprite_.tilesets[id] = tileset;
    }

    SpriteFields fields_;
    Sprite sprite_;
    std::vector<bool> groups_shown_;  ///< Of the groups that are open, outermost first.
    bool layers_have_opacity_ = false;
    bool has_palette_ = false;  ///< The old kinds are then only there for old readers.
};

}  // namespace

bool is_aseprite(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5" && !bytes.starts_with("\xff\xd8") &&
           !bytes.starts_with("RIFF");
}

Sprite parse_aseprite(std::string_view bytes, const std::string& file) {
    return SpriteParser(bytes, file).parse();
}

}  // namespace scenery
