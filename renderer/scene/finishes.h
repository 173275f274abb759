#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "materials/finish.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

/// An entry of a scene's `finishes`: an image that repeats as a built-in finish does.
struct ImageFinish {
    std::string name;
    ImageRef image;
    std::optional<glm::dvec2> period;  ///< World units; default: the image's size.
    Filter filter = Filter::linear;
    UnknownKeys unknown;

    bool operator==(const ImageFinish&) const = default;
};

/// What a surface's `finish` names, built in or not.
struct ResolvedFinish {
    std::string_view name;  ///< In its proper letter case.
    Finish built_in = Finish::paint;
    const ImageFinish* image = nullptr;  ///< If set, `built_in` means nothing.
    Color default_tint;
    Kind default_kind = Kind::wall;
    glm::dvec2 period{1};
};

/// Matches in any letter case.
[[nodiscard]] std::optional<ResolvedFinish> resolve_finish(std::string_view name,
                                                           std::span<const ImageFinish> finishes);

/// "brick, wood, ...", for a message about a name that is none of them.
[[nodiscard]] std::string list_finishes(std::span<const ImageFinish> finishes);

}  // namespace scenery
