#pragma once

#include <optional>

#include "app/ui/ui.h"

namespace scenery {

/// Answers the editor's `SheetRequest`, with the grid drawn over the picture. Enter accepts and Esc cancels.
class SheetDialog {
public:
    void show(Ui& ui, const SheetRequest& request);

private:
    void show_fields(glm::ivec2 image_size);
    void answer(Ui& ui, std::optional<SheetGrid> grid);

    ImageRef image_;  ///< Null between requests.
    SheetGrid grid_;
    int passes_ = 0;
};

}  // namespace scenery
