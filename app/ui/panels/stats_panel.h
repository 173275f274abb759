#pragma once

#include <deque>

#include "app/ui/kit/regions.h"
#include "app/ui/ui.h"

namespace scenery {

class StatsPanel {
public:
    /// In pixels, with only the four main figures showing.
    [[nodiscard]] static float folded_height();
    /// The main figures, which never scroll, and if `unfolded` all the rest. A click on the title changes
    /// that.
    void show(Ui& ui, Area area, bool& unfolded) const;
    /// The main figures alone, floating in a corner of the picture.
    static void show_figures(Ui& ui, const Area& picture);
    /// The same, with the memory and the frame times.
    void show_summary(Ui& ui, const Area& picture) const;
    void record_frame(double seconds);

private:
    void show_frame_times() const;

    std::deque<float> frame_ms_;
};

/// A row for each style that is in view or warm.
void show_style_list(Ui& ui);

}  // namespace scenery
