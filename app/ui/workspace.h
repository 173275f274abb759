#pragma once

#include <filesystem>
#include <optional>

#include "app/ui/inspectors/item_inspector.h"
#include "app/ui/kit/regions.h"
#include "app/ui/panel_layout.h"
#include "app/ui/panels/asset_panel.h"
#include "app/ui/panels/export_dialog.h"
#include "app/ui/panels/file_chooser.h"
#include "app/ui/panels/name_dialog.h"
#include "app/ui/panels/notices.h"
#include "app/ui/panels/outliner.h"
#include "app/ui/panels/sheet_dialog.h"
#include "app/ui/panels/stats_panel.h"
#include "app/ui/panels/timeline_panel.h"

namespace scenery {

/// Lays the panels out around the picture.
class Workspace {
public:
    /// Takes the layout that was left in `folder`, and keeps every change there. An empty one keeps nothing.
    void remember_layout_in(const std::filesystem::path& folder);
    [[nodiscard]] const std::string& asset_folder() const { return layout_.asset_folder; }
    [[nodiscard]] bool uses_trackpad() const { return layout_.trackpad; }
    void show(Ui& ui);

    /// What the last pass left between the panels.
    [[nodiscard]] const Area& canvas() const { return picture_; }
    /// The part of the canvas that a fitted scene may fill.
    [[nodiscard]] Rect clear_area() const;
    /// The part that the scene's frame may fill in DIRECT.
    [[nodiscard]] Rect stage() const;
    /// When the panels will change by themselves, on the clock of `Ui::now`.
    [[nodiscard]] std::optional<double> next_change() const { return notices_.next_expiry(); }
    void record_frame(double seconds) { stats_.record_frame(seconds); }

private:
    void show_editing(Ui& ui);
    void show_timeline(Ui& ui);
    void show_playing(Ui& ui);
    void show_sidebars(Ui& ui);
    void show_inspectors(Ui& ui, const Area& area);
    void store_layout(Ui& ui);

    Area picture_;
    PanelLayout layout_;
    PanelLayout stored_layout_;
    std::filesystem::path layout_file_;
    std::string inspected_;  ///< The kind of thing that the inspector last began with.
    StatsPanel stats_;
    Outliner outliner_;
    AssetPanel assets_;
    ItemInspector items_;
    TimelinePanel timeline_;
    Notices notices_;
    FileChooser chooser_;
    SheetDialog sheet_dialog_;
    NameDialog name_dialog_;
    ExportDialog export_dialog_;
};

}  // namespace scenery
