#pragma once

#include <scenery/scene.h>
#include <scenery/view.h>

#include "renderer/scene/document.h"

namespace scenery {

struct PeriodPicture {
    Scene scene;
    View view;
};

/// What to draw for one period of a finish of `home`, as it is baked. The tint's alpha plays no part.
[[nodiscard]] PeriodPicture period_picture(const Document& home, const Finish& finish, Color tint,
                                           std::optional<Kind> kind = {});

}  // namespace scenery
