#include "app/ui/panels/name_dialog.h"

#include <imgui_stdlib.h>

#include <utility>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/regions.h"
#include "app/ui/kit/text.h"

namespace scenery {

void NameDialog::show(Ui& ui, const NameRequest& request) {
    if (!name_) name_ = request.suggestion;
    const Region scrim = Region::scrim("name dialog");
    const DialogCard card(px(400, 164), request.title);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::SetNextItemWidth(width);
    bool accepted = ImGui::InputTextWithHint(
        "##name", "Name", &*name_, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    name_item("name");
    ImGui::Dummy({width, px(24)});
    draw_text(refusal_, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::danger);

    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + width - 2 * px(84) - px(8));
    accepted = button("OK", Emphasis::primary, px(84)) || accepted;
    ImGui::SameLine(0, px(8));
    if (button("Cancel", Emphasis::plain, px(84)) || compat::key_pressed("escape"))
        answer(ui, std::nullopt);
    else if (accepted)
        answer(ui, name_);
}

void NameDialog::answer(Ui& ui, std::optional<std::string> name) {
    ui.later([this, name = std::move(name)](Editor& editor) {
        try {
            editor.dialogs.choose_name(name);
            *this = {};
        } catch (const Error& error) {
            refusal_ = error.diagnostic().message;
        }
    });
}

}  // namespace scenery
