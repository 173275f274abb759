#pragma once

#include <deque>

#include "app/ui/kit/regions.h"
#include "app/ui/ui.h"

namespace scenery {

class StatsPanel {
public:
    void show(Ui& ui, const Area& area) const;
    /// The main figures only, floating in a corner of the picture.
    void show_summary(Ui& ui, const Area& picture) const;
    void record_frame(double seconds);

private:
    void show_frame_times() const;

    std::deque<float> frame_ms_;
};

/// A row for each style that is in view or warm.
void show_style_list(Ui& ui);

}  // namespace scenery
