#pragma once

#include <imgui.h>

#include <string_view>

#include "app/ui/kit/widget_names.h"

namespace scenery {

/// What `ImGui::OpenPopup(id)` opens, under the last item or, if there is no room, above it. Fill it if it
/// is true. Esc shuts it.
class Popup {
public:
    Popup(const char* id, ImVec2 padding);
    ~Popup();
    Popup(const Popup&) = delete;
    Popup& operator=(const Popup&) = delete;

    explicit operator bool() const { return open_; }

private:
    NameScope scope_;
    bool open_ = false;
};

struct MenuItem {
    std::string_view text;
    std::string_view shortcut;
    bool checked = false;
    bool enabled = true;
};

class Menu {
public:
    Menu(const char* id, float width);

    explicit operator bool() const { return static_cast<bool>(popup_); }
    /// A click shuts the menu.
    [[nodiscard]] bool item(const MenuItem& item) const;
    void rule() const;

private:
    Popup popup_;
    float width_;
    mutable int items_ = 0;
};

}  // namespace scenery
