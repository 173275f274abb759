#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/editor/key_editor.h"

namespace scenery {

/// An item or a layer in the timeline, or one channel of it.
struct TimelineRow {
    Parent owner;
    std::optional<Channel> channel;
};

/// Front to back: each layer and item that is animated, and the selected items. Those that are selected, and
/// the active layer, are followed by their keyed channels.
[[nodiscard]] std::vector<TimelineRow> timeline_rows(const Session& session);

[[nodiscard]] std::string title_of(const Document& document, const TimelineRow& row);
/// In order of time.
[[nodiscard]] std::vector<KeyRef> keys_in(const Document& document, const TimelineRow& row);

}  // namespace scenery
