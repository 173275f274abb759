#pragma once

#include <scenery/types.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "renderer/geometry/placement.h"
#include "renderer/scene/animation.h"
#include "renderer/scene/blend.h"
#include "renderer/scene/group_item.h"
#include "renderer/scene/image_item.h"
#include "renderer/scene/instance_item.h"
#include "renderer/scene/sparse.h"
#include "renderer/scene/surface_item.h"
#include "renderer/scene/text_item.h"
#include "renderer/scene/unknown_keys.h"

namespace scenery {

/// Every kind answers the questions that surface_item.h does.
using ItemContent = std::variant<SurfaceItem, GroupItem, ImageItem, TextItem, InstanceItem>;

/// The `type` of each alternative of `ItemContent`, in its order.
inline constexpr auto item_type_names =
    std::to_array<std::string_view>({"surface", "group", "image", "text", "instance"});
static_assert(item_type_names.size() == std::variant_size_v<ItemContent>);

/// The `body` of each `BodyKind`, in its order.
inline constexpr auto body_kind_names =
    std::to_array<std::string_view>({"none", "solid", "one_way", "sensor"});

/// What is written about an item, and changes no pixel.
struct ItemNotes {
    std::string name;
    PropertyList properties;
    UnknownKeys unknown;
    std::optional<BodyKind> body;  ///< Default: its parent's.

    bool operator==(const ItemNotes&) const = default;
};

/// One thing on a layer of surfaces. What a group holds is in the `ItemTree`.
struct Item {
    std::string id;
    ItemContent content;
    Placement placement;  ///< From its own frame to its parent's.
    double opacity = 1;
    bool visible = true;
    bool locked = false;
    Color color = white;  ///< Multiplies all of it as it is drawn.
    Blend blend = Blend::normal;
    Sparse<ItemNotes> notes;
    Sparse<Animation> animation;

    /// Null for an item of another kind.
    [[nodiscard]] const SurfaceItem* surface() const { return std::get_if<SurfaceItem>(&content); }
    [[nodiscard]] SurfaceItem* surface() { return std::get_if<SurfaceItem>(&content); }
    [[nodiscard]] const ImageItem* image() const { return std::get_if<ImageItem>(&content); }
    [[nodiscard]] ImageItem* image() { return std::get_if<ImageItem>(&content); }
    [[nodiscard]] const TextItem* text() const { return std::get_if<TextItem>(&content); }
    [[nodiscard]] TextItem* text() { return std::get_if<TextItem>(&content); }
    [[nodiscard]] const InstanceItem* instance() const { return std::get_if<InstanceItem>(&content); }
    [[nodiscard]] InstanceItem* instance() { return std::get_if<InstanceItem>(&content); }
    /// What an instance draws; else null.
    [[nodiscard]] const Parts* parts() const { return instance() ? instance()->parts.get() : nullptr; }
    [[nodiscard]] const GroupItem* group() const { return std::get_if<GroupItem>(&content); }
    [[nodiscard]] GroupItem* group() { return std::get_if<GroupItem>(&content); }
    /// A surface, or the face of a text: what has a finish, a tint and trims.
    [[nodiscard]] const SurfaceItem* paint() const { return text() ? &text()->face : surface(); }
    [[nodiscard]] SurfaceItem* paint() { return text() ? &text()->face : surface(); }
    [[nodiscard]] bool is_group() const { return std::holds_alternative<GroupItem>(content); }
    [[nodiscard]] std::string_view type_name() const { return item_type_names[content.index()]; }
    /// Its name, or else its id.
    [[nodiscard]] const std::string& title() const { return notes->name.empty() ? id : notes->name; }

    [[nodiscard]] bool is_keyed() const { return animation.is_stored() && animation->motion().exists(); }
    /// Its own values, whatever its keys.
    [[nodiscard]] Pose unkeyed_pose() const { return {placement, opacity, color}; }
    [[nodiscard]] Pose pose_at(double time) const {
        return animation.is_stored() ? animation->pose_at(time, unkeyed_pose()) : unkeyed_pose();
    }
    void set_pose(const Pose& pose) {
        placement = pose.placement;
        opacity = pose.opacity;
        color = pose.color;
    }

    bool operator==(const Item&) const = default;
};

/// Empty if it has none.
[[nodiscard]] std::string_view finish_of(const Item& item);

/// Of what it draws itself, in its own frame: so nothing for a group.
[[nodiscard]] std::optional<Rect> own_bounds(const Item& item);

/// Whether a click at `point` of its own frame hits it. Where it is thinner than `least`, it counts as that.
[[nodiscard]] bool is_hit(const Item& item, glm::dvec2 point, glm::dvec2 least);

/// The first of its values that is past a limit. Files, edits and the API all go by this.
[[nodiscard]] std::optional<Violation> find_violation(const Item& item);

/// The refusal to give it the type that has this index in `ItemContent`.
[[nodiscard]] std::string cannot_become(const Item& item, std::size_t type);

/// Whether version 1 of the format can hold it.
[[nodiscard]] bool fits_version_1(const Item& item);

/// Takes the item through `outer`, in its parent's frame, with its pattern stuck to it. Its keys go along.
void carry(Item& item, const Transform& outer);
/// Moves it and its keys in its parent's frame, and leaves the pattern where it is.
void move_by(Item& item, glm::dvec2 travel);

/// Without its keys, and with the values that they give at time 0.
[[nodiscard]] Item frozen(Item item);

/// `id` without the number that `unused_id` gave it, so that ids do not grow copy by copy.
[[nodiscard]] std::string_view id_stem(std::string_view id);

}  // namespace scenery
