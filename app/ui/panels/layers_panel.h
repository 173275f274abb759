#pragma once

#include <cstddef>
#include <optional>

#include "app/ui/kit/regions.h"
#include "app/ui/ui.h"

namespace scenery {

/// The layers, the front one first. A row is dragged to reorder it and double-clicked to rename it.
class LayersPanel {
public:
    void show(Ui& ui, const Area& area);

private:
    void show_row(Ui& ui, std::size_t index);
    void show_name(Ui& ui, std::size_t index, const Area& row);
    void follow_drag(Ui& ui, std::size_t index);

    std::optional<std::size_t> renaming_;
    int passes_renaming_ = 0;
    std::optional<std::size_t> scrolled_to_;
};

}  // namespace scenery
