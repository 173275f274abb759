#include "app/ui/kit/theme.h"

#include <array>
#include <cmath>
#include <filesystem>
#include <utility>

#include "app/platform/window/samples.h"
#include "app/ui/kit/compat.h"

// The build names the fonts that it found. If they are missing, Dear ImGui's own stands in.
#ifndef SCENERY_REGULAR_FONT
#define SCENERY_REGULAR_FONT ""
#define SCENERY_BOLD_FONT ""
#endif

namespace scenery {
namespace {

float theme_scale = 1;
std::array<ImFont*, 4> theme_fonts{};

constexpr std::array<ImWchar, 3> ascii_glyphs{0x20, 0x7e, 0};
/// Latin with its accents, Greek, Cyrillic, Vietnamese, and punctuation.
constexpr std::array<ImWchar, 11> text_glyphs{0x20,   0x24f,  0x370,  0x4ff,  0x1ea0, 0x1ef9,
                                              0x2010, 0x203a, 0x20ac, 0x20ac, 0};

ImFont* load_font(const char* file, float size, const ImWchar* glyphs) {
    ImFontConfig config;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.15F;  // Light strokes on a dark ground look thin otherwise.
    const std::filesystem::path found = bundled_file(file);
    std::error_code unreadable;
    if (std::filesystem::is_regular_file(found, unreadable))
        return ImGui::GetIO().Fonts->AddFontFromFileTTF(found.string().c_str(), px(size), &config, glyphs);
    config = {};
    config.SizePixels = px(13);
    return ImGui::GetIO().Fonts->AddFontDefault(&config);
}

void set_sizes(ImGuiStyle& style) {
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {6, 4};
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.WindowBorderSize = 0;
    style.WindowRounding = 0;
    style.PopupRounding = 6;
    style.FrameRounding = 4;
    style.GrabRounding = 3;
    style.ChildRounding = 4;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(theme_scale);
}

void set_colors(ImGuiStyle& style) {
    constexpr ImU32 none = 0;
    const std::initializer_list<std::pair<ImGuiCol, ImU32>> colors{
        {ImGuiCol_Text, ink::text},
        {ImGuiCol_TextDisabled, ink::muted},
        {ImGuiCol_TextSelectedBg, IM_COL32(0xf2, 0xa6, 0x4b, 96)},
        {ImGuiCol_WindowBg, ink::panel},
        {ImGuiCol_ChildBg, none},
        {ImGuiCol_PopupBg, ink::popup},
        {ImGuiCol_MenuBarBg, ink::bar},
        {ImGuiCol_Border, ink::hover},
        {ImGuiCol_Separator, ink::hover},
        {ImGuiCol_FrameBg, ink::well},
        {ImGuiCol_FrameBgHovered, ink::bar},
        {ImGuiCol_FrameBgActive, ink::bar},
        {ImGuiCol_Button, ink::control},
        {ImGuiCol_ButtonHovered, ink::hover},
        {ImGuiCol_ButtonActive, ink::faint},
        {ImGuiCol_Header, ink::control},
        {ImGuiCol_HeaderHovered, ink::hover},
        {ImGuiCol_HeaderActive, ink::hover},
        {ImGuiCol_CheckMark, ink::accent},
        {ImGuiCol_SliderGrab, ink::accent},
        {ImGuiCol_SliderGrabActive, ink::accent_bright},
        {ImGuiCol_ScrollbarBg, none},
        {ImGuiCol_ScrollbarGrab, ink::hover},
        {ImGuiCol_ScrollbarGrabHovered, ink::faint},
        {ImGuiCol_ScrollbarGrabActive, ink::muted},
        {ImGuiCol_DragDropTarget, ink::accent},
        {ImGuiCol_ModalWindowDimBg, none},  // ImGui would fade it in, over frames that are never drawn.
    };
    for (const auto& [part, color] : colors) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
}

}  // namespace

void apply_theme(float scale) {
    theme_scale = scale;
    theme_fonts = {load_font(SCENERY_REGULAR_FONT, 16, text_glyphs.data()),
                   load_font(SCENERY_REGULAR_FONT, 14, text_glyphs.data()),
                   load_font(SCENERY_BOLD_FONT, 17, text_glyphs.data()),
                   load_font(SCENERY_BOLD_FONT, 13, ascii_glyphs.data())};
    set_sizes(ImGui::GetStyle());
    set_colors(ImGui::GetStyle());
}

float pixels_per_point() {
    return theme_scale;
}

float px(float length) {
    return std::round(length * theme_scale);
}

ImVec2 px(float x, float y) {
    return {px(x), px(y)};
}

UseFont::UseFont(Font font) {
    compat::push_font(theme_fonts[static_cast<std::size_t>(font)]);
}

}  // namespace scenery
