#include "app/ui/panels/question_dialog.h"

#include <algorithm>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/regions.h"
#include "app/ui/kit/text.h"

namespace scenery {

void show_question(Ui& ui, const Question& question) {
    const auto width_of = [](const Choice& choice) { return std::max(button_width(choice.label), px(84)); };
    const float gap = px(8);
    float buttons_width = -gap;
    for (const Choice& choice : question.choices) buttons_width += width_of(choice) + gap;
    const float width = std::max(px(400), buttons_width);
    const float text_height = ImGui::CalcTextSize(question.text.c_str(), nullptr, false, width).y;
    const float margins = 2 * px(DialogCard::padding);

    const Region scrim = Region::scrim("question");
    const DialogCard card({width + margins, text_height + px(52) + ImGui::GetFrameHeight() + margins},
                          question.title);
    paragraph(question.text, ink::muted);
    ImGui::SetCursorPos(
        {px(DialogCard::padding) + width - buttons_width, px(DialogCard::padding) + text_height + px(52)});
    for (std::size_t i = 0; i < question.choices.size(); ++i) {
        const Choice& choice = question.choices[i];
        if (i > 0) ImGui::SameLine(0, gap);
        if (button(choice.label, i == question.marked ? Emphasis::primary : Emphasis::plain,
                   width_of(choice)))
            ui.later([i](Editor& editor) { editor.dialogs.answer(i); });
    }
}

}  // namespace scenery
