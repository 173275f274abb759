#pragma once

#include <scenery/error.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "renderer/formats/asset_cache.h"
#include "renderer/scene/document.h"
#include "renderer/scene/item_branch.h"

namespace scenery {

/// What an SVG file draws. A unit is one of its pixels, from its top left corner.
struct SvgDrawing {
    ItemBranch art;  ///< A group. Its items have unique ids, and are within every limit.
    Rect page;
    std::optional<Diagnostic> warning;  ///< Names all that would show and is not drawn as it should be.
    std::vector<std::filesystem::path> images;  ///< The files that it names, whether or not they exist.
};

/// By its extension.
[[nodiscard]] bool is_svg_file(const std::filesystem::path& file);

/// Of `bytes` that are taken to be at `file`. Throws `Error`, with the file and the line.
[[nodiscard]] SvgDrawing parse_svg(std::string bytes, const std::filesystem::path& file, AssetCache& cache);
[[nodiscard]] SvgDrawing read_svg(const std::filesystem::path& file, AssetCache& cache);

/// A scene of the drawing alone, on white. The camera that fits it shows its page.
[[nodiscard]] Document open_svg(const std::filesystem::path& file, AssetCache& cache);

/// Throws `Error`, also past a prefab's limits.
[[nodiscard]] LinkedContent read_svg_as_prefab(const std::filesystem::path& file, AssetCache& cache);

}  // namespace scenery
