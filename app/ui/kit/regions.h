#pragma once

#include <imgui.h>

#include <string_view>

#include "app/ui/kit/theme.h"
#include "app/ui/kit/widget_names.h"

namespace scenery {

/// Framebuffer pixels.
struct Area {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] float width() const { return max.x - min.x; }
    [[nodiscard]] float height() const { return max.y - min.y; }

    /// Each takes a strip off one side, and returns it.
    Area cut_top(float height);
    Area cut_bottom(float height);
    Area cut_left(float width);
    Area cut_right(float width);
};

/// An ImGui window with no frame of its own, until the end of its scope. Tests find it by its `id`.
class Region {
public:
    /// Fills `area`, and scrolls.
    [[nodiscard]] static Region panel(const char* id, const Area& area);
    /// As `panel`, but stands still.
    [[nodiscard]] static Region shelf(const char* id, const Area& area);
    /// Fills `area`, and holds one line.
    [[nodiscard]] static Region bar(const char* id, const Area& area);
    /// Fills `area` to its edges, for one item.
    [[nodiscard]] static Region strip(const char* id, const Area& area);
    /// Floats over the picture, as large as what it holds. Its point `pivot`, in fractions of its size, is at
    /// `at`.
    [[nodiscard]] static Region card(const char* id, ImVec2 at, ImVec2 pivot, ImVec2 padding);
    /// Dims all else and keeps the pointer from it.
    [[nodiscard]] static Region scrim(const char* id);

    ~Region();
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;

private:
    struct Look {
        ImU32 color = ink::panel;
        ImVec2 padding;
        bool floats = false;
        ImGuiWindowFlags flags = 0;
    };

    Region(const char* id, const Look& look);

    NameScope scope_;
};

/// A dialog's card of that size, in the middle of a scrim.
class DialogCard {
public:
    DialogCard(ImVec2 size, std::string_view title);
    ~DialogCard() { ImGui::EndChild(); }
    DialogCard(const DialogCard&) = delete;
    DialogCard& operator=(const DialogCard&) = delete;

    static constexpr float padding = 20;
};

}  // namespace scenery
