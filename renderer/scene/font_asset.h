#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "renderer/text/typeface.h"

namespace scenery {

struct FontAsset {
    std::filesystem::path path;  ///< Absolute.
    std::string problem;         ///< Why it cannot be used, naming the file; empty if it can.
    std::optional<Typeface> font;
};

/// Null for the built-in font.
using FontRef = std::shared_ptr<const FontAsset>;

/// The built-in font stands in for one that cannot be used.
[[nodiscard]] inline const Typeface& font_of(const FontRef& asset) {
    return asset && asset->font ? *asset->font : Typeface::built_in();
}

}  // namespace scenery
