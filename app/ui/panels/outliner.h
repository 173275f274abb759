#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "app/editor/outliner_rows.h"
#include "app/ui/kit/row_scroller.h"
#include "app/ui/panels/outliner_row.h"
#include "app/ui/ui.h"

namespace scenery {

/// The layers and their items, front first, with a search box. It draws only the rows in view.
class Outliner {
public:
    void show(Ui& ui, const Area& area);

private:
    /// A row, and where on it the pointer is.
    struct Hit {
        std::size_t index = 0;
        OutlinerRow row;
        RowPart part = RowPart::name;
        double fraction = 0;  ///< Of its height, from the top.
    };

    struct Hold {
        Hit hit;
        bool twice = false;
        bool dragged = false;
    };

    void follow_session(const Session& session);
    void show_rows(Ui& ui);
    [[nodiscard]] RowLayout layout_of(std::size_t index, const OutlinerRow& row) const;
    /// With `clamped`, the nearest row if the pointer is past them.
    [[nodiscard]] std::optional<Hit> hit_under_pointer(bool clamped) const;
    void take_input(Ui& ui);
    void click(Ui& ui, const Hold& hold);
    void select(Ui& ui, const Hit& hit);
    void drag(Ui& ui, const OutlinerRow& dragged, bool dropped);
    void drag_layer(Ui& ui, std::size_t from, const Hit& over, bool dropped);
    void mark_gap(std::size_t index, const OutlinerRow& row) const;
    void show_rename_field(Ui& ui);

    std::optional<OutlinerRows> rows_;
    RowScroller scroller_;
    Area list_;
    std::string search_;
    std::optional<Hold> hold_;
    std::size_t range_start_ = 0;  ///< The row that a Shift-click selects from.
    std::optional<Hit> renaming_;
    int passes_renaming_ = 0;
    std::uint64_t followed_selection_ = 0;
    std::optional<LayerId> followed_layer_;
    std::optional<ItemId> followed_instance_;  ///< The one whose prefab is open.
};

}  // namespace scenery
