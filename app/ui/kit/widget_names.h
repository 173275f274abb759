#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

// Tells a test where the widgets are. Each call is one branch unless a `WidgetRecorder` is alive.

namespace scenery {

/// Names the last item. The kit's widgets name themselves.
void name_item(std::string_view name);
/// Names a part of the present window that is no item of its own.
void name_area(std::string_view name, ImVec2 min, ImVec2 max);
/// Puts `title` in the path of what follows, until the next title or the end of the scope.
void name_section(std::string_view title);
/// For a name that takes work to make.
[[nodiscard]] bool naming_widgets();

/// Puts `name` in the path of all that is named until the end of its scope.
class NameScope {
public:
    explicit NameScope(std::string_view name);
    ~NameScope();
    NameScope(const NameScope&) = delete;
    NameScope& operator=(const NameScope&) = delete;
};

/// Framebuffer pixels.
struct NamedWidget {
    std::vector<std::string> path;  ///< Such as {"inspector", "Surface", "Position", "X"}.
    ImVec4 box;                     ///< Left, top, right, bottom.
    ImVec4 clip;                    ///< The part of the window that its panel shows.
};

/// Collects the names that are given while it lives.
class WidgetRecorder {
public:
    WidgetRecorder();
    ~WidgetRecorder();
    WidgetRecorder(const WidgetRecorder&) = delete;
    WidgetRecorder& operator=(const WidgetRecorder&) = delete;

    struct Scope {
        std::string name;
        std::string section;
    };

    std::vector<Scope> scopes{{}};
    std::vector<NamedWidget> widgets;
};

}  // namespace scenery
