#include "app/editor/actions/menus.h"
#include "app/editor/editor.h"

namespace scenery {
namespace {

template <Mode Wanted>
bool is_in_mode(const Editor& editor) {
    return editor.timeline.mode() == Wanted;
}

void play_or_stop(Editor& editor) {
    is_in_mode<Mode::play>(editor) ? editor.timeline.stop() : editor.set_mode(Mode::play);
}

void toggle_loop(Editor& editor) {
    Timeline& timeline = editor.timeline;
    timeline.loop =
        timeline.loop ? std::nullopt : std::optional(TimeRange{0, std::max(timeline.duration(), 1.0)});
}

template <int Frames>
void step_frames(Editor& editor) {
    editor.timeline.scrub(editor.keys.snapped(editor.timeline.playhead() + Frames / editor.keys.fps));
}

}  // namespace

std::vector<Action> mode_menu() {
    return {
        {"mode.edit", "Edit", keys({"1"}), [](Editor& e) { e.set_mode(Mode::edit); }, nullptr,
         is_in_mode<Mode::edit>},
        {"mode.direct", "Direct", keys({"2"}), [](Editor& e) { e.set_mode(Mode::direct); }, nullptr,
         is_in_mode<Mode::direct>},
        {"mode.play", "Play", keys({"P", "3"}), play_or_stop, nullptr, is_in_mode<Mode::play>},
        {.name = "mode.add_shot",
         .label = "Add Shot",
         .shortcuts = keys({"K"}),
         .run = [](Editor& e) { e.timeline.add_shot(); },
         .enabled = is_in_mode<Mode::direct>,
         .starts_group = true},
        {"mode.previous_shot", "Previous Shot", keys({","}),
         [](Editor& e) { e.timeline.step_to_shot(false); }, is_in_mode<Mode::direct>},
        {"mode.next_shot", "Next Shot", keys({"."}), [](Editor& e) { e.timeline.step_to_shot(true); },
         is_in_mode<Mode::direct>},
        {"mode.previous_frame", "Previous Frame", keys({"Shift+,", "<"}), step_frames<-1>,
         is_in_mode<Mode::direct>},
        {"mode.next_frame", "Next Frame", keys({"Shift+.", ">"}), step_frames<1>, is_in_mode<Mode::direct>},
        {.name = "mode.auto_key",
         .label = "Auto-Key",
         .shortcuts = keys({"Shift+K"}),
         .run = [](Editor& e) { e.timeline.set_auto_key(!e.timeline.auto_key()); },
         .enabled = is_in_mode<Mode::direct>,
         .checked = [](const Editor& e) { return e.timeline.auto_key(); },
         .starts_group = true},
        {"mode.loop",
         "Loop a Range",
         {},
         toggle_loop,
         is_in_mode<Mode::direct>,
         [](const Editor& e) { return e.timeline.loop.has_value(); }},
    };
}

}  // namespace scenery
