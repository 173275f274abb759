#include "app/editor/edit_bytes.h"

#include <algorithm>
#include <set>

#include "renderer/scene/tiles/map_changes.h"

namespace scenery {
namespace {

std::size_t bytes_in(const UnknownKeys& unknown) {
    std::size_t bytes = 0;
    for (const auto& [key, json] : unknown) bytes += sizeof(UnknownKey) + key.size() + json.size();
    return bytes;
}

std::size_t bytes_in(const LayerSettings& settings) {
    std::size_t bytes = settings.name.size() + bytes_in(settings.properties) + bytes_in(settings.unknown);
    for (const Track& track : settings.animation.tracks) bytes += track.size() * sizeof(Keyframe);
    return bytes;
}

std::size_t bytes_in(const ImageAsset& image) {
    return sizeof image + image.rows.size() * sizeof(ImageAsset::Row);
}

std::size_t bytes_in(const TileTable& tiles) {
    std::set<const Bitmap*> counted;
    std::size_t bytes = tiles.count() * sizeof(Tile);
    for (std::uint32_t number = 1; number <= tiles.count(); ++number) {
        const auto& image = tiles[number].image;
        if (image && counted.insert(&image->bitmap).second)
            bytes += image->bitmap.pixels.size() * sizeof(Color);
    }
    return bytes;
}

/// What `map` does not share with `kept`.
std::size_t bytes_beside(const TileMap& map, const TileMap& kept) {
    std::size_t bytes = map.tiles == kept.tiles ? 0 : bytes_in(*map.tiles);
    std::set<const void*> shared;
    for (const auto& [file, text] : kept.facts->texts) shared.insert(text.get());
    for (const auto& [file, text] : map.facts->texts)
        bytes += shared.contains(text.get()) ? 0 : text->bytes();
    for (const auto& inner : kept.layers) {
        if (std::ranges::count(map.layers, inner) > 0) continue;
        for (const ChunkRef& chunk : inner->chunks) shared.insert(chunk.get());
    }
    for (const auto& inner : map.layers) {
        if (std::ranges::count(kept.layers, inner) > 0) continue;
        bytes += std::span(inner->facts->objects).size_bytes() + std::span(inner->shapes).size_bytes();
        for (const ChunkRef& chunk : inner->chunks) {
            if (shared.contains(chunk.get())) continue;
            bytes += sizeof(TileChunk) + std::span(chunk->cells).size_bytes() +
                     std::span(chunk->placed).size_bytes();
        }
    }
    return bytes;
}

/// Of a layer's content, beside the one that has taken its place, if any.
struct ContentBytes {
    const LayerContent* present = nullptr;

    std::size_t operator()(const SurfacesLayer& /*layer*/) const { return 0; }

    std::size_t operator()(const BackdropLayer& layer) const {
        const auto* other = std::get_if<BackdropLayer>(present);
        return other && other->image == layer.image ? 0 : bytes_in(*layer.image);
    }

    std::size_t operator()(const TilemapLayer& layer) const {
        const auto* other = std::get_if<TilemapLayer>(present);
        const TileMap none;
        return layer.map ? bytes_beside(*layer.map, other && other->map ? *other->map : none) : 0;
    }

    std::size_t operator()(const TerrainLayer& layer) const { return bytes_in(layer.unknown_in_sun); }
};

struct EditBytes {
    const Document& document;

    std::size_t operator()(const PutItem& edit) const { return edit.item.id.size(); }
    std::size_t operator()(const RemoveItem& /*edit*/) const { return 0; }
    std::size_t operator()(const RemoveLayer& /*edit*/) const { return 0; }
    std::size_t operator()(const MoveLayer& /*edit*/) const { return 0; }
    std::size_t operator()(const SetLayerSettings& edit) const { return bytes_in(edit.settings); }
    std::size_t operator()(const PaintCells& edit) const { return edit.cells.capacity() * sizeof(CellPaint); }

    std::size_t operator()(const InsertLayer& edit) const {
        return bytes_in(edit.layer.settings) + std::visit(ContentBytes{}, edit.layer.content);
    }

    std::size_t operator()(const SetLayerContent& edit) const {
        const bool exists = edit.layer < document.layers.size();
        return std::visit(ContentBytes{exists ? &document.layers[edit.layer].content : nullptr},
                          edit.content);
    }

    std::size_t operator()(const SetMap& edit) const {
        const bool exists = edit.layer < document.layers.size();
        const auto* present =
            exists ? std::get_if<TilemapLayer>(&document.layers[edit.layer].content) : nullptr;
        const auto maps = changed_maps(present ? *present : TilemapLayer{});
        const auto kept = maps.find(edit.member);
        return kept == maps.end() ? bytes_beside(*edit.map, {}) : bytes_beside(*edit.map, *kept->second);
    }

    std::size_t operator()(const SetSceneSettings& edit) const {
        const SceneSettings& settings = edit.settings;
        std::size_t bytes =
            bytes_in(settings.properties) + bytes_in(settings.unknown) + bytes_in(settings.unknown_in_camera);
        for (const Shot& shot : settings.shots) bytes += sizeof shot + bytes_in(shot.unknown);
        for (const OwnFinish& finish : settings.finishes) bytes += sizeof finish + bytes_in(finish.unknown);
        return bytes;
    }
};

}  // namespace

std::size_t bytes_kept_by(const Edit& edit, const Document& document) {
    return sizeof edit + std::visit(EditBytes{document}, edit);
}

std::size_t bytes_kept_by(const Outline& outline) {
    return outline.node_count() * sizeof(PathNode);
}

std::size_t bytes_kept_by(const Lettering& lettering) {
    return sizeof lettering + lettering.text.size() + bytes_kept_by(lettering.erased);
}

std::size_t bytes_kept_by(const Overrides& overrides) {
    std::size_t bytes = 0;
    for_each_override(overrides, [&](const Override& each) { bytes += sizeof each + bytes_in(each.keys); });
    return bytes;
}

}  // namespace scenery
