#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include "renderer/geometry/rect.h"
#include "renderer/scene/item_tree.h"

namespace scenery {

/// Where an edit may have changed the picture.
struct Change {
    std::optional<LayerId> layer;  ///< Nothing for the scene's settings, which any layer may show.
    std::optional<Rect> area;      ///< In the layer's own units; nothing for all of it.
    /// If set, nothing outside it has changed by more than rounding, as round a hole in a large wall.
    std::optional<Rect> core;

    bool operator==(const Change&) const = default;
};

/// The latest changes of a document, for whatever keeps a picture of it.
class ChangeLog {
public:
    /// `revision` is the document's before the edit. The changes of one edit are added together.
    void add(std::uint64_t revision, const Change& change) {
        if (entries_.size() == most_kept) {
            forgotten_ = entries_.front().revision;
            entries_.pop_front();
        }
        entries_.push_back({revision, change});
    }

    /// Gives a `core` to all that was added from `revision` on.
    void narrow(std::uint64_t revision, const Rect& core) {
        for (auto entry = entries_.rbegin(); entry != entries_.rend() && entry->revision >= revision; ++entry)
            entry->change.core = core;
    }

    /// What was added from `revision` on; nothing if that is too long ago, or of another document.
    [[nodiscard]] std::optional<std::vector<Change>> since(std::uint64_t revision) const {
        const auto first = std::ranges::lower_bound(entries_, revision, {}, &Entry::revision);
        if (first == entries_.end() || first->revision != revision || revision == forgotten_)
            return std::nullopt;
        std::vector<Change> changes;
        for (auto entry = first; entry != entries_.end(); ++entry) changes.push_back(entry->change);
        return changes;
    }

private:
    struct Entry {
        std::uint64_t revision;
        Change change;
    };

    /// Enough for a game that moves and restacks 2,000 items a frame to keep its pictures of other layers.
    static constexpr std::size_t most_kept = 8192;

    std::deque<Entry> entries_;
    std::uint64_t forgotten_ = 0;
};

}  // namespace scenery
