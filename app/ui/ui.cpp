#include "app/ui/ui.h"

#include <utility>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/fields.h"

namespace scenery {

void Ui::later(const Action& chosen) {
    later([&chosen](Editor& target) { target.run(chosen); });
}

void Ui::finish() {
    if (std::string why = take_complaint(); !why.empty())
        editor.session.messages.say(Tone::warning, std::move(why));
    for (const Job& job : std::exchange(jobs_, {})) editor.session.messages.attempt([&] { job(editor); });
}

void Ui::action_button(std::string_view name, Icon icon, float size) {
    const Action& offered = action(name);
    if (icon_button({icon, offered.label, shortcut_text(offered), offered.is_checked(editor),
                     offered.is_enabled(editor), size}))
        later(offered);
}

std::string shortcut_text(const Action& action) {
    return action.shortcuts.empty() ? std::string() : action.shortcuts.front().text();
}

}  // namespace scenery
