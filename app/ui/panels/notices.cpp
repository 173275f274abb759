#include "app/ui/panels/notices.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "renderer/scene/terrain_progress.h"

namespace scenery {
namespace {

/// Bars stack downwards from the top of the picture.
class BarStack {
public:
    explicit BarStack(const Area& picture)
        : at_(std::floor((picture.min.x + picture.max.x) / 2), picture.min.y + px(10)),
          most_text_(picture.width() - px(300)) {}

    template <typename Rest>
    void add(const char* id, std::string_view text, const Rest& rest) {
        const Region card = Region::card(id, at_, {0.5F, 0}, px(8, 7));
        ImGui::Dummy({std::min(text_width(text), most_text_) + px(12), ImGui::GetFrameHeight()});
        draw_text(text, ImGui::GetItemRectMin() + px(5, 0), ImGui::GetItemRectMax(), ink::text);
        rest();
        at_.y += ImGui::GetWindowHeight() + px(6);
    }

private:
    ImVec2 at_;
    float most_text_;
};

void offer_action(Ui& ui, std::string_view text, std::string_view name, Emphasis emphasis) {
    ImGui::SameLine();
    if (button(text, emphasis)) ui.later(action(name));
    tooltip(action(name).label, shortcut_text(action(name)));
}

/// Such as "house > window".
std::string trail_of_open_prefabs(const ItemTree& tree) {
    std::string trail;
    for (const ItemTree::OpenPrefab& open : tree.open_prefabs())
        trail += (trail.empty() ? "" : " \u203a ") + tree[open.prefab].id;
    return trail;
}

void show_bars(Ui& ui, const Area& picture) {
    BarStack bars(picture);
    if (ui.editor.changed_on_disk()) {
        bars.add("changed on disk", ui.editor.name_of_changed_file() + " has changed on disk.", [&] {
            offer_action(ui, "Reload", "file.reload", Emphasis::primary);
            offer_action(ui, "Ignore", "file.ignore", Emphasis::plain);
        });
    }
    if (const ItemTree& tree = ui.document().items; !tree.open_prefabs().empty() &&
                                                    ui.editor.options.show_panels &&
                                                    ui.editor.timeline.mode() != Mode::play) {
        compat::outline(*ImGui::GetBackgroundDrawList(), picture.min + px(1, 1), picture.max - px(1, 1),
                        ink::accent, 0, px(2));
        const std::optional<OpenFinish> open = find_open_finish(ui.document());
        bars.add("open prefab",
                 open && open->instance == tree.open_prefabs().back().instance
                     ? fmt::format("Editing the finish {}. All its surfaces follow.", open->finish->name)
                     : fmt::format("Editing the prefab {}. All its instances follow.",
                                   trail_of_open_prefabs(tree)),
                 [&] { offer_action(ui, "Done", "props.leave_prefab", Emphasis::primary); });
    }
    if (ui.session().erasing() && ui.editor.options.show_panels) {
        bars.add("erasing", "Keep these cuts?", [&] {
            offer_action(ui, "Commit", "edit.commit", Emphasis::primary);
            offer_action(ui, "Cancel", "edit.cancel", Emphasis::plain);
        });
    }
    if (const std::filesystem::path& file = ui.editor.files.loading(); !file.empty())
        bars.add("loading", "Opening " + file.filename().string() + "...", [] {});
    if (const auto progress = terrain_bake_progress(ui.document())) {
        bars.add("baking", "Baking the terrain", [&] {
            ImGui::SameLine();
            ImGui::BeginGroup();
            ImGui::Dummy(px(164, 3));
            meter(*progress, ink::accent, px(160));
            ImGui::EndGroup();
        });
    }
}

}  // namespace

ImU32 color_of(Tone tone) {
    return tone == Tone::error ? ink::danger : tone == Tone::warning ? ink::warning : ink::good;
}

void Notices::show(Ui& ui, const Area& picture) {
    take_new_messages(ui);
    show_bars(ui, picture);
    if (!toasts_.empty()) show_toasts(picture);
}

std::optional<double> Notices::next_expiry() const {
    if (toasts_.empty()) return std::nullopt;
    return std::ranges::min(toasts_ | std::views::transform(&Toast::expiry));
}

void Notices::take_new_messages(const Ui& ui) {
    constexpr std::size_t most_toasts = 3;
    constexpr std::array<double, 3> seconds_by_tone{3, 12, 30};
    for (const Message& message : ui.session().messages.all()) {
        if (message.number <= last_seen_) continue;
        std::erase_if(toasts_, [&](const Toast& toast) { return toast.message.text == message.text; });
        toasts_.push_back({message, ui.now + seconds_by_tone.at(static_cast<std::size_t>(message.tone))});
        // The status bar keeps them all.
        if (toasts_.size() > most_toasts)
            toasts_.erase(std::ranges::min_element(toasts_, {}, &Toast::expiry));
    }
    last_seen_ = ui.session().messages.last_number();
    std::erase_if(toasts_, [&](const Toast& toast) {
        return toast.expiry <= ui.now || !ui.session().messages.is_current(toast.message);
    });
}

void Notices::show_toasts(const Area& picture) {
    ImVec2 at{picture.min.x + px(10), picture.max.y - px(10)};
    const float most_width = std::min(picture.width() - px(110), px(520));
    for (std::size_t i = toasts_.size(); i-- > 0;) {
        Toast& toast = toasts_[i];
        const Region card = Region::card(fmt::format("toast {}", i).c_str(), at, {0, 1}, px(10, 8));
        ImGui::Dummy({px(18), ImGui::GetTextLineHeight()});
        draw_icon(toast.message.tone == Tone::info ? Icon::check : Icon::warning,
                  (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F, color_of(toast.message.tone));
        ImGui::SameLine();
        ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + most_width);
        label(toast.message.text);
        ImGui::PopTextWrapPos();
        if (toast.message.tone != Tone::info) {
            ImGui::SameLine();
            if (icon_button({.icon = Icon::close, .tip = "Dismiss", .size = 17})) toast.expiry = 0;
        }
        at.y -= ImGui::GetWindowHeight() + px(6);
    }
}

}  // namespace scenery
