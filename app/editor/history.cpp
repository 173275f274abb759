#include "app/editor/history.h"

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
    bool operator()(const SetSceneSettings& edit) const { return document.settings == edit.settings; }
};

std::size_t weight_of(const UndoStep& step) {
    std::size_t weight = step.edits.size();
    for (const Edit& edit : step.edits) {
        // A tile map shares its cells with its earlier forms, but not the table of its chunks.
        constexpr std::size_t tile_map_weight = 1000;
        const auto* set = std::get_if<SetLayerContent>(&edit);
        if (set && std::holds_alternative<TilemapLayer>(set->content)) weight += tile_map_weight;
        const auto* insertion = std::get_if<InsertLayer>(&edit);
        const auto* surfaces = insertion ? std::get_if<SurfacesLayer>(&insertion->layer.content) : nullptr;
        if (surfaces) weight += surfaces->size();
    }
    return weight;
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
        moved_layers_ = true;
    }
    inverses_.push_back(std::move(inverse));
}

std::vector<Edit> Gesture::take(const Document& document) {
    Gesture ended = std::exchange(*this, {});
    // Once layers have moved, the earlier edits' indices mean nothing in the document as it is now.
    if (!ended.moved_layers_)
        std::erase_if(ended.inverses_, [&](const Edit& edit) { return changes_nothing(edit, document); });
    ended.inverses_.shrink_to_fit();
    return std::move(ended.inverses_);
}

void StepStack::push(UndoStep step) {
    weight_ += weight_of(step);
    steps_.push_back(std::move(step));
    while (steps_.size() > max_steps || (weight_ > max_weight && steps_.size() > 1)) {
        weight_ -= weight_of(steps_.front());
        steps_.pop_front();
    }
}

UndoStep StepStack::pop() {
    UndoStep step = std::move(steps_.back());
    steps_.pop_back();
    weight_ -= weight_of(step);
    return step;
}

}  // namespace scenery
