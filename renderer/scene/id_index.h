#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace scenery {

/// Finds slots by id, in one flat array of hashes. In a node-based map, cache misses were
/// a tenth of a large edit.
class IdIndex {
public:
    using Slot = std::uint32_t;

    [[nodiscard]] std::size_t size() const { return size_; }

    void reserve(std::size_t count) {
        if (count * 3 <= entries_.size() * 2) return;
        const std::vector<Entry> old =
            std::exchange(entries_, std::vector<Entry>(std::bit_ceil(count * 3 / 2 + 1)));
        for (const Entry& entry : old) {
            if (entry.slot != no_slot) place(entry);
        }
    }

    void insert(std::string_view id, Slot slot) {
        reserve(++size_);
        place({hash_of(id), slot});
    }

    void erase(std::string_view id, Slot slot) {
        std::size_t hole = wrapped(hash_of(id));
        while (entries_[hole].slot != slot) hole = wrapped(hole + 1);
        // What had to pass the hole moves back into it, so that no search stops short.
        for (std::size_t at = wrapped(hole + 1); entries_[at].slot != no_slot; at = wrapped(at + 1)) {
            if (wrapped(at - entries_[at].hash) >= wrapped(at - hole))
                entries_[std::exchange(hole, at)] = entries_[at];
        }
        entries_[hole] = {};
        --size_;
    }

    /// `id_of(slot)` gives a slot's id.
    template <typename IdOf>
    [[nodiscard]] std::optional<Slot> find(std::string_view id, const IdOf& id_of) const {
        if (entries_.empty()) return std::nullopt;
        const std::uint32_t hash = hash_of(id);
        for (std::size_t at = wrapped(hash); entries_[at].slot != no_slot; at = wrapped(at + 1)) {
            if (entries_[at].hash == hash && id_of(entries_[at].slot) == id) return entries_[at].slot;
        }
        return std::nullopt;
    }

private:
    static constexpr Slot no_slot = UINT32_MAX;

    struct Entry {
        std::uint32_t hash = 0;
        Slot slot = no_slot;
    };

    [[nodiscard]] static std::uint32_t hash_of(std::string_view id) {
        return static_cast<std::uint32_t>(std::hash<std::string_view>()(id));
    }
    [[nodiscard]] std::size_t wrapped(std::size_t index) const { return index & (entries_.size() - 1); }

    void place(const Entry& entry) {
        std::size_t at = wrapped(entry.hash);
        while (entries_[at].slot != no_slot) at = wrapped(at + 1);
        entries_[at] = entry;
    }

    std::vector<Entry> entries_;  ///< A power of two of them, and never all in use.
    std::size_t size_ = 0;
};

}  // namespace scenery
