#include "renderer/scene/siblings.h"

#include <functional>
#include <iterator>
#include <limits>
#include <utility>

namespace scenery {
namespace {

constexpr std::size_t most_in_a_block = 128;
constexpr std::size_t most_without_an_index = 32;

/// Leaves any rectangle that it is united with as it is, and overlaps none.
const Rect no_bounds{glm::dvec2(std::numeric_limits<double>::infinity()),
                     glm::dvec2(-std::numeric_limits<double>::infinity())};

bool has_bounds(const Footprint* footprint) {
    return footprint && footprint->form != Footprint::Form::nothing;
}

bool reaches_an_edge(const Rect& part, const Rect& whole) {
    return part.min.x <= whole.min.x || part.min.y <= whole.min.y || part.max.x >= whole.max.x ||
           part.max.y >= whole.max.y;
}

std::pair<DrawOrder, Siblings::Slot> sort_key(Siblings::Slot slot, Siblings::ConstTable table) {
    return {table[slot].order, slot};
}

template <typename Value>
auto iterator_at(std::vector<Value>& values, std::size_t index) {
    return values.begin() + static_cast<std::ptrdiff_t>(index);
}

}  // namespace

void Siblings::insert(Slot slot, Table table) {
    count_traits(slot, table, 1);
    const auto [block, offset] = place_of(slot, table);
    if (blocks_.empty() || offset == most_in_a_block) {
        insert_block(blocks_.size(), {slot}, table);
    } else {
        std::vector<Slot>& slots = blocks_[block];
        slots.insert(iterator_at(slots, offset), slot);
        remeasure(block, nullptr, &table[slot], table);
        if (slots.size() > most_in_a_block) {
            std::vector<Slot> front_half(iterator_at(slots, slots.size() / 2), slots.end());
            slots.resize(slots.size() / 2);
            set_block_bounds(block, measure(block, table));
            insert_block(block + 1, std::move(front_half), table);
        }
    }
    if (++size_ <= most_without_an_index || index_) {
        add_to_index(slot, table);
        return;
    }
    index_.emplace();
    for (const Slot each : slice(0, size_)) add_to_index(each, table);
}

void Siblings::remove(Slot slot, Table table) {
    count_traits(slot, table, -1);
    remove_from_index(slot, table);
    const auto [block, offset] = place_of(slot, table);
    blocks_[block].erase(iterator_at(blocks_[block], offset));
    --size_;
    if (blocks_[block].empty()) {
        remove_block(block);
    } else {
        remeasure(block, &table[slot], nullptr, table);
    }
}

void Siblings::update(Slot slot, const Footprint& footprint, Table table) {
    remove_from_index(slot, table);
    count_traits(slot, table, -1);
    const Footprint before = std::exchange(table[slot], footprint);
    count_traits(slot, table, 1);
    add_to_index(slot, table);
    if (before.bounds != footprint.bounds || before.form != footprint.form)
        remeasure(place_of(slot, table).block, &before, &footprint, table);
}

std::optional<Rect> Siblings::bounds() const {
    return bounds_.empty() || bounds_[1] == no_bounds ? std::nullopt : std::optional(bounds_[1]);
}

std::vector<Siblings::Slot> Siblings::slice(std::size_t position, std::size_t count) const {
    std::vector<Slot> found;
    found.reserve(std::min(count, size_));
    for (auto block = blocks_.begin(); block != blocks_.end() && found.size() < count; ++block) {
        const std::size_t skipped = std::min(position, block->size());
        position -= skipped;
        const auto part =
            std::span(*block).subspan(skipped, std::min(block->size() - skipped, count - found.size()));
        found.insert(found.end(), part.begin(), part.end());
    }
    return found;
}

std::size_t Siblings::position_of(Slot slot, ConstTable table) const {
    auto [block, position] = place_of(slot, table);
    while (block-- > 0) position += blocks_[block].size();
    return position;
}

std::optional<Siblings::Slot> Siblings::beside(Slot slot, bool in_front, ConstTable table) const {
    const auto [block, offset] = place_of(slot, table);
    if (in_front) {
        if (offset + 1 < blocks_[block].size()) return blocks_[block][offset + 1];
        return block + 1 < blocks_.size() ? std::optional(blocks_[block + 1].front()) : std::nullopt;
    }
    if (offset > 0) return blocks_[block][offset - 1];
    return block > 0 ? std::optional(blocks_[block - 1].back()) : std::nullopt;
}

std::optional<Siblings::Slot> Siblings::last(bool in_front) const {
    if (blocks_.empty()) return std::nullopt;
    return in_front ? blocks_.back().back() : blocks_.front().front();
}

std::vector<Siblings::Slot> Siblings::overlapping(const Rect& area, ConstTable table) const {
    const auto shows = [&](Slot slot) {
        return has_bounds(&table[slot]) && table[slot].bounds.overlaps(area);
    };
    std::vector<Slot> found;
    // Past a small share of them, walking them in order is cheaper than sorting what the index finds.
    if (index_ && index_->query(area, found, size_ / 24)) {
        std::erase_if(found, std::not_fn(shows));
        std::ranges::sort(found, {}, [&](Slot slot) { return sort_key(slot, table); });
        return found;
    }
    found.clear();
    for (std::size_t block = 0; block < blocks_.size(); ++block) {
        if (block_bounds(block).overlaps(area))
            std::ranges::copy_if(blocks_[block], std::back_inserter(found), shows);
    }
    return found;
}

std::vector<Siblings::Slot> Siblings::changing_in(const Rect& area, ConstTable table) const {
    constexpr std::size_t few = 32;
    const bool is_quicker_by_place = changing_.size() > few && has_few_near(area, changing_.size());
    std::vector<Slot> found =
        is_quicker_by_place ? overlapping(area, table) : std::vector(changing_.begin(), changing_.end());
    std::erase_if(
        found, [&](Slot slot) { return !table[slot].traits.changes || !table[slot].bounds.overlaps(area); });
    if (!is_quicker_by_place) std::ranges::sort(found, {}, [&](Slot slot) { return sort_key(slot, table); });
    return found;
}

bool Siblings::has_few_near(const Rect& area, std::size_t most) const {
    std::vector<Slot> found;
    return size_ <= most || (index_ && index_->query(area, found, most));
}

Siblings::Place Siblings::place_of(Slot slot, ConstTable table) const {
    if (blocks_.empty()) return {};
    const auto key_of = [&](Slot each) { return sort_key(each, table); };
    const auto key = key_of(slot);
    if (key_of(blocks_.back().back()) < key) return {blocks_.size() - 1, blocks_.back().size()};
    const auto block = std::ranges::lower_bound(
        blocks_, key, {}, [&](const std::vector<Slot>& slots) { return key_of(slots.back()); });
    return {static_cast<std::size_t>(block - blocks_.begin()),
            static_cast<std::size_t>(std::ranges::lower_bound(*block, key, {}, key_of) - block->begin())};
}

Rect Siblings::measure(std::size_t block, ConstTable table) const {
    Rect bounds = no_bounds;
    for (const Slot slot : blocks_[block]) {
        if (has_bounds(&table[slot])) bounds = bounds.united(table[slot].bounds);
    }
    return bounds;
}

void Siblings::set_block_bounds(std::size_t block, const Rect& bounds) {
    std::size_t at = bounds_.size() / 2 + block;
    if (std::exchange(bounds_[at], bounds) == bounds) return;
    for (at /= 2; at > 0; at /= 2) bounds_[at] = bounds_[2 * at].united(bounds_[2 * at + 1]);
}

void Siblings::remeasure(std::size_t block, const Footprint* gone, const Footprint* come, ConstTable table) {
    if (has_bounds(gone) && reaches_an_edge(gone->bounds, block_bounds(block))) {
        set_block_bounds(block, measure(block, table));
    } else if (has_bounds(come)) {
        set_block_bounds(block, block_bounds(block).united(come->bounds));
    }
}

void Siblings::insert_block(std::size_t block, std::vector<Slot> slots, ConstTable table) {
    const std::size_t room = bounds_.size() / 2;
    if (blocks_.size() == room) {
        std::vector<Rect> larger(std::max<std::size_t>(4 * room, 2), no_bounds);
        std::copy_n(iterator_at(bounds_, room), room, iterator_at(larger, larger.size() / 2));
        bounds_ = std::move(larger);
        unite_bounds_from(0);
    }
    blocks_.insert(iterator_at(blocks_, block), std::move(slots));
    const std::span<Rect> later =
        std::span(bounds_).subspan(bounds_.size() / 2 + block, blocks_.size() - block);
    std::shift_right(later.begin(), later.end(), 1);
    later.front() = measure(block, table);
    unite_bounds_from(block);
}

void Siblings::remove_block(std::size_t block) {
    const std::span<Rect> later =
        std::span(bounds_).subspan(bounds_.size() / 2 + block, blocks_.size() - block);
    std::shift_left(later.begin(), later.end(), 1);
    later.back() = no_bounds;
    unite_bounds_from(block);
    blocks_.erase(iterator_at(blocks_, block));
}

void Siblings::unite_bounds_from(std::size_t first) {
    if (blocks_.empty()) return;
    std::size_t last = bounds_.size() / 2 + blocks_.size() - 1;
    for (first += bounds_.size() / 2; first > 1;) {
        first /= 2;
        last /= 2;
        for (std::size_t at = first; at <= last; ++at)
            bounds_[at] = bounds_[2 * at].united(bounds_[2 * at + 1]);
    }
}

void Siblings::count_traits(Slot slot, ConstTable table, int sign) {
    const Footprint::Traits traits = table[slot].traits;
    if (traits.blends) blending_ += sign;
    if (traits.changes && sign > 0) changing_.insert(slot);
    if (traits.changes && sign < 0) changing_.erase(slot);
}

void Siblings::add_to_index(Slot slot, Table table) {
    Footprint& footprint = table[slot];
    if (index_ && has_bounds(&footprint)) footprint.place_in_cell = index_->insert(slot, footprint.bounds);
}

void Siblings::remove_from_index(Slot slot, Table table) {
    const Footprint& footprint = table[slot];
    if (!index_ || !has_bounds(&footprint)) return;
    table[index_->remove(footprint.place_in_cell, footprint.bounds)].place_in_cell = footprint.place_in_cell;
}

}  // namespace scenery
