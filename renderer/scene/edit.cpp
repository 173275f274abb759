#include "renderer/scene/edit.h"

#include <utility>

#include "renderer/base/assertion.h"

namespace scenery {
namespace {

struct EditApplier {
    Document& document;

    [[nodiscard]] Layer& layer_at(std::size_t index) const {
        SCENERY_ASSERT(index < document.layers.size());
        return document.layers[index];
    }

    [[nodiscard]] SurfacesLayer& surfaces_at(std::size_t index) const {
        return std::get<SurfacesLayer>(layer_at(index).content);
    }

    Edit operator()(PutSurface& edit) const {
        std::string id = edit.surface.id;
        std::optional<PlacedSurface> replaced = surfaces_at(edit.layer).put(std::move(edit.surface));
        if (replaced) return PutSurface{edit.layer, std::move(*replaced)};
        return RemoveSurface{edit.layer, std::move(id)};
    }

    Edit operator()(RemoveSurface& edit) const {
        return PutSurface{edit.layer, surfaces_at(edit.layer).remove(edit.id)};
    }

    Edit operator()(InsertLayer& edit) const {
        SCENERY_ASSERT(edit.index <= document.layers.size());
        document.layers.insert(document.layers.begin() + static_cast<std::ptrdiff_t>(edit.index),
                               std::move(edit.layer));
        return RemoveLayer{edit.index};
    }

    Edit operator()(RemoveLayer& edit) const {
        InsertLayer inverse{edit.index, std::move(layer_at(edit.index))};
        document.layers.erase(document.layers.begin() + static_cast<std::ptrdiff_t>(edit.index));
        return inverse;
    }

    Edit operator()(MoveLayer& edit) const {
        for (std::size_t at = edit.from; at != edit.to;) {
            const std::size_t next = at < edit.to ? at + 1 : at - 1;
            std::swap(layer_at(at), layer_at(next));
            at = next;
        }
        return MoveLayer{edit.to, edit.from};
    }

    Edit operator()(SetLayerSettings& edit) const {
        std::swap(layer_at(edit.layer).settings, edit.settings);
        return std::move(edit);
    }

    Edit operator()(SetLayerContent& edit) const {
        std::swap(layer_at(edit.layer).content, edit.content);
        return std::move(edit);
    }

    Edit operator()(PaintCells& edit) const {
        auto& map = std::get<TilemapLayer>(layer_at(edit.layer).content);
        TilemapLayer after = painted(map, edit.inner, edit.cells);
        for (auto& [cell, tile] : edit.cells) tile = cell_at(map, edit.inner, cell);
        map = std::move(after);
        std::erase_if(edit.cells,
                      [&](const CellPaint& old) { return cell_at(map, edit.inner, old.cell) == old.tile; });
        edit.cells.shrink_to_fit();
        return std::move(edit);
    }

    Edit operator()(SetSceneSettings& edit) const {
        std::swap(document.settings, edit.settings);
        return std::move(edit);
    }
};

}  // namespace

Edit apply(Document& document, Edit edit) {
    document.revision = next_revision();
    return std::visit(EditApplier{document}, edit);
}

}  // namespace scenery
