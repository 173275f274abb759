#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "app/editor/packed_edits.h"

namespace scenery {

/// What one undo or redo does.
struct UndoStep {
    std::string label;
    PackedEdits edits;        ///< To be applied last to first.
    std::uint64_t state = 0;  ///< Names the document that they lead to.
};

/// Whether the edits of other items may depend on `edit`: it changes a parent or an id, or adds or removes a
/// group.
[[nodiscard]] bool restructures(const Edit& edit, const Document& document);

/// Collects the inverse edits of one gesture. However often the gesture changes a thing, only the way back
/// to its first value is kept.
class Gesture {
public:
    void record(Edit inverse);
    /// Has the next inverse undone exactly between those before it and those after it.
    void keep_order() { next_in_order_ = true; }
    [[nodiscard]] bool empty() const { return inverses_.empty(); }
    /// Those that it has touched; some may be gone, or listed twice.
    [[nodiscard]] const std::vector<ItemId>& items() const { return items_; }
    /// Those that are in the document, and not as they were.
    [[nodiscard]] std::vector<ItemId> changed_items(const Document& document);
    /// Ends the gesture. Leaves out what it has put back as it was.
    [[nodiscard]] PackedEdits take(const Document& document);

private:
    /// What an edit sets: a kind of thing, and which one of that kind.
    using Target = std::pair<int, std::uint64_t>;
    [[nodiscard]] static std::optional<Target> target_of(const Edit& edit);

    PackedEdits inverses_;
    std::vector<ItemId> items_;
    std::set<Target> recorded_;  ///< Since the last edit that has no target.
    bool next_in_order_ = false;
    bool keeps_all_ = false;  ///< The document as it is now cannot tell which inverses are idle.
};

struct HistoryLimits {
    std::size_t bytes = std::size_t{256} << 20;
    std::size_t latest_steps = 10;  ///< These stay, whatever they take.
};

class StepStack {
public:
    void push(UndoStep step);
    [[nodiscard]] UndoStep pop();
    /// Forgets the oldest steps, so that a day's work does not fill the memory.
    void trim(const HistoryLimits& limits);

    [[nodiscard]] const std::deque<UndoStep>& steps() const { return steps_; }
    [[nodiscard]] bool empty() const { return steps_.empty(); }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    /// How many steps `trim` has dropped in all.
    [[nodiscard]] std::size_t forgotten() const { return forgotten_; }

private:
    std::deque<UndoStep> steps_;
    std::size_t bytes_ = 0;
    std::size_t forgotten_ = 0;
};

struct History {
    StepStack undo;
    StepStack redo;
};

}  // namespace scenery
