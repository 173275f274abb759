#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/ui/inspectors/common_values.h"
#include "app/ui/ui.h"

namespace scenery {

/// Edits the whole selection.
class ItemInspector {
public:
    void show(Ui& ui);

private:
    void show_placement_rows(Ui& ui);
    void show_rotation_row(Ui& ui);

    CommonValues common_;
    Session::SelectionStamp stamp_;
    /// What a dragged angle turns about. It is kept, as the selection's bounds change on the way.
    std::optional<glm::dvec2> pivot_;
};

/// Runs `change` on every selected item after the pass.
void edit_items(Ui& ui, std::string_view label, Phase phase, ItemChange change);

/// Sets a text anew, after `change`, and leaves any other item alone.
[[nodiscard]] ItemChange on_lettering(std::function<void(Lettering&)> change);

// The rows of a kind of item, when all that is selected is of that kind: those that go before its position,
// those after it, and the sections at the end.
void inspect_style(Ui& ui, const SurfaceItem& kind, const CommonValues& common);
void inspect_extent(Ui& ui, const SurfaceItem& kind, const CommonValues& common);
void inspect_details(Ui& ui, const SurfaceItem& kind, const CommonValues& common);
void inspect_style(Ui& ui, const ImageItem& kind, const CommonValues& common);
void inspect_extent(Ui& ui, const ImageItem& kind, const CommonValues& common);
void inspect_style(Ui& ui, const TextItem& kind, const CommonValues& common);
void inspect_extent(Ui& ui, const TextItem& kind, const CommonValues& common);
void inspect_details(Ui& ui, const TextItem& kind, const CommonValues& common);
void inspect_style(Ui& ui, const InstanceItem& kind, const CommonValues& common);
void inspect_details(Ui& ui, const InstanceItem& kind, const CommonValues& common);

}  // namespace scenery
