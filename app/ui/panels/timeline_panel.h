#pragma once

#include "app/ui/kit/regions.h"
#include "app/ui/ui.h"

namespace scenery {

/// The camera's shots along a ruler. Dragging a shot retimes it, and dragging anywhere else scrubs.
class TimelinePanel {
public:
    void show(Ui& ui, const Area& area);

private:
    void show_track(Ui& ui);

    double seconds_shown_ = 10;  ///< Held during a drag, so that the ruler does not run away from it.
    bool dragging_shot_ = false;
};

/// The time, and the way out of PLAY.
void show_play_control(Ui& ui, const Area& picture);

}  // namespace scenery
