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
    };
}

}  // namespace scenery
