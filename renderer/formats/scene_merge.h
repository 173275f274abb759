#pragma once

#include <string>
#include <string_view>

namespace scenery {

/// `spelled`, the text of a `.scene`, changed only where `before` and `after` differ. Both are as
/// `serialize_document` writes them: `before` of the scene that `spelled` holds, and `after` of the one
/// wanted.
[[nodiscard]] std::string merge_scene_text(std::string_view spelled, std::string_view before,
                                           std::string_view after);

}  // namespace scenery
