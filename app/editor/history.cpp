#include "app/editor/history.h"

#include <algorithm>
#include <utility>

namespace scenery {
namespace {

struct NoChangeTest {
    const Document& document;

    [[nodiscard]] const PlacedSurface* surface(std::size_t layer, const std::string& id) const {
        return std::get<SurfacesLayer>(document.layers[layer].content).find(id);
    }

    bool operator()(const PutSurface& edit) const {
        const PlacedSurface* present = surface(edit.layer, edit.surface.id);
        return present && *present == edit.surface;
    }
    bool operator()(const RemoveSurface& edit) const { return !surface(edit.layer, edit.id); }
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
        const auto& map = std::get<TilemapLayer>(document.layers[edit.layer].content);
        return std::ranges::all_of(edit.cells, [&](const CellPaint& paint) {
            return cell_at(map, edit.inner, paint.cell) == (tile_number(paint.tile) == 0 ? 0 : paint.tile);
        });
    }
    bool operator()(const SetSceneSettings& edit) const { return document.settings == edit.settings; }
};

std::size_t bytes_of_step(const UndoStep& step) {
    return sizeof step + step.edits.bytes();
}

/// Makes one edit of two that undo painting in the same layer of cells, if they are such.
bool join_paint_inverses(Edit& earlier, const Edit& later) {
    auto* joined = std::get_if<PaintCells>(&earlier);
    const auto* more = std::get_if<PaintCells>(&later);
    if (!joined || !more || joined->layer != more->layer || joined->inner != more->inner) return false;
    // The last word on a cell must be its first tile.
    joined->cells.insert(joined->cells.begin(), more->cells.begin(), more->cells.end());
    return true;
}

}  // namespace

const std::string* surface_id_of(const Edit& edit) {
    if (const auto* put = std::get_if<PutSurface>(&edit)) return &put->surface.id;
    if (const auto* removal = std::get_if<RemoveSurface>(&edit)) return &removal->id;
    return nullptr;
}

bool changes_nothing(const Edit& edit, const Document& document) {
    return std::visit(NoChangeTest{document}, edit);
}

std::optional<Gesture::Target> Gesture::target_of(const Edit& edit) {
    if (const auto* put = std::get_if<PutSurface>(&edit)) return Target{0, put->layer, put->surface.id};
    if (const auto* removal = std::get_if<RemoveSurface>(&edit))
        return Target{0, removal->layer, removal->id};
    if (const auto* set = std::get_if<SetLayerSettings>(&edit)) return Target{1, set->layer, ""};
    if (const auto* set = std::get_if<SetLayerContent>(&edit)) return Target{2, set->layer, ""};
    if (std::holds_alternative<SetSceneSettings>(edit)) return Target{3, 0, ""};
    return std::nullopt;
}

void Gesture::record(Edit inverse) {
    if (std::optional<Target> target = target_of(inverse)) {
        if (!recorded_.insert(std::move(*target)).second) return;
    } else {
        recorded_.clear();
        keeps_all_ = true;
        if (!inverses_.empty() && join_paint_inverses(inverses_.back(), inverse)) return;
    }
    inverses_.push_back(std::move(inverse));
}

std::vector<Edit> Gesture::take(const Document& document) {
    Gesture ended = std::exchange(*this, {});
    if (!ended.keeps_all_)
        std::erase_if(ended.inverses_, [&](const Edit& edit) { return changes_nothing(edit, document); });
    return std::move(ended.inverses_);
}

void StepStack::push(UndoStep step) {
    bytes_ += bytes_of_step(step);
    steps_.push_back(std::move(step));
}

void StepStack::trim(const HistoryLimits& limits) {
    for (; bytes_ > limits.bytes && steps_.size() > limits.latest_steps; ++forgotten_) {
        bytes_ -= bytes_of_step(steps_.front());
        steps_.pop_front();
    }
}

UndoStep StepStack::pop() {
    UndoStep step = std::move(steps_.back());
    steps_.pop_back();
    bytes_ -= bytes_of_step(step);
    return step;
}

}  // namespace scenery
