#include "app/ui/panels/asset_panel.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/editor/commands/prefab_commands.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/popups.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/thumbnails.h"

namespace scenery {
namespace {

// Points.
constexpr float least_tile_width = 60;
constexpr float tile_gap = 4;
constexpr float tile_picture_height = 56;
constexpr float tile_caption_height = 18;

/// As large as fits in the middle of `room`, clockwise from the top left.
std::array<ImVec2, 4> corners_fitting(glm::dvec2 size, const Area& room) {
    const ImVec2 half = to_imgui(size * std::min(room.width() / size.x, room.height() / size.y) / 2.0);
    const ImVec2 middle = (room.min + room.max) * 0.5F;
    return {middle - half, middle + ImVec2(half.x, -half.y), middle + half, middle + ImVec2(-half.x, half.y)};
}

void draw_asset_tile(Ui& ui, const Asset& asset) {
    Assets& assets = ui.editor.assets;
    const bool in_hand = ui.editor.tool() == ToolKind::stamp || ui.editor.tool() == ToolKind::scatter;
    const bool chosen = in_hand && std::ranges::count(assets.chosen, asset) > 0;
    Area caption{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const Area box = caption.cut_top(px(tile_picture_height));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Light enough for wrought iron, and dark enough for a cloud.
    list.AddRectFilled(box.min, box.max, IM_COL32(0x66, 0x72, 0x85, 255), px(4));
    if (const std::optional<Rect> bounds = assets.bounds_of(asset); bounds && !bounds->empty()) {
        const Area room{box.min + px(4, 4), box.max - px(4, 4)};
        const bool is_pixel_art = !asset.is_prefab() && std::max(bounds->size().x, bounds->size().y) <= 32;
        if (is_pixel_art) ui.thumbnails.sample(Thumbnails::Sampling::sharp);
        ui.paint_asset(list, asset, static_cast<int>(px(112)), corners_fitting(bounds->size(), room), 1);
        if (is_pixel_art) ui.thumbnails.sample(Thumbnails::Sampling::smooth);
    } else if (!assets.problem_of(asset).empty()) {
        draw_icon(Icon::warning, (box.min + box.max) * 0.5F, ink::danger);
    }
    if (chosen || ImGui::IsItemHovered())
        compat::outline(list, box.min, box.max, chosen ? ink::accent : ink::text, px(4), px(chosen ? 2 : 1));
    const UseFont font(Font::small);
    draw_text(asset.image.empty() ? asset.prefab : asset.image.stem().string(), caption.min, caption.max,
              chosen ? ink::accent : ink::muted, 0.5F);
}

void offer_prefab_menu(Ui& ui, const std::string& prefab) {
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) ImGui::OpenPopup("prefab");
    if (const Menu menu("prefab", px(150)); menu) {
        if (menu.item({"Rename..."}))
            ui.later([prefab](Editor& editor) { editor.ask_to_rename_prefab(prefab); });
        if (menu.item({"Make Finish..."}))
            ui.later([prefab](Editor& editor) { editor.ask_to_make_finish(prefab); });
        if (menu.item({"Delete"}))
            ui.later([prefab](Editor& editor) { delete_prefab(editor.session, prefab); });
    }
}

void explain_no_assets(Ui& ui) {
    const Assets& assets = ui.editor.assets;
    if (assets.shown == AssetSource::scene)
        note(
            "This scene has no prefabs yet. Select something and press Ctrl+K, or take one from the "
            "library.");
    if (assets.shown != AssetSource::folder) return;
    if (!assets.folder().empty()) note(assets.folder().filename().string() + " has no images or SVGs.");
    if (button("Choose a folder...", Emphasis::plain, -1)) ui.later(action("props.folder"));
}

}  // namespace

void AssetPanel::show(Ui& ui, const Area& area, const Area& picture) {
    const Region region = Region::shelf("assets", area);
    // Above the inspector it has no handle to part them.
    if (area.min.x >= picture.max.x) rule_at(area.max.y - px(1));
    show_heading(ui);
    const Assets& assets = ui.editor.assets;
    const std::vector<Asset> listed = search_.empty() ? assets.list(assets.shown) : assets.search(search_);
    if (!listed.empty()) {
        show_grid(ui, listed, picture);
    } else if (search_.empty()) {
        explain_no_assets(ui);
    } else {
        note("No prefab or image has that name.");
    }
}

void AssetPanel::show_heading(Ui& ui) {
    constexpr std::array<std::string_view, 3> sources{"Scene", "Library", "Folder"};
    AssetSource& shown = ui.editor.assets.shown;
    heading("Assets", 2);
    for (const auto& [name, icon] :
         {std::pair("props.link", Icon::link), std::pair("props.folder", Icon::folder)}) {
        ImGui::SameLine(0, 0);
        ui.action_button(name, icon, 24);
    }
    if (const auto picked = choice_field(
            sources, search_.empty() ? std::optional(static_cast<std::size_t>(shown)) : std::nullopt)) {
        shown = static_cast<AssetSource>(*picked);
        search_.clear();
    }
    search_field("Find an asset", search_);
}

void AssetPanel::show_grid(Ui& ui, std::span<const Asset> assets, const Area& picture) {
    // Each list keeps its own place.
    ImGui::PushID(search_.empty() ? static_cast<int>(ui.editor.assets.shown) : -1);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    ImGui::BeginChild("grid", {room.x + px(10), std::max(room.y, 1.0F)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(tile_gap, tile_gap));
    const float line = room.x + px(tile_gap);
    const int columns = std::max(static_cast<int>(line / px(least_tile_width + tile_gap)), 1);
    const ImVec2 size{std::max(std::floor(line / static_cast<float>(columns)) - px(tile_gap), px(16)),
                      px(tile_picture_height) + px(tile_caption_height)};
    const int count = static_cast<int>(assets.size());
    ImGuiListClipper rows;
    rows.Begin((count + columns - 1) / columns, size.y + px(tile_gap));
    while (rows.Step()) {
        for (int index = rows.DisplayStart * columns; index < std::min(rows.DisplayEnd * columns, count);
             ++index) {
            if (index % columns != 0) ImGui::SameLine();
            ImGui::PushID(index);
            if (ImGui::InvisibleButton("asset", size) && drag_ == Drag::none) {
                const bool toggles = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
                ui.later([asset = assets[index], toggles](Editor& editor) {
                    editor.choose_asset(asset, toggles);
                });
            }
            name_item(assets[index].title());
            draw_asset_tile(ui, assets[index]);
            take_input(ui, assets[index], picture);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopID();
}

void AssetPanel::take_input(Ui& ui, const Asset& asset, const Area& picture) {
    const bool held = ImGui::IsItemActive();
    if (held && drag_ == Drag::none && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(8)))
        drag_ = Drag::carrying;
    if (held && compat::key_pressed("escape")) drag_ = Drag::given_up;
    const ImGuiIO& io = ImGui::GetIO();
    if ((held || ImGui::IsItemDeactivated()) && drag_ == Drag::carrying &&
        ImGui::IsMouseHoveringRect(picture.min, picture.max, false)) {
        const Pointer pointer{{io.MousePos.x, io.MousePos.y}, {io.KeyCtrl, io.KeyShift, io.KeyAlt}};
        if (held) ui.editor.carried = {asset, pointer};
        if (!held) ui.later([asset, pointer](Editor& editor) { editor.stamp_asset(asset, pointer); });
    }
    if (ImGui::IsItemActivated() || ImGui::IsItemDeactivated()) drag_ = Drag::none;

    const bool is_the_scenes = asset.is_prefab() && has_prefab(ui.document(), asset.prefab);
    if (ImGui::IsItemHovered()) {
        const std::string problem = ui.editor.assets.problem_of(asset);
        const char* hint =
            is_the_scenes ? "\nA right click renames it, deletes it or makes a finish of it." : "";
        tooltip(problem.empty() ? asset.title() + hint : problem);
    }
    if (is_the_scenes) offer_prefab_menu(ui, asset.prefab);
}

}  // namespace scenery
