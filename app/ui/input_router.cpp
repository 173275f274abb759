#include "app/ui/input_router.h"

#include <algorithm>
#include <array>
#include <cfloat>
#include <glm/common.hpp>
#include <utility>

#include "app/ui/kit/compat.h"
#include "app/ui/kit/vectors.h"

namespace scenery {
namespace {

constexpr std::array<Button, 3> buttons_by_number{Button::left, Button::right, Button::middle};

Key editor_key(std::string_view name) {
    constexpr std::array<std::pair<std::string_view, Key>, 14> named{{
        {"escape", Key::escape},
        {"enter", Key::enter},
        {"tab", Key::tab},
        {"backspace", Key::backspace},
        {"delete", Key::del},
        {"left", Key::left},
        {"right", Key::right},
        {"up", Key::up},
        {"down", Key::down},
        {"home", Key::home},
        {"end", Key::end},
        {"pageup", Key::page_up},
        {"pagedown", Key::page_down},
        {"space", Key::space},
    }};
    if (name.size() == 1) return key_of(name[0]);
    const auto* found = std::ranges::find(named, name, &std::pair<std::string_view, Key>::first);
    return found == named.end() ? Key::none : found->second;
}

bool has_action(Shortcut shortcut) {
    return std::ranges::any_of(all_actions(), [&](const Action& each) {
        return std::ranges::find(each.shortcuts, shortcut) != each.shortcuts.end();
    });
}

/// A digit needs no Shift, unless the sign below it has a use of its own.
Shortcut shortcut_of(const KeyChanged& event) {
    const auto [ctrl, shift, alt] = event.held;
    const Shortcut printed{editor_key(event.key), {ctrl, shift, alt}};
    if (event.upper_digit == 0 || has_action(printed)) return printed;
    return {key_of(event.upper_digit), {.ctrl = ctrl, .alt = alt}};
}

/// Such as Ctrl+S. With Alt as well it types, on Windows.
bool means_nothing_in_text(const KeyChanged& event) {
    return event.held.ctrl && !event.held.alt && event.key.size() == 1 &&
           std::string_view("acvxyz").find(event.key) == std::string_view::npos;
}

/// Cuts, copies or pastes in the text that is being typed. Returns whether the shortcut is one of these.
bool use_text_clipboard(Editor& editor, Shortcut shortcut) {
    if (!editor.typing() || shortcut.modifiers != Modifiers{.ctrl = true}) return false;
    if (shortcut.key == key_of('V')) {
        const char* pasted = ImGui::GetClipboardText();
        editor.type(pasted ? pasted : "");
        return true;
    }
    if (shortcut.key != key_of('C') && shortcut.key != key_of('X')) return false;
    if (const std::string marked = editor.marked_text(); !marked.empty())
        ImGui::SetClipboardText(marked.c_str());
    if (shortcut.key == key_of('X')) editor.type("");
    return true;
}

bool popup_is_open() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

}  // namespace

void InputRouter::route(std::deque<WindowEvent>& events) {
    while (!events.empty()) {
        const WindowEvent event = std::move(events.front());
        events.pop_front();
        // Only a brush cares which way the pointer went.
        const bool brushing = editor_.dragging() && editor_.tool() >= ToolKind::brush;
        if (!brushing && std::holds_alternative<CursorMoved>(event) && !events.empty() &&
            std::holds_alternative<CursorMoved>(events.front()))
            continue;
        if (hover_pending_ && !std::holds_alternative<CursorMoved>(event)) {
            run_panels_();
            finish_hover();
        }
        if (!std::holds_alternative<WheelTurned>(event) && !std::holds_alternative<RedrawNeeded>(event))
            trackpad_.finish_glide();
        std::visit([this](const auto& kind) { on(kind); }, event);
    }
}

void InputRouter::finish_hover() {
    if (std::exchange(hover_pending_, false)) point_editor();
}

void InputRouter::on(const CursorMoved& event) {
    pointer_.pixel = event.at;
    inside_ = true;
    compat::feed_cursor(to_imgui(event.at));
    hover_pending_ = !editor_.dragging() && !ImGui::IsAnyMouseDown();
    if (hover_pending_) return;
    // What a drag in the panels changes has to be in the picture, which is drawn before them.
    if (!editor_.dragging()) run_panels_();
    point_editor();
}

void InputRouter::on(const CursorLeft& /*event*/) {
    if (ImGui::IsAnyMouseDown()) return;
    inside_ = false;
    compat::feed_cursor({-FLT_MAX, -FLT_MAX});
    editor_.leave();
}

void InputRouter::on(const ButtonChanged& event) {
    hold(event.held);
    const bool on_picture = editor_.dragging() || !panels_have_pointer();
    // The panels first: a click on the picture ends the typing in a field, and that edit comes before it.
    compat::feed_cursor(to_imgui(pointer_.pixel));
    compat::feed_button(event.button, event.down);
    run_panels_();
    const bool twice = event.button == 0 && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    settle_panels();
    const Button button = buttons_by_number.at(event.button);
    const bool had_button = std::exchange(editor_has_button_.at(event.button), event.down && on_picture);
    if (event.down && on_picture) editor_.press(button, pointer_);
    if (twice && on_picture) editor_.double_click(pointer_);
    if (!event.down && had_button) editor_.release(button, pointer_);
    if (!event.down) point_editor();
}

void InputRouter::on(const WheelTurned& event) {
    if (!editor_.dragging() && panels_have_pointer()) return scroll_panels(event.notches);
    if (pixels_a_notch_) return trackpad_.scroll(event.notches, *pixels_a_notch_, pointer_);
    editor_.wheel(event.notches.y, pointer_);
    if (event.notches.x != 0 && !std::exchange(trackpad_offered_, true))
        editor_.session.messages.say(Tone::info, "To pan with two fingers, choose View > Scroll to Pan");
}

void InputRouter::on(const KeyChanged& event) {
    hold(event.held);
    const Shortcut shortcut = shortcut_of(event);
    const Key key = shortcut.key;
    if (event.down) sign_may_act_ = !has_action(shortcut);
    if (key == Key::none) return;
    if (!event.down) {
        editor_.key_up(key);
        return;
    }
    // A held Enter must not answer one question after another.
    if (event.repeat &&
        (editor_.dialogs.question() ||
         (key == Key::enter && (editor_.dialogs.sheet_request() || editor_.dialogs.name_request()))))
        return;
    const bool in_form = editor_.dialogs.waiting() && !editor_.dialogs.question();
    if (ImGui::GetIO().WantTextInput && !in_form && means_nothing_in_text(event)) tap_in_panels("enter");
    if (panels_have_keys())
        tap_in_panels(event.key);
    else
        press(shortcut);
}

void InputRouter::on(const SignTyped& event) {
    const Shortcut shortcut{key_of(event.sign), {.ctrl = event.ctrl}};
    if (std::exchange(sign_may_act_, false) && has_action(shortcut) && !panels_have_keys()) press(shortcut);
}

void InputRouter::on(const TextTyped& event) {
    if (ImGui::GetIO().WantTextInput) {
        ImGui::GetIO().AddInputCharacter(event.character);
        run_panels_();
    } else if (!popup_is_open()) {
        editor_.type(compat::as_utf8(event.character));
    }
}

void InputRouter::on(const FilesDropped& event) {
    editor_.drop(event.files, editor_.pointer_pixel());
}

void InputRouter::on(const FocusLost& /*event*/) {
    // No release will come for what is held now.
    for (int button = 0; button < 3; ++button) {
        if (ImGui::IsMouseDown(button) || editor_has_button_.at(button)) on(ButtonChanged{button, false, {}});
    }
    hold({});
    editor_.key_up(Key::space);
}

void InputRouter::on(const CloseRequested& /*event*/) {
    if (ImGui::GetIO().WantTextInput && !editor_.dialogs.waiting()) tap_in_panels("enter");
    editor_.run(action("file.quit"));
}

void InputRouter::hold(HeldKeys held) {
    compat::feed_held(held);
    const Modifiers modifiers{held.ctrl, held.shift, held.alt};
    if (std::exchange(pointer_.modifiers, modifiers) != modifiers) point_editor();
}

void InputRouter::point_editor() {
    if (editor_.dragging() || (inside_ && !panels_have_pointer()))
        editor_.move(pointer_);
    else
        editor_.leave();
}

void InputRouter::scroll_panels(glm::dvec2 notches) {
    // Dear ImGui rounds each scroll down to a pixel, which would lose a slow one and hasten its opposite.
    constexpr double least = 1.0 / 16;
    spare_notches_ += notches;
    const glm::dvec2 given = glm::round(spare_notches_ / least) * least;
    if (given == glm::dvec2(0)) return;
    spare_notches_ -= given;
    compat::feed_wheel(to_imgui(given));
    run_panels_();
}

void InputRouter::press(Shortcut shortcut) {
    if (!use_text_clipboard(editor_, shortcut)) editor_.key_down(shortcut);
    settle_panels();
    point_editor();
}

void InputRouter::tap_in_panels(std::string_view key) {
    compat::feed_key(key, true);
    run_panels_();
    compat::feed_key(key, false);
    settle_panels();
}

void InputRouter::settle_panels() {
    // A new dialog takes a pass to appear, one to focus its field, and one to say that it wants the keys.
    for (int pass = 0; pass < 3; ++pass) run_panels_();
}

bool InputRouter::panels_have_pointer() const {
    return ImGui::GetIO().WantCaptureMouse;
}

bool InputRouter::panels_have_keys() const {
    return !editor_.dialogs.question() && (editor_.dialogs.waiting() || ImGui::GetIO().WantTextInput ||
                                           popup_is_open() || ImGui::IsAnyItemActive());
}

}  // namespace scenery
