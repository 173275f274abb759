#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "renderer/scene/edit.h"

namespace scenery {

/// What one undo or redo does.
struct UndoStep {
    std::string label;
    std::vector<Edit> edits;  ///< To be applied last to first.
    std::uint64_t state = 0;  ///< Names the document that they lead to.
};

/// The surface that `edit` puts or removes; null if it is about something else.
[[nodiscard]] const std::string* surface_id_of(const Edit& edit);

/// Whether applying `edit` would leave `document` as it is.
[[nodiscard]] bool changes_nothing(const Edit& edit, const Document& document);

/// Collects the inverse edits of one gesture. However often the gesture changes a thing, only the way back
/// to its first value is kept.
class Gesture {
public:
    void record(Edit inverse);
    [[nodiscard]] const std::vector<Edit>& inverses() const { return inverses_; }
    /// Ends the gesture. Leaves out what it has put back as it was.
    [[nodiscard]] std::vector<Edit> take(const Document& document);

private:
    /// What an edit sets: a kind of thing, its layer and, for a surface, its id.
    using Target = std::tuple<int, std::size_t, std::string>;
    [[nodiscard]] static std::optional<Target> target_of(const Edit& edit);

    std::vector<Edit> inverses_;
    std::set<Target> recorded_;  ///< Since layers last moved.
    bool moved_layers_ = false;
};

/// A stack of steps that forgets its oldest, so that a day's work does not fill the memory.
class StepStack {
public:
    static constexpr std::size_t max_steps = 1000;
    /// Surfaces and cells held, roughly. The newest step is kept whatever it holds.
    static constexpr std::size_t max_weight = 500'000;

    void push(UndoStep step);
    [[nodiscard]] UndoStep pop();
    [[nodiscard]] const std::deque<UndoStep>& steps() const { return steps_; }
    [[nodiscard]] bool empty() const { return steps_.empty(); }

private:
    std::deque<UndoStep> steps_;
    std::size_t weight_ = 0;
};

struct History {
    StepStack undo;
    StepStack redo;
};

}  // namespace scenery
