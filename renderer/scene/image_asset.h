#pragma once

#include <scenery/types.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "materials/bitmap.h"
#include "renderer/geometry/rect.h"
#include "renderer/scene/layer_summary.h"
#include "renderer/scene/shared.h"

namespace scenery {

class AlphaMap;

enum class Filter : std::uint8_t { linear, nearest };

/// Where an image that is really a tile map came from.
struct ImageParts {
    std::vector<std::filesystem::path> files;
    std::vector<std::string> warnings;
};

/// What planning needs to know of an image file. Its pixels are not kept.
struct ImageAsset {
    struct Row {
        int opaque_begin = 0;  ///< The longest run of opaque pixels.
        int opaque_end = 0;
        bool blank = true;  ///< Wholly transparent.
    };

    std::filesystem::path path;  ///< Absolute. Only a name, if it is embedded.
    std::string embedded;        ///< Its `data:` URI, if it has no file.
    std::string problem;         ///< Why it cannot be used, naming the file; empty if it can.
    glm::ivec2 size{0};
    std::uint64_t hash = 0;  ///< Of its pixels.
    Color mean;              ///< Stands in until the texture is ready.
    std::vector<Row> rows;
    Shared<AlphaMap> alpha;
    ImageParts parts;
    /// Reads the pixels again, on any thread. Throws `Error` if the file has changed or gone.
    std::function<Bitmap()> decode;

    [[nodiscard]] bool usable() const { return problem.empty(); }

    /// Its files, and its problems under the key "image".
    [[nodiscard]] LayerSummary summary() const;

    /// Fills in `size`, `mean`, `rows` and `alpha`.
    void survey(const Bitmap& bitmap);
    /// The tallest run of `region`'s rows that are opaque all across it; may be empty.
    [[nodiscard]] IntRect opaque_band(const IntRect& region) const;
    /// `region` less the blank rows at its top and bottom; may be empty.
    [[nodiscard]] IntRect without_blank_rows(const IntRect& region) const;
};

/// Never null.
using ImageRef = std::shared_ptr<const ImageAsset>;

}  // namespace scenery
