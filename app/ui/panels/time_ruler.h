#pragma once

#include "app/ui/kit/regions.h"

namespace scenery {

/// Where times are, across the timeline.
struct TimeRuler {
    Area area;  ///< Of the ruler and of all rows.
    double start = 0;
    double seconds = 10;

    [[nodiscard]] float x_of(double time) const;
    /// It may be past either end.
    [[nodiscard]] double time_at(float x) const { return start + (x - area.min.x) / area.width() * seconds; }
    [[nodiscard]] bool shows(double time) const { return time >= start && time <= start + seconds; }

    /// Shows `factor` times as many seconds, with `time` staying where it is.
    void zoom(double factor, double time);

    /// The ticks run down all of `area`.
    void draw_ticks() const;
    void draw_playhead(double time) const;
};

}  // namespace scenery
