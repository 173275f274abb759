#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "materials/artwork.h"
#include "materials/style_key.h"
#include "renderer/scene/image_asset.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

/// No artwork: the tint is all that shows, and nothing is baked.
struct FlatPaint {};

/// An image that repeats, multiplied by the tint.
struct ImageArt {
    ImageRef asset;
    Filter filter = Filter::linear;
};

struct PrefabArt;
/// Items that repeat, multiplied by the tint.
using PrefabArtRef = std::shared_ptr<const PrefabArt>;

/// What a surface is covered with, built in or the scene's own.
struct Finish {
    std::string name;      ///< In its proper letter case.
    glm::dvec2 period{1};  ///< World units.
    Color default_tint;
    Kind default_kind = Kind::wall;
    std::variant<FlatPaint, const Artist*, ImageArt, PrefabArtRef> artwork;

    [[nodiscard]] bool is_flat() const { return std::holds_alternative<FlatPaint>(artwork); }
    /// Null unless the artwork is vector shapes.
    [[nodiscard]] const Artist* artist() const;
    /// Null unless the artwork is an image.
    [[nodiscard]] const ImageArt* image() const { return std::get_if<ImageArt>(&artwork); }
    /// Null unless the artwork is a prefab.
    [[nodiscard]] PrefabArtRef prefab() const;
    /// False if what it is made of is broken.
    [[nodiscard]] bool usable() const;
    /// What its tint is multiplied by, on the whole.
    [[nodiscard]] Color mean() const;

    /// The same for finishes that bake to the same texels, whatever their names and periods.
    [[nodiscard]] std::uint64_t content_hash() const;
    /// Texels in one period, at full density.
    [[nodiscard]] glm::ivec2 bitmap_size() const;
    [[nodiscard]] StyleKey style_key(Color tint, Kind kind) const {
        return StyleKey::of(content_hash(), bitmap_size(), tint, kind);
    }
};

/// An entry of a scene's `finishes`, as its file has it.
struct OwnFinish {
    std::string name;
    ImageRef image;                    ///< Null if it is made of a prefab.
    std::optional<glm::dvec2> period;  ///< World units; default: the size of the image or the prefab.
    Filter filter = Filter::linear;
    UnknownKeys unknown;
    std::string prefab;
    /// Follows from the prefab and the period, as an instance's parts do. Null until it is made.
    PrefabArtRef art;

    bool operator==(const OwnFinish& other) const;
};

/// In the order in which they are offered.
[[nodiscard]] std::span<const Finish> built_in_finishes();

/// Null if there is none. Here and below, names match in any letter case.
[[nodiscard]] const Finish* find_built_in_finish(std::string_view name);

/// An index into `finishes`.
[[nodiscard]] std::optional<std::size_t> find_own_finish(std::string_view name,
                                                         std::span<const OwnFinish> finishes);

/// Whether a scene with these `finishes` may have another of that name. It may take a built-in one's, but for
/// those that every release has had.
[[nodiscard]] bool is_free_finish_name(std::string_view name, std::span<const OwnFinish> finishes);

/// Before a built-in finish's name in a linked scene's parts, where the host's own must not take its place.
inline constexpr std::string_view built_in_prefix = "built-in/";

/// What `name` means in a scene. Its own `finishes` come first, so a new built-in changes no old scene.
[[nodiscard]] std::optional<Finish> resolve_finish(std::string_view name,
                                                   std::span<const OwnFinish> finishes);

/// "brick, wood, ...".
[[nodiscard]] std::string list_finishes(std::span<const OwnFinish> finishes);

/// The message for a name that means no finish, with the names that do.
[[nodiscard]] std::string no_such_finish(std::string_view name, std::span<const OwnFinish> finishes);

}  // namespace scenery
