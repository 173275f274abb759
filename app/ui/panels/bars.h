#pragma once

#include "app/ui/kit/regions.h"
#include "app/ui/panel_layout.h"
#include "app/ui/ui.h"

namespace scenery {

/// The menus, the three modes and the buttons for the view and the panels.
void show_top_bar(Ui& ui, const Area& area, PanelLayout& layout);
void show_tool_rail(Ui& ui, const Area& picture);
void show_status_bar(Ui& ui, const Area& area);

}  // namespace scenery
