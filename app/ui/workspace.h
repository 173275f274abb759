#pragma once

#include <optional>
#include <tuple>

#include "app/ui/inspectors/surface_inspector.h"
#include "app/ui/kit/regions.h"
#include "app/ui/panels/file_chooser.h"
#include "app/ui/panels/layers_panel.h"
#include "app/ui/panels/notices.h"
#include "app/ui/panels/stats_panel.h"
#include "app/ui/panels/timeline_panel.h"

namespace scenery {

/// Lays the panels out around the picture.
class Workspace {
public:
    void show(Ui& ui);

    /// The pixels that the last pass left uncovered.
    [[nodiscard]] Rect clear_area() const;
    /// When the panels will change by themselves, on the clock of `Ui::now`.
    [[nodiscard]] std::optional<double> next_change() const { return notices_.next_expiry(); }
    void record_frame(double seconds) { stats_.record_frame(seconds); }

private:
    void show_editing(Ui& ui);
    void show_playing(Ui& ui);
    void show_sidebars(Ui& ui);
    void show_design_panels(Ui& ui, Area area);
    void show_inspectors(Ui& ui);

    Area picture_;
    bool stats_beside_ = true;   ///< In a wide window, where they have a sidebar of their own.
    bool stats_instead_ = true;  ///< In a narrow one, where they share the only sidebar.
    std::tuple<Mode, ToolKind, bool> last_task_{};
    StatsPanel stats_;
    LayersPanel layers_;
    SurfaceInspector surfaces_;
    TimelinePanel timeline_;
    Notices notices_;
    FileChooser chooser_;
};

}  // namespace scenery
