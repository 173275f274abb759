#pragma once

#include <scenery/types.h>

#include <cstdint>
#include <set>
#include <span>
#include <vector>

namespace scenery {

/// The items that the user has picked.
class Selection {
public:
    void insert(ItemId item) { note(items_.insert(item).second); }
    /// Returns whether it was selected.
    bool erase(ItemId item) { return note(items_.erase(item) > 0); }
    template <typename Test>
    void erase_if(const Test& test) {
        note(std::erase_if(items_, test) > 0);
    }
    void assign(std::span<const ItemId> items) {
        items_ = {items.begin(), items.end()};
        note(true);
    }
    void clear() {
        note(!items_.empty());
        items_.clear();
    }

    [[nodiscard]] bool contains(ItemId item) const { return items_.contains(item); }
    [[nodiscard]] std::size_t size() const { return items_.size(); }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    /// In no useful order.
    [[nodiscard]] auto begin() const { return items_.begin(); }
    [[nodiscard]] auto end() const { return items_.end(); }
    [[nodiscard]] std::vector<ItemId> list() const { return {begin(), end()}; }
    /// Changes whenever the selection does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    bool note(bool changed) {
        revision_ += changed ? 1 : 0;
        return changed;
    }

    std::set<ItemId> items_;
    std::uint64_t revision_ = 0;
};

}  // namespace scenery
