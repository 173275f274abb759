#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "renderer/scene/id_index.h"
#include "renderer/scene/item.h"
#include "renderer/scene/siblings.h"

namespace scenery {

/// Names a layer, wherever it is moved. Undo brings the same one back.
enum class LayerId : std::uint32_t {};

/// Holds the scene's own prefabs, each as a group whose id is its name. It is no layer, and is never drawn.
inline constexpr LayerId prefab_shelf{0};

/// A layer of surfaces, or a group.
using Parent = std::variant<LayerId, ItemId>;

/// An item, and its place in a tree.
struct PlacedItem {
    ItemId handle;
    Parent parent;
    DrawOrder order;
    Item item;

    bool operator==(const PlacedItem&) const = default;
};

/// All the items of a document in one table: by handle, by id, by parent and by place. A group's items are
/// held in its own frame, so moving it touches none of them. Ids are unique among the items of the layers,
/// and within each prefab.
class ItemTree {
public:
    using Slot = Siblings::Slot;

    /// What `layer_of` gives for an item of a prefab that is not open.
    static constexpr std::size_t no_layer = SIZE_MAX;

    ItemTree() { set_layer_index(prefab_shelf, no_layer); }

    /// Adds the item, or replaces the one with its handle and returns that. What a group holds goes with it.
    std::optional<PlacedItem> put(PlacedItem placed);
    /// A group must be empty.
    PlacedItem remove(ItemId handle);
    void reserve(std::size_t items);
    /// Notes where a layer stands among the layers, for `layer_of`. Call it before putting items on it.
    void set_layer_index(LayerId layer, std::size_t index) { layers_[layer].index = index; }
    [[nodiscard]] bool knows(LayerId layer) const { return layers_.contains(layer); }
    /// It must be empty.
    void forget_layer(LayerId layer);

    /// Gives an instance the parts that it now stands for.
    void set_parts(ItemId instance, PartsRef parts);

    /// Makes the instance the parent of its prefab, for all who ask, so that the prefab's items can be edited
    /// where that instance shows them. The instance is on a layer, or in the prefab that was opened last.
    /// This is no edit.
    void open_prefab(ItemId instance);
    /// All but the first `kept` that were opened.
    void close_prefabs(std::size_t kept = 0);
    struct OpenPrefab {
        ItemId prefab;
        ItemId instance;
    };
    /// Outermost first.
    [[nodiscard]] std::span<const OpenPrefab> open_prefabs() const { return open_; }
    /// The prefab that is open at that instance.
    [[nodiscard]] std::optional<ItemId> opened_at(ItemId instance) const;

    /// The time at which `placement`, and all that goes by it, sees the items. This is no edit, and changes
    /// no picture: a view has its own.
    void set_pose_time(double seconds) { pose_time_ = seconds; }
    [[nodiscard]] double pose_time() const { return pose_time_; }
    [[nodiscard]] Placement placement(ItemId handle) const {
        return (*this)[handle].pose_at(pose_time_).placement;
    }
    /// Those that have keys of their own, on layers and in prefabs, and the instances that hold such.
    [[nodiscard]] const std::set<Slot>& animated() const { return animated_; }

    /// For the next new item. No item has had it.
    [[nodiscard]] ItemId unused_handle() const;
    /// From now on that is also none that `other` has had.
    void continue_handles_of(const ItemTree& other) {
        last_generation_ = std::max(last_generation_, other.last_generation_);
    }
    /// No item put so far has this serial or a higher one.
    [[nodiscard]] std::uint64_t next_serial() const { return next_serial_; }
    /// An order in front of all of `parent`'s items.
    [[nodiscard]] DrawOrder order_on_top(Parent parent) const;

    /// These three count what is on the layers, and an instance as one.
    [[nodiscard]] std::size_t size() const { return slots_by_id_.size(); }
    [[nodiscard]] std::size_t surface_count() const { return surface_count_; }
    /// What the instances stand for.
    [[nodiscard]] std::size_t part_count() const { return part_count_; }
    /// Whether any item, on a layer or in a prefab, is an image, a text or an instance.
    [[nodiscard]] bool has_props() const { return prop_count_ > 0; }
    [[nodiscard]] bool fits_version_1() const { return beyond_version_1_ == 0; }
    /// Changes when an item comes, goes, or gets another parent, order, id, name or finish.
    [[nodiscard]] std::uint64_t outline_revision() const { return outline_revision_; }

    [[nodiscard]] bool contains(ItemId handle) const {
        return handle.generation != 0 && handle.index < nodes_.size() &&
               nodes_[handle.index].generation == handle.generation;
    }
    /// Among the items of the layers.
    [[nodiscard]] std::optional<ItemId> find(std::string_view id) const;
    /// Among those whose ids a child of `parent` may not have. On the shelf, it finds a prefab by its name.
    [[nodiscard]] std::optional<ItemId> find_beside(Parent parent, std::string_view id) const;
    [[nodiscard]] std::optional<ItemId> find_prefab(std::string_view name) const {
        return find_beside(prefab_shelf, name);
    }
    /// On a layer, or in any prefab.
    [[nodiscard]] bool is_id_used(std::string_view id) const;
    [[nodiscard]] bool is_prefab(ItemId handle) const { return node(handle).parent == Parent(prefab_shelf); }
    /// The prefab that it is, or is in.
    [[nodiscard]] std::optional<ItemId> prefab_of(Parent parent) const;
    /// The reference lasts until the next edit.
    [[nodiscard]] const Item& operator[](ItemId handle) const { return node(handle).item; }
    [[nodiscard]] Parent parent(ItemId handle) const {
        return open_.empty() ? node(handle).parent : parent_while_open(handle);
    }
    /// As edits have it: for a prefab it is the shelf, even while that is open.
    [[nodiscard]] Parent own_parent(ItemId handle) const { return node(handle).parent; }
    [[nodiscard]] DrawOrder order(ItemId handle) const { return footprints_[handle.index].order; }
    [[nodiscard]] PlacedItem placed(ItemId handle) const;
    /// The index of the layer that it is on, or is.
    [[nodiscard]] std::size_t layer_of(Parent parent) const;

    /// Positions count from the back.
    [[nodiscard]] std::size_t child_count(Parent parent) const { return siblings(parent).size(); }
    [[nodiscard]] std::vector<ItemId> children(Parent parent, std::size_t position = 0,
                                               std::size_t count = SIZE_MAX) const;
    [[nodiscard]] std::size_t position(ItemId handle) const;
    /// The nearest sibling in front of it, or behind it.
    [[nodiscard]] std::optional<ItemId> beside(ItemId handle, bool in_front) const;
    /// The frontmost child, or the backmost.
    [[nodiscard]] std::optional<ItemId> last_child(Parent parent, bool in_front) const;

    /// Of what shows in it at any time, in its own frame; not the tightest if it holds a turned group.
    [[nodiscard]] std::optional<Rect> own_bounds(ItemId handle) const;
    /// The children that show and overlap `area` of `parent`'s own frame, back to front.
    [[nodiscard]] std::vector<Slot> overlapping(Parent parent, const Rect& area) const {
        return siblings(parent).overlapping(area, footprints_);
    }

    /// Those of them that change with time, or hold what does.
    [[nodiscard]] std::vector<Slot> changing_in(Parent parent, const Rect& area) const {
        return siblings(parent).changing_in(area, footprints_);
    }

    // For code that walks many items, and should read little of each.
    [[nodiscard]] const Siblings& siblings(Parent parent) const;
    [[nodiscard]] const Footprint& footprint(Slot slot) const { return footprints_[slot]; }
    [[nodiscard]] ItemId handle(Slot slot) const { return {slot, nodes_[slot].generation}; }
    /// Calls `visit(handle, item)` for every item, on layers and in prefabs, in no useful order.
    template <typename Visit>
    void for_each(const Visit& visit) const {
        for (Slot slot = 0; slot < nodes_.size(); ++slot) {
            if (nodes_[slot].generation != 0) visit(handle(slot), nodes_[slot].item);
        }
    }

private:
    static constexpr Slot scene_scope = UINT32_MAX;
    static constexpr Slot shelf_scope = UINT32_MAX - 1;

    struct Node {
        Item item;
        Parent parent;
        std::uint32_t generation = 0;  ///< 0 while the slot is free.
        Slot scope = scene_scope;      ///< Or the slot of the prefab that it is in.
        bool listed_as_free = false;
    };

    struct LayerEntry {
        Siblings items;
        std::size_t index = 0;
    };

    [[nodiscard]] const Node& node(ItemId handle) const;
    [[nodiscard]] Siblings& siblings_to_edit(Parent parent);
    [[nodiscard]] std::optional<ItemId> handle_of(std::optional<Slot> slot) const;
    [[nodiscard]] Parent parent_while_open(ItemId handle) const;
    /// That of its children.
    [[nodiscard]] Slot scope_inside(Parent parent) const;
    [[nodiscard]] IdIndex& ids_of(Slot scope);
    /// Closes the prefab that it is, or that is open at it.
    void close_at(ItemId handle);
    [[nodiscard]] Footprint footprint_at(Slot slot, DrawOrder order) const;
    void occupy(ItemId handle);
    void list_as_free(Slot slot);
    /// Enters the slot's item in the counts, or with -1 takes it out.
    void count(Slot slot, int sign);
    void refit_groups(Parent from);

    std::vector<Node> nodes_;
    std::vector<Footprint> footprints_;
    /// Undo may fill a slot that is listed here, but the last one is always free.
    std::vector<Slot> free_slots_;
    IdIndex slots_by_id_;
    IdIndex prefabs_by_name_;
    IdIndex prefab_items_by_id_;  ///< Of all prefabs, so an id may come several times.
    std::vector<OpenPrefab> open_;
    std::unordered_map<LayerId, LayerEntry> layers_;
    std::unordered_map<Slot, Siblings> groups_;
    std::set<Slot> animated_;
    double pose_time_ = 0;
    std::uint32_t last_generation_ = 0;
    std::uint64_t next_serial_ = 0;
    std::uint64_t outline_revision_ = 0;
    std::size_t surface_count_ = 0;
    std::size_t part_count_ = 0;
    std::size_t prop_count_ = 0;
    std::size_t beyond_version_1_ = 0;
};

}  // namespace scenery
