#pragma once

#include "app/editor/overlay.h"
#include "app/ui/ui.h"

namespace scenery {

/// Draws over the picture and under the panels.
void paint_overlay(Ui& ui, const Overlay& overlay);

}  // namespace scenery
