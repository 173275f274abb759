#pragma once

#include "app/ui/panels/key_rows.h"

namespace scenery {

/// A ruler to scrub along, with the loop range, the camera's shots and the rows of keys under it.
class TimelinePanel {
public:
    void show(Ui& ui, const Area& area);

private:
    enum class Held : std::uint8_t { playhead, shot, loop_start, loop_end };

    void fit_ruler(const Timeline& timeline);
    /// The ruler and the row of shots.
    void show_head(Ui& ui, const Area& area);
    void drag(Ui& ui, Phase phase) const;

    TimeRuler ruler_;
    bool is_zoomed_ = false;      ///< By the user. Otherwise it shows all that there is.
    std::uint64_t document_ = 0;  ///< The `Session::document_number` that it was last shown for.
    Held held_ = Held::playhead;
    KeyRows rows_;
};

/// The time, and the way out of PLAY.
void show_play_control(Ui& ui, const Area& picture);

}  // namespace scenery
