#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <list>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "renderer/base/assertion.h"

namespace scenery {

enum class CacheState : std::uint8_t { queued, building, ready, refused, failed };

struct CacheCounters {
    std::size_t resident_bytes = 0;  ///< Ready, retired and reserved.
    std::size_t peak_bytes = 0;
    std::uint64_t builds = 0;
    std::uint64_t hits = 0;
    std::uint64_t evictions = 0;
    std::uint64_t refusals = 0;
    std::uint64_t failures = 0;
};

/// Owns move-only resources under a hard cap on their bytes. It builds nothing itself. A frame is:
///
///     begin_frame();  want(key, bytes) for all that shows;  admit();
///     while (auto key = start_next()) finish(*key, build(*key));   // or fail(*key), now or frames later
///
/// What is no longer wanted stays warm until its room is needed. Nothing wanted is evicted for room.
template <typename Key, typename Resource, typename Hash = std::hash<Key>>
class BudgetCache {
public:
    struct Entry {
        Key key;
        std::size_t bytes = 0;
        CacheState state = CacheState::queued;
        std::optional<Resource> resource;
        std::uint64_t wanted_frame = 0;
        std::uint64_t retry_frame = 0;
        int failures = 0;
    };

    explicit BudgetCache(std::size_t budget_bytes) : budget_(budget_bytes) {}

    /// Frees what earlier frames retired, and forgets what they wanted.
    void begin_frame() {
        free_retired();
        ++frame_;
        wanted_.clear();
    }

    /// Earlier calls in a frame are admitted and built first. Repeats are ignored.
    void want(const Key& key, std::size_t bytes) {
        auto [found, is_new] = index_.try_emplace(key);
        if (is_new) found->second = entries_.insert(entries_.end(), Entry{key, bytes});
        Entry& entry = *found->second;
        if (is_wanted(entry)) return;
        entry.wanted_frame = frame_;
        entries_.splice(entries_.end(), entries_, found->second);
        wanted_.push_back(key);
        if (entry.state == CacheState::ready) {
            ++counters_.hits;
        } else if (is_new) {
            unbuilt_.push_back(key);
        }
    }

    /// Cancels unbuilt work that nobody wants, then queues or refuses what is wanted and missing.
    void admit() {
        std::erase_if(unbuilt_, [&](const Key& key) {
            const Entry* entry = entry_of(key);
            if (!entry || entry->state == CacheState::ready) return true;
            if (!is_wanted(*entry)) drop(key);
            return !index_.contains(key);
        });

        std::size_t committed = 0;
        for_each_wanted([&](const Entry& entry) { committed += holds_bytes(entry) ? entry.bytes : 0; });
        for_each_wanted([&](Entry& entry) {
            if (holds_bytes(entry) || (entry.state == CacheState::failed && frame_ < entry.retry_frame))
                return;
            if (entry.bytes <= budget_ - committed) {
                committed += entry.bytes;
                entry.state = CacheState::queued;
            } else if (std::exchange(entry.state, CacheState::refused) != CacheState::refused) {
                ++counters_.refusals;
            }
        });
        next_ = 0;
    }

    /// Reserves room for the next queued key, evicting as needed. Gives nothing if none is queued, or
    /// while the room is held by retired resources: call `free_retired`, or try again next frame.
    [[nodiscard]] std::optional<Key> start_next() {
        for (; next_ < wanted_.size(); ++next_) {
            Entry* entry = entry_of(wanted_[next_]);
            if (!entry || entry->state != CacheState::queued) continue;
            evict_unwanted_down_to(budget_ - entry->bytes);
            if (counters_.resident_bytes + entry->bytes > budget_) break;
            entry->state = CacheState::building;
            counters_.resident_bytes += entry->bytes;
            counters_.peak_bytes = std::max(counters_.peak_bytes, counters_.resident_bytes);
            return entry->key;
        }
        return std::nullopt;
    }

    /// As `start_next`, for a caller that may also `free_retired`.
    [[nodiscard]] std::optional<Key> start_next_freeing() {
        if (std::optional<Key> key = start_next()) return key;
        free_retired();
        return start_next();
    }

    /// `key` must still be building: `admit` cancels a build that nobody wants. Returns its bytes.
    std::size_t finish(const Key& key, Resource resource) {
        Entry& entry = building(key);
        entry.resource.emplace(std::move(resource));
        entry.state = CacheState::ready;
        ++counters_.builds;
        return entry.bytes;
    }

    /// Gives the room back. The key is queued again after 8 frames, then 16, and so on up to 512.
    void fail(const Key& key) {
        Entry& entry = building(key);
        entry.state = CacheState::failed;
        entry.retry_frame = frame_ + (8U << std::min(entry.failures++, 6));
        counters_.resident_bytes -= entry.bytes;
        ++counters_.failures;
    }

    /// Forgets `key`. A ready resource counts as evicted, and is retired.
    void drop(const Key& key) {
        const auto found = index_.find(key);
        if (found == index_.end()) return;
        const auto entry = found->second;
        if (entry->state == CacheState::building) counters_.resident_bytes -= entry->bytes;
        if (entry->state == CacheState::ready) {
            retired_.push_back(std::move(*entry->resource));
            retired_bytes_ += entry->bytes;
            ++counters_.evictions;
        }
        index_.erase(found);
        entries_.erase(entry);
    }

    /// For a caller that knows that nothing still refers to the resources evicted in this frame.
    void free_retired() {
        retired_.clear();
        counters_.resident_bytes -= std::exchange(retired_bytes_, 0);
    }

    /// The cap holds at once, so here alone wanted entries go too, once the unwanted ones have.
    void set_budget(std::size_t bytes) {
        budget_ = bytes;
        for (auto entry = entries_.begin(); counters_.resident_bytes - retired_bytes_ > budget_;) {
            const Entry& oldest = *entry++;
            if (holds_bytes(oldest)) drop(Key(oldest.key));
        }
        free_retired();
        admit();
    }

    /// Frees everything. The totals go on.
    void clear() {
        entries_.clear();
        index_.clear();
        wanted_.clear();
        unbuilt_.clear();
        free_retired();
        counters_.resident_bytes = 0;
    }

    /// The resource if it is ready. The pointer holds until its key is evicted.
    [[nodiscard]] const Resource* find(const Key& key) const {
        const Entry* entry = entry_of(key);
        return entry && entry->resource ? &*entry->resource : nullptr;
    }

    [[nodiscard]] std::optional<CacheState> state_of(const Key& key) const {
        const Entry* entry = entry_of(key);
        return entry ? std::optional(entry->state) : std::nullopt;
    }

    /// How many wanted keys are in `state`.
    [[nodiscard]] std::size_t count_wanted(CacheState state) const {
        return std::ranges::count_if(wanted_, [&](const Key& key) { return state_of(key) == state; });
    }

    /// Least recently wanted first.
    [[nodiscard]] const std::list<Entry>& entries() const { return entries_; }
    [[nodiscard]] bool is_wanted(const Entry& entry) const { return entry.wanted_frame == frame_; }
    [[nodiscard]] const CacheCounters& counters() const { return counters_; }
    [[nodiscard]] std::size_t budget() const { return budget_; }

private:
    static bool holds_bytes(const Entry& entry) {
        return entry.state == CacheState::ready || entry.state == CacheState::building;
    }

    Entry* entry_of(const Key& key) const {
        const auto found = index_.find(key);
        return found == index_.end() ? nullptr : &*found->second;
    }

    Entry& building(const Key& key) {
        SCENERY_ASSERT(state_of(key) == CacheState::building);
        return *entry_of(key);
    }

    template <typename Visit>
    void for_each_wanted(const Visit& visit) {
        for (const Key& key : wanted_) {
            if (Entry* entry = entry_of(key)) visit(*entry);
        }
    }

    void evict_unwanted_down_to(std::size_t bytes) {
        while (counters_.resident_bytes - retired_bytes_ > bytes && !is_wanted(entries_.front())) {
            drop(Key(entries_.front().key));
        }
    }

    std::size_t budget_;
    std::uint64_t frame_ = 1;
    std::list<Entry> entries_;
    std::unordered_map<Key, typename std::list<Entry>::iterator, Hash> index_;
    std::vector<Key> wanted_;
    std::size_t next_ = 0;  ///< No key of `wanted_` before this one is queued.
    std::vector<Key> unbuilt_;
    std::vector<Resource> retired_;
    std::size_t retired_bytes_ = 0;
    CacheCounters counters_;
};

}  // namespace scenery
