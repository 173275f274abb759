#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "app/editor/session.h"

namespace scenery {

/// Names a key of an item or a layer.
struct KeyRef {
    Parent owner;
    Channel channel = Channel::position;
    double time = 0;

    auto operator<=>(const KeyRef&) const = default;
};

/// The keys that are picked in the timeline, and the commands on them. Each is one undo step, and may throw
/// `Error`.
class KeyEditor {
public:
    explicit KeyEditor(Session& session) : session_(session) {}

    /// Those that are still there.
    [[nodiscard]] std::vector<KeyRef> picked() const;
    [[nodiscard]] bool is_picked(const KeyRef& key) const { return picked_.contains(key); }
    void pick(std::span<const KeyRef> keys);
    /// Adds them or, if all are picked, takes them out.
    void toggle(std::span<const KeyRef> keys);

    /// Moves the picked keys, or copies of them, by that many seconds from where they were when the drag
    /// began. None goes before 0, and one that lands on another replaces it.
    void drag(double seconds, bool copies, Phase phase);
    void set_ease(Ease ease);
    void remove();

    void copy();
    [[nodiscard]] bool can_paste() const { return !copied_.empty(); }
    /// With the earliest at the view's time. The keys of one item go to the selected items, if there are any.
    void paste();

    /// For a newly opened document.
    void reset();

    /// The frames that times snap to.
    double fps = 30;
    /// The time of the nearest frame, cut to four decimals.
    [[nodiscard]] double snapped(double seconds) const;

private:
    struct TakenKey {
        KeyRef from;
        Keyframe key;
    };
    struct Drag {
        std::vector<TakenKey> keys;
        std::map<Parent, Animation> animations;
    };

    [[nodiscard]] std::vector<TakenKey> take_picked() const;
    /// For a key that is taken from `time` to `seconds` later. It stays as far off a frame as it was.
    [[nodiscard]] double shifted(double time, double seconds) const;

    Session& session_;
    std::set<KeyRef> picked_;
    std::optional<Drag> drag_;
    std::vector<TakenKey> copied_;
};

}  // namespace scenery
