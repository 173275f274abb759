#include "app/ui/panels/sheet_dialog.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/regions.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "app/ui/thumbnails.h"

namespace scenery {
namespace {

/// Lines at the tiles' edges, and a shade over what no tile holds. `scale` is screen pixels to one of the
/// image.
void draw_sheet_grid(const SheetGrid& grid, glm::ivec2 image_size, const Area& picture, float scale) {
    constexpr ImU32 shade = IM_COL32(8, 9, 12, 190);
    constexpr ImU32 seam = IM_COL32(0xff, 0x3c, 0xc8, 235);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const glm::ivec2 count = grid.count(image_size);
    for (const int axis : {0, 1}) {
        const auto band = [&](int from, int to, ImU32 color) {
            const float start = std::floor(static_cast<float>(from) * scale);
            const float end = from == to ? start + 1 : std::ceil(static_cast<float>(to) * scale);
            list.AddRectFilled(
                picture.min + (axis == 0 ? ImVec2(start, 0) : ImVec2(0, start)),
                picture.min + (axis == 0 ? ImVec2(end, picture.height()) : ImVec2(picture.width(), end)),
                color);
        };
        const int pitch = grid.tile_size[axis] + grid.spacing;
        const int end = count[axis] == 0 ? 0 : grid.margin + count[axis] * pitch - grid.spacing;
        if (end < image_size[axis]) band(end, image_size[axis], shade);
        // Any closer, and the lines would hide the picture.
        if (count[axis] == 0 || static_cast<float>(pitch) * scale < 3) continue;
        band(0, grid.margin, seam);
        for (int start = grid.margin + pitch; start < end; start += pitch)
            band(start - grid.spacing, start, seam);
        band(end, end, seam);
    }
}

void show_sheet(Ui& ui, const ImageRef& image, const SheetGrid& grid, ImVec2 size) {
    constexpr int most_texels = 1024;
    ImGui::Dummy(size);
    name_item("preview");
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::well, px(4));
    const ImVec2 texels = to_imgui(image->size);
    float scale = std::max(std::min((size.x - px(16)) / texels.x, (size.y - px(16)) / texels.y), 1e-3F);
    if (scale > 2) scale = std::floor(scale);
    const ImVec2 middle = (ImGui::GetItemRectMin() + ImGui::GetItemRectMax() - texels * scale) * 0.5F;
    const ImVec2 corner{std::floor(middle.x), std::floor(middle.y)};
    const Area picture{corner, corner + texels * scale};
    if (const unsigned texture = ui.thumbnails.image(image, most_texels)) {
        ui.thumbnails.sample(Thumbnails::Sampling::sharp);
        list.AddImage(compat::texture_id(texture), picture.min, picture.max);
        ui.thumbnails.sample(Thumbnails::Sampling::smooth);
    }
    draw_sheet_grid(grid, image->size, picture, scale);
}

void describe_cut(const SheetGrid& grid, glm::ivec2 image_size) {
    const glm::ivec2 count = grid.count(image_size);
    readout("Image", fmt::format("{} x {}", image_size.x, image_size.y));
    readout("Tiles", fmt::format("{} x {}", count.x, count.y));
    const glm::ivec2 spare =
        image_size - grid.margin - count * (grid.tile_size + grid.spacing) + grid.spacing;
    if (count.x == 0) {
        note("The image holds no tile of this size.", ink::danger);
    } else if (std::max(spare.x, spare.y) > std::max(grid.margin, grid.spacing)) {
        note(fmt::format("Left over: {} px at the right, and {} at the bottom.", spare.x, spare.y),
             ink::warning);
    }
}

}  // namespace

void SheetDialog::show(Ui& ui, const SheetRequest& request) {
    if (std::exchange(image_, request.image) != request.image) {
        grid_ = request.suggestion;
        passes_ = 0;
    }
    const Region scrim = Region::scrim("tileset");
    const DialogCard card(px(740, 500), fmt::format("Cut {} into tiles", image_->path.filename().string()));
    const float form_width = px(232);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    show_sheet(ui, image_, grid_, {std::max(room.x - form_width - px(16), 1.0F), std::max(room.y, 1.0F)});
    ImGui::SameLine(0, px(16));
    ImGui::BeginGroup();
    const float foot = ImGui::GetItemRectMax().y - ImGui::GetFrameHeight();
    show_fields(image_->size);
    // What was typed and refused must not be passed over by the same Enter.
    const std::string refusal = take_complaint();
    if (!refusal.empty()) complain(refusal);
    ImGui::Spacing();
    describe_cut(grid_, image_->size);

    const bool has_tiles = grid_.count(image_->size).x > 0;
    const float width = std::floor((form_width - px(8)) / 2);
    ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, std::max(foot, ImGui::GetCursorScreenPos().y)});
    ImGui::BeginDisabled(!has_tiles);
    const bool accepted = button("Use", Emphasis::primary, width) || compat::key_pressed("enter");
    ImGui::EndDisabled();
    ImGui::SameLine(0, px(8));
    if (button("Cancel", Emphasis::plain, width) || compat::key_pressed("escape"))
        answer(ui, std::nullopt);
    else if (accepted && has_tiles && refusal.empty())
        answer(ui, grid_);
    ImGui::EndGroup();
}

void SheetDialog::show_fields(glm::ivec2 image_size) {
    const double longest = std::max(image_size.x, image_size.y);
    const auto whole = [](const NumberEdit& edit, int old) {
        return static_cast<int>(std::lround(edit(old)));
    };
    {
        const Row row("Tile size", "In the image's pixels.");
        if (passes_++ == 0) focus_next_field();
        if (const auto edit =
                pair_field(grid_.tile_size.x, grid_.tile_size.y, {"", 1, 1, max_image_side}, "WH"))
            grid_.tile_size[edit->axis] = whole(edit->number, grid_.tile_size[edit->axis]);
    }
    if (const Row row("Margin", "Round the whole sheet.");
        const auto edit = number_field(grid_.margin, {"px", 1, 0, longest}))
        grid_.margin = whole(*edit, grid_.margin);
    if (const Row row("Spacing", "Between two tiles.");
        const auto edit = number_field(grid_.spacing, {"px", 1, 0, longest}))
        grid_.spacing = whole(*edit, grid_.spacing);
}

void SheetDialog::answer(Ui& ui, std::optional<SheetGrid> grid) {
    ui.later([this, grid](Editor& editor) {
        image_.reset();
        editor.dialogs.choose_grid(grid);
    });
}

}  // namespace scenery
