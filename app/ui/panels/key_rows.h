#pragma once

#include <optional>
#include <vector>

#include "app/editor/timeline_rows.h"
#include "app/ui/kit/row_scroller.h"
#include "app/ui/panels/time_ruler.h"
#include "app/ui/ui.h"

namespace scenery {

/// The timeline's rows of items and layers: their names, and their keys to pick and drag.
class KeyRows {
public:
    void show(Ui& ui, const Area& area, const TimeRuler& ruler);

private:
    /// Where the button went down.
    struct Grip {
        ImVec2 at;
        std::optional<double> key_time;  ///< Nothing if it draws a box.
        bool has_dragged = false;
    };

    void follow_session(const Session& session);
    void scroll_to_selection(const Session& session);
    void show_row(Ui& ui, std::size_t index, const Area& area, const TimeRuler& ruler) const;
    /// Those of the rows that `box` touches, and that are within it.
    [[nodiscard]] std::vector<KeyRef> keys_within(const Ui& ui, const TimeRuler& ruler,
                                                  const Area& box) const;
    void press(Ui& ui, const TimeRuler& ruler);
    void drag(Ui& ui, const TimeRuler& ruler, Phase phase);

    std::vector<TimelineRow> rows_;
    std::tuple<std::uint64_t, std::uint64_t, std::uint64_t, std::size_t> rows_are_of_;
    RowScroller scroller_;
    std::optional<Grip> grip_;
    bool scrolls_to_selection_ = false;
};

}  // namespace scenery
