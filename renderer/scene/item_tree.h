#pragma once

#include <cstdint>
#include <optional>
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
/// held in its own frame, so moving it touches none of them.
class ItemTree {
public:
    using Slot = Siblings::Slot;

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

    /// For the next new item. No item has had it.
    [[nodiscard]] ItemId unused_handle() const;
    /// No item put so far has this serial or a higher one.
    [[nodiscard]] std::uint64_t next_serial() const { return next_serial_; }
    /// An order in front of all of `parent`'s items.
    [[nodiscard]] DrawOrder order_on_top(Parent parent) const;

    [[nodiscard]] std::size_t size() const { return slots_by_id_.size(); }
    [[nodiscard]] std::size_t surface_count() const { return surface_count_; }
    [[nodiscard]] bool fits_version_1() const { return beyond_version_1_ == 0; }
    /// Changes when an item comes, goes, or gets another parent, order, id, name or finish.
    [[nodiscard]] std::uint64_t outline_revision() const { return outline_revision_; }

    [[nodiscard]] bool contains(ItemId handle) const {
        return handle.generation != 0 && handle.index < nodes_.size() &&
               nodes_[handle.index].generation == handle.generation;
    }
    [[nodiscard]] std::optional<ItemId> find(std::string_view id) const;
    /// The reference lasts until the next edit.
    [[nodiscard]] const Item& operator[](ItemId handle) const { return node(handle).item; }
    [[nodiscard]] Parent parent(ItemId handle) const { return node(handle).parent; }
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

    /// Of what shows in it, in its own frame; not the tightest if it holds a turned group.
    [[nodiscard]] std::optional<Rect> own_bounds(ItemId handle) const;
    /// The children that show and overlap `area` of `parent`'s own frame, back to front.
    [[nodiscard]] std::vector<Slot> overlapping(Parent parent, const Rect& area) const {
        return siblings(parent).overlapping(area, footprints_);
    }

    // For code that walks many items, and should read little of each.
    [[nodiscard]] const Siblings& siblings(Parent parent) const;
    [[nodiscard]] const Footprint& footprint(Slot slot) const { return footprints_[slot]; }
    [[nodiscard]] ItemId handle(Slot slot) const { return {slot, nodes_[slot].generation}; }
    [[nodiscard]] const std::string& finish_name(const Footprint& footprint) const {
        return finish_names_[footprint.finish];
    }

private:
    struct Node {
        Item item;
        Parent parent;
        std::uint32_t generation = 0;  ///< 0 while the slot is free.
        bool listed_as_free = false;
    };

    struct LayerEntry {
        Siblings items;
        std::size_t index = 0;
    };

    [[nodiscard]] const Node& node(ItemId handle) const;
    [[nodiscard]] Siblings& siblings_to_edit(Parent parent);
    [[nodiscard]] std::optional<ItemId> handle_of(std::optional<Slot> slot) const;
    [[nodiscard]] Footprint footprint_of(Slot slot, DrawOrder order);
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
    std::unordered_map<LayerId, LayerEntry> layers_;
    std::unordered_map<Slot, Siblings> groups_;
    std::vector<std::string> finish_names_;
    std::unordered_map<std::string, std::uint32_t> finish_numbers_;
    std::uint32_t last_generation_ = 0;
    std::uint64_t next_serial_ = 0;
    std::uint64_t outline_revision_ = 0;
    std::size_t surface_count_ = 0;
    std::size_t beyond_version_1_ = 0;
};

}  // namespace scenery
