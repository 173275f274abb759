#include "app/ui/inspectors/inspectors.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/text.h"
#include "renderer/base/text.h"
#include "renderer/scene/prefab_art.h"

namespace scenery {
namespace {

void ask_for_finish_image(Editor& editor, std::size_t index, const OwnFinish& entry) {
    editor.files.request_image(
        std::string("Choose the finish's image"), [&editor, index, changed = entry](ImageRef image) mutable {
            changed.image = std::move(image);
            const std::vector<OwnFinish>& now = editor.session.document().settings.finishes;
            if (index < now.size() && now[index].name == changed.name)
                set_own_finish(editor.session, index, changed);
        });
}

void inspect_finish_entry(Ui& ui, std::size_t index, const OwnFinish& entry, bool is_open) {
    const auto edit = [&](Phase phase, const auto& change) {
        OwnFinish changed = entry;
        change(changed);
        ui.later([=](Editor& editor) {
            const bool placing =
                same_name(editor.options.finish, editor.session.document().settings.finishes[index].name);
            set_own_finish(editor.session, index, changed, phase);
            if (placing) editor.options.finish = changed.name;
        });
    };
    if (const std::string& problem = entry.image ? entry.image->problem : entry.art->problem;
        !problem.empty())
        note(problem, ink::danger);
    if (const Row row("Name"); const auto name = text_field("name", entry.name))
        edit(Phase::done, [&](OwnFinish& finish) { finish.name = *name; });
    if (entry.image && file_row("Image", entry.image->path))
        ui.later([index, entry](Editor& editor) { ask_for_finish_image(editor, index, entry); });
    const glm::dvec2 period = entry.image ? entry.period.value_or(entry.image->size) : entry.art->period;
    if (const Row row("Period", "The size of one repeat, in world units.");
        const auto pair = pair_field(period.x, period.y, {.min = 0.01}, "WH"))
        edit(pair->number.phase, [&](OwnFinish& finish) { finish.period = (*pair)(period); });
    if (const auto filter = entry.image ? filter_row(entry.filter) : std::nullopt)
        edit(Phase::done, [&](OwnFinish& finish) { finish.filter = *filter; });
    if (is_open) {
        note("What sticks out over one edge of the frame comes in at the other.");
        return;
    }
    if (!entry.image) {
        if (const Row row(""); button("Edit this finish", Emphasis::plain, -1))
            ui.later([name = entry.name](Editor& editor) { editor.edit_finish(name); });
    }
    if (const Row row(""); button("Remove this finish", Emphasis::plain, -1))
        ui.later([index](Editor& editor) { remove_own_finish(editor.session, index); });
}

}  // namespace

void inspect_own_finish(Ui& ui, std::string_view name) {
    const std::vector<OwnFinish>& own = ui.document().settings.finishes;
    const std::optional<std::size_t> index = find_own_finish(name, own);
    if (!index || !section(own[*index].image ? "Image finish" : "Own finish")) return;
    ImGui::PushID("image finish");
    inspect_finish_entry(ui, *index, own[*index], false);
    ImGui::PopID();
}

void inspect_open_finish(Ui& ui) {
    const std::optional<OpenFinish> open = find_open_finish(ui.document());
    if (!open) return;
    divider();
    heading("Editing a finish");
    ImGui::PushID("open finish");
    inspect_finish_entry(ui, open->finish - ui.document().settings.finishes.data(), *open->finish, true);
    ImGui::PopID();
}

}  // namespace scenery
