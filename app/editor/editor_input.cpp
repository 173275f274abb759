#include <cmath>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/editor/editor.h"
#include "app/editor/tools/snapping.h"
#include "app/editor/tools/tool.h"

namespace scenery {
namespace {

std::optional<glm::dvec2> arrow_direction(Key key) {
    if (key == Key::left) return glm::dvec2(-1, 0);
    if (key == Key::right) return glm::dvec2(1, 0);
    if (key == Key::up) return glm::dvec2(0, -1);
    if (key == Key::down) return glm::dvec2(0, 1);
    return std::nullopt;
}

}  // namespace

void Editor::press(Button button, const Pointer& pointer) {
    move(pointer);
    if (held_ || dialogs.waiting()) return;
    const bool has_tool =
        timeline.mode() == Mode::edit || (timeline.mode() == Mode::direct && options.picks_in_direct);
    held_ = {button, button != Button::left || space_held_ || !has_tool};
    if (button == Button::right && !space_held_ && timeline.mode() == Mode::edit &&
        tool_->press_right(pointer)) {
        held_->pans = false;
    } else if (tool_is_held() && timeline.mode() == Mode::edit && aims_at_ldtk()) {
        held_.reset();
        offer_tiled_copy();
    } else if (tool_is_held() && !session.messages.attempt([&] { in_hand().press(pointer); })) {
        abandon_drag();
    }
}

void Editor::double_click(const Pointer& pointer) {
    if (tool_is_held()) session.messages.attempt([&] { in_hand().double_click(pointer); });
}

void Editor::move(const Pointer& pointer) {
    const Pointer before = std::exchange(pointer_, pointer);
    hovering_ = true;
    if (held_ && held_->pans) session.view.camera = panned(session.view.camera, pointer.pixel - before.pixel);
    if (pointer.pixel != before.pixel || pointer.modifiers != before.modifiers) move_tool();
}

void Editor::release(Button button, const Pointer& pointer) {
    move(pointer);
    if (!held_ || held_->button != button) return;
    finish_drag();
    held_.reset();
    follow_successor();
}

void Editor::leave() {
    hovering_ = false;
}

void Editor::wheel(double notches, const Pointer& pointer) {
    constexpr double factor_a_notch = 1.2;
    move(pointer);
    session.view.camera = zoomed_at(session.view.camera, std::pow(factor_a_notch, notches),
                                    pointer.pixel - to_glm(session.view.center_shift), session.size());
    move_tool();
}

void Editor::pan(glm::dvec2 pixels, const Pointer& pointer) {
    move(pointer);
    session.view.camera = panned(session.view.camera, pixels);
    move_tool();
}

bool Editor::key_down(Shortcut shortcut) {
    if (dialogs.waiting()) return answer_with_key(shortcut);
    if (Typist* typist = tool_->typist()) {
        bool taken = true;
        session.messages.attempt([&] { taken = typist->take_key(shortcut); });
        if (taken) return true;
    }
    if (shortcut.key == Key::space) return space_held_ = true;
    for (const Action& each : all_actions()) {
        if (std::ranges::find(each.shortcuts, shortcut) == each.shortcuts.end() || !each.is_enabled(*this))
            continue;
        run(each);
        return true;
    }
    return nudge(shortcut);
}

void Editor::key_up(Key key) {
    if (key == Key::space) space_held_ = false;
}

bool Editor::typing() const {
    return !dialogs.waiting() && tool_->typist();
}

void Editor::type(std::string_view text) {
    if (typing()) session.messages.attempt([&] { tool_->typist()->type(text); });
}

std::string Editor::marked_text() const {
    return typing() ? tool_->typist()->marked_text() : "";
}

void Editor::finish_drag() {
    if (!tool_is_held()) return;
    if (!session.messages.attempt([&] { in_hand().release(pointer_); })) abandon_drag();
    held_.reset();
}

bool Editor::abandon_drag() {
    if (!tool_is_held()) return false;
    held_.reset();
    in_hand().abandon();
    session.cancel_gesture();
    return true;
}

std::optional<glm::dvec2> Editor::pointer_pixel() const {
    return hovering_ || held_ ? std::optional(pointer_.pixel) : std::nullopt;
}

void Editor::move_tool() {
    if (tool_is_held() && !session.messages.attempt([&] { in_hand().drag(pointer_); })) abandon_drag();
    // The other instances follow a drag in a prefab as it goes.
    if (tool_is_held() && !session.items().open_prefabs().empty()) session.drop_stale_picks();
}

bool Editor::answer_with_key(Shortcut shortcut) {
    const std::optional<Question>& question = dialogs.question();
    const bool accepts = shortcut == Shortcut{Key::enter};
    if (question && (accepts || shortcut.key == Key::escape)) {
        const std::size_t choice = accepts ? question->marked : question->choices.size() - 1;
        session.messages.attempt([&] { dialogs.answer(choice); });
        return true;
    }
    if (question && (shortcut.key == Key::tab || shortcut.key == Key::left || shortcut.key == Key::right)) {
        dialogs.move_mark(shortcut.key == Key::tab ? !shortcut.modifiers.shift : shortcut.key == Key::right);
        return true;
    }
    if (shortcut.key != Key::escape) return false;
    if (dialogs.sheet_request()) {
        dialogs.choose_grid(std::nullopt);
    } else if (dialogs.name_request()) {
        dialogs.choose_name(std::nullopt);
    } else if (dialogs.file_request()) {
        dialogs.choose_file(std::nullopt);
    } else {
        dialogs.shows_export = false;
    }
    return true;
}

bool Editor::nudge(Shortcut shortcut) {
    const std::optional<glm::dvec2> direction = arrow_direction(shortcut.key);
    if (!direction || held_) return false;
    const glm::dvec2 steps = *direction * (shortcut.modifiers.shift ? 10.0 : 1.0);
    if (is_map_tool(tool_kind_) && timeline.mode() == Mode::edit) {
        bool is_taken = true;
        session.messages.attempt([&] { is_taken = tool_->nudge(steps); });
        if (is_taken) return true;
    }
    if (session.selection.empty() || timeline.mode() != Mode::edit) {
        constexpr double points_a_step = 40;
        session.view.camera = panned(session.view.camera, steps * (-points_a_step * options.ui_scale));
        return true;
    }
    const Snapping snapping(session, options, shortcut.modifiers);
    const glm::dvec2 travel = steps * (snapping.to_grid() ? snapping.step() : 1);
    session.messages.attempt([&] {
        if (!tool_->nudge(travel)) nudge_selection(session, travel);
    });
    return true;
}

}  // namespace scenery
