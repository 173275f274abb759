#pragma once

#include <scenery/view.h>

#include "renderer/scene/document.h"

namespace scenery {

/// Throws `Error` for a number past its limit.
void check_view(const View& view);
/// Also for a start or an end inside a layer that has no such place.
void check_view(const View& view, const Document& document);

}  // namespace scenery
