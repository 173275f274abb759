#pragma once

#include <scenery/types.h>

#include <compare>
#include <cstdint>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "renderer/geometry/spatial_index.h"

namespace scenery {

/// A place among siblings that no other edit disturbs. Fragments keep their surface's `rank`.
struct DrawOrder {
    double rank = 0;
    std::uint64_t serial = 0;  ///< Breaks ties.

    auto operator<=>(const DrawOrder&) const = default;
};

/// What ordering, culling and planning read of an item, packed so that a frame can walk many.
struct Footprint {
    enum class Form : std::uint8_t {
        nothing,  ///< Hidden, or a group in which nothing shows. It has no `bounds`.
        plain,    ///< A surface that its bounds, finish, tint and kind say all about.
        other,
    };

    /// What it is, or holds at any depth.
    struct Traits {
        bool changes : 1 = false;  ///< With time.
        bool blends : 1 = false;   ///< With what is behind it.

        bool operator==(const Traits&) const = default;
    };

    /// In its parent's frame, at all times. Those of a turned group are not the tightest.
    Rect bounds;
    DrawOrder order;
    std::uint32_t place_in_cell = 0;  ///< See `SpatialIndex`.
    std::uint32_t finish : 24 = 0;    ///< See `finish_name`.
    Traits traits;
    std::optional<Color> tint;
    std::optional<Kind> kind;
    Form form = Form::nothing;
};

/// The items of one layer or group, in drawing order and by place. An edit never walks them all.
/// An item is a slot of `table`, the footprints of all items.
class Siblings {
public:
    using Slot = std::uint32_t;
    using Table = std::span<Footprint>;
    using ConstTable = std::span<const Footprint>;

    void insert(Slot slot, Table table);
    void remove(Slot slot, Table table);
    /// Gives the slot another footprint, of the same order.
    void update(Slot slot, const Footprint& footprint, Table table);

    [[nodiscard]] std::size_t size() const { return size_; }
    /// Of those that show.
    [[nodiscard]] std::optional<Rect> bounds() const;

    [[nodiscard]] Footprint::Traits traits() const { return {!changing_.empty(), blending_ > 0}; }

    /// `count` of them, or as many as there are, from `position` on. Positions count from the back.
    [[nodiscard]] std::vector<Slot> slice(std::size_t position, std::size_t count) const;
    [[nodiscard]] std::size_t position_of(Slot slot, ConstTable table) const;
    /// The nearest one in front of `slot`, or behind it.
    [[nodiscard]] std::optional<Slot> beside(Slot slot, bool in_front, ConstTable table) const;
    /// The frontmost, or the backmost.
    [[nodiscard]] std::optional<Slot> last(bool in_front) const;

    /// Those that show and overlap `area`, back to front.
    [[nodiscard]] std::vector<Slot> overlapping(const Rect& area, ConstTable table) const;
    /// Those of `overlapping` that change with time. It costs no more than either sort does.
    [[nodiscard]] std::vector<Slot> changing_in(const Rect& area, ConstTable table) const;
    /// Whether at most `most` lie in and around `area`. It looks at no more than that.
    [[nodiscard]] bool has_few_near(const Rect& area, std::size_t most) const;

private:
    struct Place {
        std::size_t block = 0;
        std::size_t offset = 0;
    };

    /// Where `slot` is, or belongs.
    [[nodiscard]] Place place_of(Slot slot, ConstTable table) const;
    [[nodiscard]] const Rect& block_bounds(std::size_t block) const {
        return bounds_[bounds_.size() / 2 + block];
    }
    [[nodiscard]] Rect measure(std::size_t block, ConstTable table) const;
    void set_block_bounds(std::size_t block, const Rect& bounds);
    /// Takes in that `gone` has left the block, and `come` has joined it. Either may be null.
    void remeasure(std::size_t block, const Footprint* gone, const Footprint* come, ConstTable table);
    void insert_block(std::size_t block, std::vector<Slot> slots, ConstTable table);
    void remove_block(std::size_t block);
    /// Of the tree above the blocks from `first` on.
    void unite_bounds_from(std::size_t first);
    /// Enters it in the traits, or with -1 takes it out.
    void count_traits(Slot slot, ConstTable table, int sign);
    void add_to_index(Slot slot, Table table);
    void remove_from_index(Slot slot, Table table);

    std::vector<std::vector<Slot>> blocks_;  ///< Back to front; none is empty.
    /// A binary tree in an array: entry n unites 2n and 2n + 1, and the second half start with the blocks'.
    std::vector<Rect> bounds_;
    std::optional<SpatialIndex> index_;  ///< From when they first were too many to walk.
    std::size_t size_ = 0;
    std::set<Slot> changing_;
    std::size_t blending_ = 0;
};

}  // namespace scenery
