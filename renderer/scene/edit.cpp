#include "renderer/scene/edit.h"

#include <utility>

#include "renderer/base/assertion.h"
#include "renderer/scene/tiles/map_changes.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

struct EditApplier {
    Document& document;

    [[nodiscard]] Layer& layer_at(std::size_t index) const {
        SCENERY_ASSERT(index < document.layers.size());
        return document.layers[index];
    }

    void note_layer(std::size_t index, const std::optional<Rect>& area = {}) const {
        document.changes.add(document.revision, {layer_at(index).id, area});
    }

    /// Notes where the item may show now, at any time.
    void note_item(ItemId handle) const {
        const ItemTree& items = document.items;
        if (const std::optional<ItemId> prefab = items.prefab_of(handle)) {
            document.changes.add(document.revision, {});  // Its instances may be anywhere.
            document.expansions.edited.insert(items[*prefab].id);
            return;
        }
        handle = outermost_keyed(items, handle).value_or(handle);
        const Footprint& footprint = items.footprint(handle.index);
        const bool shows = footprint.form != Footprint::Form::nothing;
        note_layer(items.layer_of(handle),
                   shows ? to_layer(items, items.parent(handle))(footprint.bounds) : Rect{});
    }

    void renumber_layers(std::size_t first, std::size_t end) const {
        for (std::size_t index = first; index < end; ++index)
            document.items.set_layer_index(layer_at(index).id, index);
    }

    Edit operator()(PutItem& edit) const {
        const ItemId handle = edit.handle;
        if (const auto* layer = std::get_if<LayerId>(&edit.parent); layer && !document.items.knows(*layer))
            renumber_layers(0, document.layers.size());
        if (document.items.contains(handle)) note_item(handle);
        std::optional<PlacedItem> replaced = document.items.put(std::move(edit));
        note_item(handle);
        if (replaced) return std::move(*replaced);
        return RemoveItem{handle};
    }

    Edit operator()(RemoveItem& edit) const {
        note_item(edit.handle);
        return document.items.remove(edit.handle);
    }

    Edit operator()(InsertLayer& edit) const {
        SCENERY_ASSERT(edit.index <= document.layers.size());
        document.layers.insert(document.layers.begin() + static_cast<std::ptrdiff_t>(edit.index),
                               std::move(edit.layer));
        renumber_layers(edit.index, document.layers.size());
        note_layer(edit.index);
        return RemoveLayer{edit.index};
    }

    Edit operator()(RemoveLayer& edit) const {
        note_layer(edit.index);
        InsertLayer inverse{edit.index, std::move(layer_at(edit.index))};
        document.layers.erase(document.layers.begin() + static_cast<std::ptrdiff_t>(edit.index));
        document.items.forget_layer(inverse.layer.id);
        renumber_layers(edit.index, document.layers.size());
        return inverse;
    }

    Edit operator()(MoveLayer& edit) const {
        note_layer(edit.from);
        for (std::size_t at = edit.from; at != edit.to;) {
            const std::size_t next = at < edit.to ? at + 1 : at - 1;
            std::swap(layer_at(at), layer_at(next));
            at = next;
        }
        renumber_layers(std::min(edit.from, edit.to), std::max(edit.from, edit.to) + 1);
        return MoveLayer{edit.to, edit.from};
    }

    Edit operator()(SetLayerSettings& edit) const {
        note_layer(edit.layer);
        std::swap(layer_at(edit.layer).settings, edit.settings);
        return std::move(edit);
    }

    Edit operator()(SetLayerContent& edit) const {
        note_layer(edit.layer);
        std::swap(layer_at(edit.layer).content, edit.content);
        return std::move(edit);
    }

    Edit operator()(PaintCells& edit) const {
        auto& whole = std::get<TilemapLayer>(layer_at(edit.layer).content);
        const TilemapLayer map = member_of(whole, edit.imported);
        const TilemapLayer after = painted(map, edit.inner, edit.cells);
        std::optional<Rect> area;
        for (const TilemapLayer* state : {&map, &after}) include_chunks(area, *state, edit.inner, edit.cells);
        const bool stays_put = map.map->layers[edit.inner]->appearance.parallax == glm::dvec2(1);
        note_layer(edit.layer, stays_put ? std::optional(area.value_or(Rect{})) : std::nullopt);
        for (auto& [cell, tile] : edit.cells) tile = cell_at(map, edit.inner, cell);
        whole = with_member(whole, edit.imported, after.map);
        std::erase_if(edit.cells,
                      [&](const CellPaint& old) { return cell_at(after, edit.inner, old.cell) == old.tile; });
        edit.cells.shrink_to_fit();
        return std::move(edit);
    }

    Edit operator()(SetMap& edit) const {
        note_layer(edit.layer);
        auto& whole = std::get<TilemapLayer>(layer_at(edit.layer).content);
        auto map = std::exchange(edit.map, member_of(whole, edit.member).map);
        whole = with_member(whole, edit.member, std::move(map));
        return std::move(edit);
    }

    Edit operator()(SetSceneSettings& edit) const {
        if (edit.settings.links != document.settings.links ||
            edit.settings.finishes != document.settings.finishes ||
            !std::ranges::equal(edit.settings.finishes, document.settings.finishes, {}, &OwnFinish::art,
                                &OwnFinish::art))
            document.expansions.settings_changed = true;
        document.changes.add(document.revision, {});
        std::swap(document.settings, edit.settings);
        return std::move(edit);
    }
};

struct NoChangeTest {
    const Document& document;

    bool operator()(const PutItem& edit) const {
        const ItemTree& items = document.items;
        return items.contains(edit.handle) && items[edit.handle] == edit.item &&
               items.own_parent(edit.handle) == edit.parent && items.order(edit.handle) == edit.order;
    }
    bool operator()(const RemoveItem& edit) const { return !document.items.contains(edit.handle); }
    bool operator()(const InsertLayer& /*edit*/) const { return false; }
    bool operator()(const RemoveLayer& /*edit*/) const { return false; }
    bool operator()(const MoveLayer& edit) const { return edit.from == edit.to; }
    bool operator()(const SetLayerSettings& edit) const {
        return document.layers[edit.layer].settings == edit.settings;
    }
    bool operator()(const SetLayerContent& edit) const {
        return document.layers[edit.layer].content == edit.content;
    }
    bool operator()(const PaintCells& edit) const {
        const TilemapLayer map =
            member_of(std::get<TilemapLayer>(document.layers[edit.layer].content), edit.imported);
        return std::ranges::all_of(edit.cells, [&](const CellPaint& paint) {
            return cell_at(map, edit.inner, paint.cell) == (tile_number(paint.tile) == 0 ? 0 : paint.tile);
        });
    }
    bool operator()(const SetMap& edit) const {
        return member_of(std::get<TilemapLayer>(document.layers[edit.layer].content), edit.member).map ==
               edit.map;
    }
    bool operator()(const SetSceneSettings& edit) const { return document.settings == edit.settings; }
};

}  // namespace

Edit apply(Document& document, Edit edit) {
    Edit inverse = std::visit(EditApplier{document}, edit);
    document.revision = next_revision();
    return inverse;
}

bool changes_nothing(const Edit& edit, const Document& document) {
    return std::visit(NoChangeTest{document}, edit);
}

LayerContent* content_of(Edit& edit) {
    if (auto* set = std::get_if<SetLayerContent>(&edit)) return &set->content;
    auto* insertion = std::get_if<InsertLayer>(&edit);
    return insertion ? &insertion->layer.content : nullptr;
}

std::optional<ItemId> item_of(const Edit& edit) {
    if (const auto* put = std::get_if<PutItem>(&edit)) return put->handle;
    if (const auto* removal = std::get_if<RemoveItem>(&edit)) return removal->handle;
    return std::nullopt;
}

}  // namespace scenery
