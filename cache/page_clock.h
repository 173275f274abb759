#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

namespace scenery {

/// A fixed number of slots, reused by the clock algorithm: a hand goes round, and takes the first slot that
/// has not been used since it last came by. Slots are made as they are first needed.
template <typename Key, typename Page, typename Hash = std::hash<Key>>
class PageClock {
public:
    explicit PageClock(std::size_t capacity) : capacity_(capacity) {}

    /// The page if it is in, which counts as a use. Pointers hold until the next `claim`.
    [[nodiscard]] Page* use(const Key& key) {
        const auto found = index_.find(key);
        if (found == index_.end()) return nullptr;
        slots_[found->second].used = true;
        return &slots_[found->second].page;
    }

    /// The page if it is in, with no effect on what is evicted next.
    [[nodiscard]] const Page* peek(const Key& key) const {
        const auto found = index_.find(key);
        return found == index_.end() ? nullptr : &slots_[found->second].page;
    }

    /// The slot for `key`, to be filled: it may still hold an evicted page. No page for which `is_pinned`
    /// holds is evicted, so there may be none to give.
    template <typename IsPinned>
    [[nodiscard]] Page* claim(const Key& key, const IsPinned& is_pinned) {
        if (Page* page = use(key)) return page;
        if (slots_.size() < capacity_) {
            index_.emplace(key, slots_.size());
            return &slots_.emplace_back(Slot{key}).page;
        }
        for (std::size_t steps = 0; steps < 2 * capacity_; ++steps) {
            const std::size_t at = std::exchange(hand_, (hand_ + 1) % capacity_);
            Slot& slot = slots_[at];
            if (is_pinned(std::as_const(slot.page)) || std::exchange(slot.used, false)) continue;
            index_.erase(std::exchange(slot.key, key));
            index_.emplace(key, at);
            slot.used = true;
            ++evictions_;
            return &slot.page;
        }
        return nullptr;
    }

    [[nodiscard]] Page* claim(const Key& key) {
        return claim(key, [](const Page&) { return false; });
    }

    /// Frees every slot. The count of evictions goes on.
    void reset(std::size_t capacity) {
        slots_.clear();
        index_.clear();
        hand_ = 0;
        capacity_ = capacity;
    }

    [[nodiscard]] std::size_t size() const { return slots_.size(); }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] std::uint64_t evictions() const { return evictions_; }

private:
    struct Slot {
        Key key;
        Page page{};
        bool used = true;
    };

    std::size_t capacity_;
    std::vector<Slot> slots_;
    std::unordered_map<Key, std::size_t, Hash> index_;
    std::size_t hand_ = 0;
    std::uint64_t evictions_ = 0;
};

}  // namespace scenery
