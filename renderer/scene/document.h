#pragma once

#include <scenery/error.h>
#include <scenery/types.h>

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "renderer/base/packed_text.h"
#include "renderer/scene/backdrop_layer.h"
#include "renderer/scene/changes.h"
#include "renderer/scene/file_version.h"
#include "renderer/scene/finishes.h"
#include "renderer/scene/item_tree.h"
#include "renderer/scene/linked_prefab.h"
#include "renderer/scene/shots.h"
#include "renderer/scene/surfaces_layer.h"
#include "renderer/scene/terrain_layer.h"
#include "renderer/scene/tilemap_layer.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

struct FileReader;

struct LayerSettings {
    std::string name;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    glm::dvec2 parallax{1};
    PropertyList properties;
    UnknownKeys unknown;
    BodyKind body = BodyKind::none;
    Color color = white;
    Blend blend = Blend::normal;
    Animation animation;

    [[nodiscard]] Pose unkeyed_pose() const { return {.opacity = opacity, .color = color}; }
    [[nodiscard]] Pose pose_at(double time) const { return animation.pose_at(time, unkeyed_pose()); }
    /// The part of its opacity that no key changes, and that may be painted into what is kept.
    [[nodiscard]] double steady_opacity() const { return animation.has(Channel::opacity) ? 1 : opacity; }
    /// At any time.
    [[nodiscard]] bool is_shown(std::span<const std::string> hidden_names) const {
        return visible && steady_opacity() > 0 && std::ranges::find(hidden_names, name) == hidden_names.end();
    }
    bool operator==(const LayerSettings&) const = default;
};

using LayerContent = std::variant<SurfacesLayer, BackdropLayer, TilemapLayer, TerrainLayer>;

/// The `type` of each alternative of `LayerContent`, in its order.
inline constexpr auto layer_type_names =
    std::to_array<std::string_view>({"surfaces", "backdrop", "tilemap", "terrain"});
static_assert(layer_type_names.size() == std::variant_size_v<LayerContent>);

/// One that no layer has had.
[[nodiscard]] LayerId next_layer_id();

struct Layer {
    LayerSettings settings;
    LayerContent content;
    LayerId id = next_layer_id();

    [[nodiscard]] bool holds_items() const { return std::holds_alternative<SurfacesLayer>(content); }
};

/// The newest `version` of a `.scene` file that this release reads, and that of a new scene.
inline constexpr int scene_format_version = 2;

/// The keys of a scene other than its layers.
struct SceneSettings {
    /// That of its file. It is saved as a higher one only while it holds what that cannot.
    int version = scene_format_version;
    Color clear_color{0x1d, 0x20, 0x27};
    double grid = 20;  ///< The editor's, in world units.
    double budget_mib = 64;
    OverBudget over_budget = OverBudget::coarse;
    bool antialias = true;
    bool sharp = true;  ///< Magnified vector finishes are drawn from their artwork.
    std::optional<Camera> camera;
    std::vector<Shot> shots;          ///< In order of time.
    std::optional<glm::ivec2> frame;  ///< The picture that those two were framed for.
    std::vector<OwnFinish> finishes;
    std::vector<LinkedPrefab> links;  ///< The scene's own prefabs are in its `ItemTree`.
    PropertyList properties;
    UnknownKeys unknown;
    UnknownKeys unknown_in_camera;

    [[nodiscard]] std::size_t budget_bytes() const {
        return static_cast<std::size_t>(budget_mib * (1 << 20));
    }
    /// What their zoom is multiplied by, for all of the frame to show in a picture of that size.
    [[nodiscard]] double frame_scale(glm::dvec2 size) const {
        return frame ? std::min(size.x / frame->x, size.y / frame->y) : 1;
    }
    /// What a file of that version means by the keys that it leaves out.
    [[nodiscard]] static SceneSettings defaults(int version) {
        return {.version = version,
                .over_budget = version == 1 ? OverBudget::base_color : OverBudget::coarse,
                .antialias = version > 1,
                .sharp = version > 1};
    }

    bool operator==(const SceneSettings&) const = default;
};

/// A `.scene` as it was opened. A save changes this text only where the document has changed.
struct FirstText {
    PackedText text;
    std::filesystem::path file;  ///< Absolute, with links followed.
    /// The file that each reference was taken to mean, by its spelling.
    std::map<std::string, std::filesystem::path> references;
    bool lacks_ids = false;  ///< Some of its items were given one.
};

/// Where a document was read from.
struct DocumentSource {
    std::filesystem::path file;  ///< As the user named it; empty for a new document.
    bool imported = false;       ///< A map, a terrain or an SVG opened as a scene: never save over it.
    std::vector<Diagnostic> warnings;
    std::shared_ptr<const FirstText> first_text;            ///< Null unless it came from a `.scene`.
    std::map<std::filesystem::path, FileVersion> versions;  ///< See formats/file_versions.h.
    /// What was last saved of the Tiled files that were edited, by `FileText::Origin::reading`.
    std::map<std::uint64_t, FileVersion> saved_texts;
    /// Null for the disk. With one, what is said to be an absolute path is a name that it knows.
    std::shared_ptr<const FileReader> reader;
};

/// Different for every document and after every edit.
[[nodiscard]] std::uint64_t next_revision();

/// The parts of each prefab, as formats/expansion.h last made them.
struct Expansions {
    std::map<std::string, PartsRef, std::less<>> by_name;
    std::set<std::string> edited;   ///< Since then.
    bool settings_changed = false;  ///< The finishes or the links have, which any of them may use.
    /// The hashes of finishes whose prefabs are being dragged. They are drawn direct, as drafts are.
    std::set<std::uint64_t> drafts;

    [[nodiscard]] bool is_stale() const { return settings_changed || !edited.empty(); }
};

/// All that a scene holds. Once it is loaded, only `apply` changes its settings, layers and items.
struct Document {
    SceneSettings settings;
    std::vector<Layer> layers;  ///< Back to front.
    ItemTree items;
    DocumentSource source;
    std::uint64_t revision = next_revision();
    ChangeLog changes;
    Expansions expansions;

    /// The same settings, layers and items, whatever their handles.
    bool operator==(const Document& other) const;
};

/// What a new scene holds: one empty layer of surfaces.
[[nodiscard]] Document new_document();

/// Where the edits since `revision` may have changed the picture; nothing if that is no longer known.
[[nodiscard]] std::optional<std::vector<Change>> changes_since(const Document& document,
                                                               std::uint64_t revision);

/// For what changes the picture and is no edit: gives it a new revision, and logs a change to all of it.
void note_change_everywhere(Document& document);

/// The index of the layer that it is on, or is. Nothing if it is not in the document, or is in a prefab that
/// is not open.
[[nodiscard]] std::optional<std::size_t> find_layer_of(const Document& document, Parent parent);

/// `stem-N` for the first N from `next` on that no item has. Leaves `next` just past it.
[[nodiscard]] std::string unused_id(const Document& document, std::string_view stem, std::uint64_t& next);

/// One that a linked prefab brings; null if there is none.
[[nodiscard]] const OwnFinish* find_linked_finish(const Document& document, std::string_view name);
/// As `resolve_finish`, with those that linked prefabs bring.
[[nodiscard]] std::optional<Finish> find_finish(const Document& document, std::string_view name);

/// The first of the scene's finishes that is made of that prefab; null if none is.
[[nodiscard]] const OwnFinish* find_finish_made_of(const Document& document, std::string_view prefab);

struct OpenFinish {
    const OwnFinish* finish = nullptr;  ///< It has its `art`.
    ItemId instance;                    ///< Where its prefab is open.

    /// Its period and the eight round it, in the prefab's frame. They are drawn over all else on the layer.
    [[nodiscard]] Rect shown() const;
};
/// The innermost of the open prefabs that a finish is made of.
[[nodiscard]] std::optional<OpenFinish> find_open_finish(const Document& document);

/// Null if there is none.
[[nodiscard]] const LinkedPrefab* find_link(const Document& document, std::string_view name);
[[nodiscard]] bool has_prefab(const Document& document, std::string_view name);
/// Its own, and then the linked ones.
[[nodiscard]] std::vector<std::string> prefab_names(const Document& document);
/// The message for a name that means no prefab, with the names that do.
[[nodiscard]] std::string no_such_prefab(const Document& document, std::string_view name);

[[nodiscard]] LayerSummary summarize(const Layer& layer);

/// The camera that shows all of the visible layers. Backdrops count only if there is nothing else.
[[nodiscard]] Camera fit_camera(const Document& document, glm::ivec2 size);

/// The files that the layers, items, finishes and prefabs read, absolute, each once.
[[nodiscard]] std::vector<std::filesystem::path> files_used(const Document& document);

/// Grows when `files_used` does without an edit.
[[nodiscard]] std::size_t world_maps_read(const Document& document);
/// Null unless the layer shows a Tiled world.
[[nodiscard]] const MapWorld* world_of(const Layer& layer);

/// What is wrong with those files now, each with its place in the scene.
[[nodiscard]] std::vector<Diagnostic> asset_problems(const Document& document, const Demand& demand = {});

/// Whether a visible layer has tiles that are animated, or scrolls.
[[nodiscard]] bool has_animated_layers(const Document& document);
/// Of all the keys of its layers and items. It looks at each animated item.
[[nodiscard]] Motion motion_of(const Document& document);
/// Seconds: up to the last shot or, if that is at 0, to the last key.
[[nodiscard]] double film_length(const Document& document);

}  // namespace scenery
