#pragma once

#include <scenery/error.h>
#include <scenery/types.h>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "renderer/scene/backdrop_layer.h"
#include "renderer/scene/finishes.h"
#include "renderer/scene/shots.h"
#include "renderer/scene/surfaces_layer.h"
#include "renderer/scene/terrain_layer.h"
#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

struct LayerSettings {
    std::string name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    glm::dvec2 parallax{1};
    UnknownKeys unknown;

    [[nodiscard]] bool is_shown(std::span<const std::string> hidden_names) const {
        return visible && opacity > 0 && std::ranges::find(hidden_names, name) == hidden_names.end();
    }
    bool operator==(const LayerSettings&) const = default;
};

using LayerContent = std::variant<SurfacesLayer, BackdropLayer, TilemapLayer, TerrainLayer>;

/// The `type` of each alternative of `LayerContent`, in its order.
inline constexpr std::array<std::string_view, 4> layer_type_names{"surfaces", "backdrop", "tilemap",
                                                                  "terrain"};

struct Layer {
    LayerSettings settings;
    LayerContent content;

    bool operator==(const Layer&) const = default;
};

/// The keys of a scene other than its layers.
struct SceneSettings {
    Color clear_color{0x1d, 0x20, 0x27};
    std::optional<Camera> camera;
    std::vector<Shot> shots;  ///< In order of time.
    std::vector<ImageFinish> finishes;
    UnknownKeys unknown;
    UnknownKeys unknown_in_camera;

    bool operator==(const SceneSettings&) const = default;
};

/// A `.scene` as it was opened. A save changes this text only where the document has changed.
struct FirstText {
    std::string text;
    std::filesystem::path file;  ///< Absolute, with links followed.
    /// The file that each reference was taken to mean, by its spelling.
    std::map<std::string, std::filesystem::path> references;
    bool lacks_ids = false;  ///< Some of its surfaces were given one.
};

/// A hash of a file's bytes.
enum class FileVersion : std::uint64_t {};

/// Where a document was read from.
struct DocumentSource {
    std::filesystem::path file;  ///< As the user named it; empty for a new document.
    bool imported = false;       ///< A map or a terrain opened as a scene: never save over it.
    std::vector<Diagnostic> warnings;
    std::shared_ptr<const FirstText> first_text;            ///< Null unless it came from a `.scene`.
    std::map<std::filesystem::path, FileVersion> versions;  ///< See formats/file_versions.h.
};

/// Different for every document and after every edit.
[[nodiscard]] std::uint64_t next_revision();

/// All that a scene holds. Once it is loaded, only `apply` changes its settings and layers.
struct Document {
    SceneSettings settings;
    std::vector<Layer> layers;  ///< Back to front.
    DocumentSource source;
    std::uint64_t revision = next_revision();

    bool operator==(const Document& other) const {
        return settings == other.settings && layers == other.layers;
    }
};

struct FoundSurface {
    std::size_t layer = 0;
    const PlacedSurface* surface = nullptr;
};

[[nodiscard]] std::optional<FoundSurface> find_surface(const Document& document, const std::string& id);
[[nodiscard]] std::size_t count_surfaces(const Document& document);

/// `stem-N` for the first N from `next` on that no surface has. Leaves `next` just past it.
[[nodiscard]] std::string unused_id(const Document& document, std::string_view stem, std::uint64_t& next);

[[nodiscard]] LayerSummary summarize(const Layer& layer);

/// The camera that shows all of the visible layers. Backdrops count only if there is nothing else.
[[nodiscard]] Camera fit_camera(const Document& document, glm::ivec2 size);

/// The files that the layers and finishes read, absolute, each once.
[[nodiscard]] std::vector<std::filesystem::path> files_used(const Document& document);

/// Grows when `files_used` does without an edit.
[[nodiscard]] std::size_t world_maps_read(const Document& document);
/// Null unless the layer shows a Tiled world.
[[nodiscard]] const MapWorld* world_of(const Layer& layer);

/// What is wrong with those files now, each with its place in the scene.
[[nodiscard]] std::vector<Diagnostic> asset_problems(const Document& document, const Demand& demand = {});

/// Whether a visible layer changes with time.
[[nodiscard]] bool is_animated(const Document& document);

}  // namespace scenery
