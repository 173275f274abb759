#include "app/ui/kit/widget_names.h"

#include <utility>

namespace scenery {
namespace {

WidgetRecorder* recorder = nullptr;

}  // namespace

void name_item(std::string_view name) {
    if (recorder) name_area(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
}

void name_area(std::string_view name, ImVec2 min, ImVec2 max) {
    if (!recorder) return;
    const ImVec2 clip_min = ImGui::GetWindowDrawList()->GetClipRectMin();
    const ImVec2 clip_max = ImGui::GetWindowDrawList()->GetClipRectMax();
    NamedWidget widget{{}, {min.x, min.y, max.x, max.y}, {clip_min.x, clip_min.y, clip_max.x, clip_max.y}};
    for (const WidgetRecorder::Scope& scope : recorder->scopes)
        widget.path.insert(widget.path.end(), {scope.name, scope.section});
    widget.path.emplace_back(name);
    std::erase(widget.path, "");
    recorder->widgets.push_back(std::move(widget));
}

void name_section(std::string_view title) {
    if (recorder) recorder->scopes.back().section = title;
}

bool naming_widgets() {
    return recorder != nullptr;
}

NameScope::NameScope(std::string_view name) {
    if (recorder) recorder->scopes.push_back({std::string(name)});
}

NameScope::~NameScope() {
    if (recorder) recorder->scopes.pop_back();
}

WidgetRecorder::WidgetRecorder() {
    recorder = this;
}

WidgetRecorder::~WidgetRecorder() {
    recorder = nullptr;
}

}  // namespace scenery
