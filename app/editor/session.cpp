#include "app/editor/session.h"

#include <fmt/core.h>

#include <utility>

#include "renderer/base/assertion.h"
#include "renderer/formats/expansion.h"
#include "renderer/formats/map_saving.h"
#include "renderer/formats/scene_file.h"
#include "renderer/operations/erase.h"
#include "renderer/operations/validation.h"
#include "renderer/scene/item_assets.h"
#include "renderer/scene/prefab_art.h"

namespace scenery {
namespace {

constexpr std::string_view stroke_label = "Erase";

/// Where the layer at `index` is after `edit`; if it is removed, the one below it.
std::size_t index_after(const Edit& edit, std::size_t index) {
    if (const auto* insertion = std::get_if<InsertLayer>(&edit)) return index + (insertion->index <= index);
    if (const auto* removal = std::get_if<RemoveLayer>(&edit))
        return index - (removal->index <= index && index > 0);
    const auto* move = std::get_if<MoveLayer>(&edit);
    if (!move) return index;
    if (move->from == index) return move->to;
    const std::size_t without = index - (move->from < index);
    return without + (move->to <= without);
}

bool brings_a_file(const Edit& edit, const ItemTree& tree) {
    const auto* put = std::get_if<PutItem>(&edit);
    if (!put) return false;
    const auto files_of = [](const Item& item) {
        std::vector<const void*> files;
        for_each_asset(item, [&](const auto& asset) { files.push_back(asset.get()); });
        return files;
    };
    const std::vector<const void*> files = files_of(put->item);
    return !files.empty() && (!tree.contains(put->handle) || files != files_of(tree[put->handle]));
}

std::set<std::uint64_t> art_hashes(const Document& document) {
    std::set<std::uint64_t> hashes;
    for (const OwnFinish& finish : document.settings.finishes) {
        if (finish.art) hashes.insert(finish.art->hash);
    }
    return hashes;
}

}  // namespace

Session::Session(Scene scene, View first_view) : view(std::move(first_view)), scene_(std::move(scene)) {
    pick_first_layer();
    set_time(view.time);
}

void Session::replace(Document document) {
    if (on_replace) on_replace();
    if (!items().open_prefabs().empty()) {
        selection.assign(std::array{items().open_prefabs().front().instance});
        entered = as_item(items().parent(*selection.begin()));
    }
    std::vector<ItemId> kept;
    for (const ItemId item : selection) {
        if (const std::optional<ItemId> namesake = document.items.find(items()[item].id))
            kept.push_back(*namesake);
    }
    selection.assign(kept);
    if (entered) entered = document.items.find(items()[*entered].id);
    SceneAccess::document(scene_) = std::move(document);
    set_time(view.time);
    document_number_ = next_revision();
    history_ = {};
    edited_maps.clear();
    map_moves = {};
    before_strokes_.reset();
    gesture_ = {};
    gesture_label_.clear();
    saved_state_ = state_ = next_revision();
    file_gone_ = false;
    layers_revision_ = next_revision();
    next_id = 1;
    drop_stale_picks();
}

void Session::pick_first_layer() {
    const std::size_t count = document().layers.size();
    active_layer = count == 0 ? 0 : count - 1;
    bool has_plain_layer = false;
    for (std::size_t layer = 0; layer < count; ++layer) {
        const bool plain = parallax(layer) == glm::dvec2(1);
        if (!document().layers[layer].holds_items() || !editable(layer) || (has_plain_layer && !plain))
            continue;
        active_layer = layer;
        has_plain_layer = plain;
    }
}

void Session::begin(std::string_view label) {
    if (gesture_label_ == label && !erasing()) return;
    commit();
    gesture_label_ = label;
}

void Session::apply(Edit edit) {
    SCENERY_ASSERT(in_gesture());
    try {
        prepare_edit(SceneAccess::document(scene_), edit);
    } catch (const Error&) {
        cancel_gesture();
        throw;
    }
    if (changes_nothing(edit, document())) return;
    if (restructures(edit, document())) gesture_.keep_order();
    gesture_.record(change(std::move(edit)));
}

void Session::end(Phase phase) {
    settle_prefabs();
    if (phase == Phase::done) close_gesture();
    drop_stale_picks();
}

void Session::run(std::string_view label, const std::function<void()>& operation, Phase phase) {
    begin(label);
    try {
        operation();
    } catch (const Error&) {
        cancel_gesture();
        throw;
    }
    end(phase);
}

void Session::perform(std::string_view label, Edit edit, Phase phase) {
    run(
        label, [&] { apply(std::move(edit)); }, phase);
}

void Session::commit() {
    close_gesture();
    if (erasing()) commit_strokes();
}

void Session::cancel() {
    cancel_gesture();
    if (erasing()) revert(leave_strokes());
}

void Session::cancel_gesture() {
    gesture_label_.clear();
    revert(gesture_.take(document()));
    if (erasing() && history_.undo.empty() && history_.redo.empty()) commit_strokes();
}

void Session::begin_stroke() {
    close_gesture();
    if (!erasing()) before_strokes_ = Strokes{std::exchange(history_, {}), state_};
    gesture_label_ = stroke_label;
}

void Session::end_stroke() {
    end(Phase::done);
    if (erasing() && history_.undo.empty() && history_.redo.empty()) commit_strokes();
}

void Session::undo() {
    close_gesture();
    if (erasing() && history_.undo.empty()) commit_strokes();
    if (history_.undo.empty()) return;
    travel(history_.undo, history_.redo);
    if (const std::size_t gone = history_.undo.forgotten(); gone > 0 && history_.undo.empty()) {
        warn(fmt::format("this is as far back as undo goes; the history had no room for {} earlier {}", gone,
                         gone == 1 ? "step" : "steps"));
    }
}

void Session::redo() {
    close_gesture();
    travel(history_.redo, history_.undo);
}

std::string_view Session::undo_label() const {
    if (!gesture_.empty()) return gesture_label_;
    const StepStack& steps =
        erasing() && history_.undo.empty() ? before_strokes_->history.undo : history_.undo;
    return steps.empty() ? std::string_view() : steps.steps().back().label;
}

std::string_view Session::redo_label() const {
    return history_.redo.empty() ? std::string_view() : history_.redo.steps().back().label;
}

bool Session::edited() const {
    return state_ != saved_state_ || !gesture_.empty();
}

bool Session::look_for_file() {
    const DocumentSource& source = document().source;
    std::error_code unknown;
    const bool gone = !source.file.empty() && !source.imported &&
                      !std::filesystem::exists(source.file, unknown) && !unknown;
    return std::exchange(file_gone_, gone) != gone;
}

void Session::save(const std::filesystem::path& file) {
    commit();
    Document& saved = SceneAccess::document(scene_);
    MapSaving maps(unsaved_texts(saved));
    if (const std::optional<Diagnostic> warning = save_document(saved, file)) messages.report(*warning);
    saved.source.file = file;
    saved.source.imported = false;
    for (const Diagnostic& warning : maps.commit(saved.source)) messages.report(warning);
    saved.source.warnings.clear();
    saved_state_ = state_;
    file_gone_ = false;
}

void Session::forget_history() {
    commit();
    history_ = {};
    map_focus.objects.clear();
}

void Session::refresh(Edit edit) {
    give_parts(SceneAccess::document(scene_), edit);
    change(std::move(edit));
}

Viewport Session::viewport() const {
    Viewport whole = Viewport::of(view.camera, size());
    whole.anchor += to_glm(view.center_shift);
    return whole;
}

void Session::set_time(double seconds) {
    view.time = seconds;
    SceneAccess::document(scene_).items.set_pose_time(seconds);
}

Viewpoint Session::viewpoint() const {
    return {view.parallax ? to_glm(view.camera.center) : glm::dvec2(0), view.hidden_layers};
}

glm::dvec2 Session::parallax(std::size_t layer) const {
    return view.parallax ? document().layers[layer].settings.parallax : glm::dvec2(1);
}

Viewport Session::viewport(std::size_t layer) const {
    return viewport().with_parallax(parallax(layer));
}

bool Session::shown(std::size_t layer) const {
    return viewpoint().shows(document().layers[layer]);
}

bool Session::editable(std::size_t layer) const {
    return viewpoint().reaches(document().layers[layer]);
}

void Session::report_problems() {
    for (const Diagnostic& warning : document().source.warnings) messages.report(warning);
    for (const Diagnostic& problem : asset_problems(document())) messages.report(problem);
}

Edit Session::change(Edit edit) {
    if (on_edit) on_edit(edit);
    const bool of_item = item_of(edit).has_value();
    if (!of_item || brings_a_file(edit, items())) layers_revision_ = next_revision();
    active_layer = index_after(edit, active_layer);
    Edit inverse = scenery::apply(SceneAccess::document(scene_), std::move(edit));
    if (erasing() && of_item) before_strokes_->all.record(inverse);
    return inverse;
}

PackedEdits Session::revert(PackedEdits inverses) {
    PackedEdits again;
    while (!inverses.empty()) {
        Edit edit = inverses.pop(document());
        map_moves.follow(edit);
        if (on_restore) on_restore(edit);
        give_parts(SceneAccess::document(scene_), edit);
        if (!changes_nothing(edit, document())) again.push_difference(change(std::move(edit)), document());
    }
    drop_stale_picks();
    return again;
}

void Session::travel(StepStack& from, StepStack& to) {
    if (from.empty()) return;
    UndoStep step = from.pop();
    to.push({std::move(step.label), revert(std::move(step.edits)), std::exchange(state_, step.state)});
}

void Session::push_step(std::string label, PackedEdits inverses) {
    if (inverses.empty()) return;
    history_.undo.push({std::move(label), std::move(inverses), std::exchange(state_, next_revision())});
    history_.redo = {};
    trim_history();
}

void Session::trim_history() {
    const bool told = history_.undo.forgotten() > 0;
    history_.undo.trim(history_limits);
    if (told || history_.undo.forgotten() == 0) return;
    warn(
        fmt::format("the undo history has reached its limit of {} MiB, and now forgets its oldest steps; the "
                    "latest {} always stay",
                    history_limits.bytes >> 20, history_limits.latest_steps));
}

void Session::warn(std::string message) {
    messages.report({Severity::warning, document().source.file.filename().string(), "", std::move(message)});
}

void Session::make_drafts_real() {
    std::vector<ItemId> drafts;
    std::ranges::copy_if(gesture_.items(), std::back_inserter(drafts), [&](ItemId item) {
        const SurfaceItem* surface = items().contains(item) ? items()[item].paint() : nullptr;
        return surface && surface->draft;
    });
    for (const ItemId draft : drafts) {
        PlacedItem real = items().placed(draft);
        real.item.paint()->draft = false;
        apply(std::move(real));
    }
}

std::optional<Diagnostic> Session::refresh_prefabs() {
    Document& edited = SceneAccess::document(scene_);
    std::set<std::uint64_t>& drafts = edited.expansions.drafts;
    if (!in_gesture() && !std::exchange(drafts, {}).empty()) note_change_everywhere(edited);
    if (!in_gesture() || !edited.expansions.is_stale()) return refresh_instances(edited);
    std::set<std::uint64_t> settled = art_hashes(edited);
    std::erase_if(settled, [&](std::uint64_t hash) { return drafts.contains(hash); });
    std::optional<Diagnostic> refusal = refresh_instances(edited);
    drafts = art_hashes(edited);
    std::erase_if(drafts, [&](std::uint64_t hash) { return settled.contains(hash); });
    return refusal;
}

void Session::settle_prefabs() {
    std::optional<Diagnostic> refusal = refresh_prefabs();
    if (!refusal || !in_gesture()) return;
    cancel_gesture();
    throw Error(std::move(*refusal));
}

void Session::close_gesture() {
    if (!in_gesture()) return;
    make_drafts_real();
    settle_prefabs();
    push_step(std::exchange(gesture_label_, {}), gesture_.take(document()));
    refresh_prefabs();
}

PackedEdits Session::leave_strokes() {
    Strokes strokes = std::move(*before_strokes_);
    before_strokes_.reset();
    history_ = std::move(strokes.history);
    state_ = strokes.state;
    return strokes.all.take(document());
}

void Session::commit_strokes() {
    // The strokes record these edits too.
    gesture_label_ = stroke_label;
    join_fragments(*this, before_strokes_->all.changed_items(document()));
    gesture_label_.clear();
    gesture_ = {};
    push_step(std::string(stroke_label), leave_strokes());
    drop_stale_picks();
}

void Session::open_prefab(ItemId instance) {
    SceneAccess::document(scene_).items.open_prefab(instance);
    selection.clear();
    entered = items().opened_at(instance);
}

void Session::close_left_prefabs() {
    const std::span<const ItemTree::OpenPrefab> open = items().open_prefabs();
    if (open.empty()) return;
    const std::optional<ItemId> inside = entered ? items().prefab_of(*entered) : std::nullopt;
    const auto innermost = std::ranges::find(open, inside, &ItemTree::OpenPrefab::prefab);
    SceneAccess::document(scene_).items.close_prefabs(innermost == open.end() ? 0
                                                                              : innermost - open.begin() + 1);
    selection.erase_if(
        [&](ItemId item) { return !items().contains(item) || items().prefab_of(item) != inside; });
}

void Session::drop_stale_picks() {
    refresh_prefabs();
    active_layer = std::min(active_layer, std::max<std::size_t>(document().layers.size(), 1) - 1);
    const auto is_stale = [&](ItemId item) {
        const std::optional<std::size_t> layer = find_layer_of(document(), item);
        return !layer || !editable(*layer) || find_lock(items(), item);
    };
    selection.erase_if(is_stale);
    if (entered && (is_stale(*entered) || items().layer_of(*entered) != active_layer)) entered.reset();
    close_left_prefabs();
}

}  // namespace scenery
