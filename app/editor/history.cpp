#include "app/editor/history.h"

#include <algorithm>
#include <utility>

namespace scenery {
namespace {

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

bool restructures(const Edit& edit, const Document& document) {
    const ItemTree& tree = document.items;
    if (const auto* removal = std::get_if<RemoveItem>(&edit)) return tree[removal->handle].is_group();
    const auto* put = std::get_if<PutItem>(&edit);
    if (!put) return false;
    if (!tree.contains(put->handle)) return put->item.is_group();
    return tree.parent(put->handle) != put->parent || tree[put->handle].id != put->item.id;
}

std::optional<Gesture::Target> Gesture::target_of(const Edit& edit) {
    if (const std::optional<ItemId> item = item_of(edit)) return Target{0, item->generation};
    if (const auto* set = std::get_if<SetLayerSettings>(&edit)) return Target{1, set->layer};
    if (const auto* set = std::get_if<SetLayerContent>(&edit)) return Target{2, set->layer};
    if (std::holds_alternative<SetSceneSettings>(edit)) return Target{3, 0};
    return std::nullopt;
}

void Gesture::record(Edit inverse) {
    const bool in_order = std::exchange(next_in_order_, false);
    if (const std::optional<Target> target = in_order ? std::nullopt : target_of(inverse)) {
        if (!recorded_.insert(*target).second) return;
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
