#pragma once

#include "app/editor/overlay.h"

namespace scenery {

/// Draws over the picture and under the panels.
void paint_overlay(const Overlay& overlay);

}  // namespace scenery
