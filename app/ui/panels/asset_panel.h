#pragma once

#include <optional>
#include <span>
#include <string>

#include "app/ui/kit/regions.h"
#include "app/ui/ui.h"

namespace scenery {

/// Thumbnails of prefabs and images, to choose with a click or to drag onto the picture.
class AssetPanel {
public:
    void show(Ui& ui, const Area& area, const Area& picture);

private:
    void show_heading(Ui& ui);
    void show_grid(Ui& ui, std::span<const Asset> assets, const Area& picture);
    /// For the last item, which shows `asset`.
    void take_input(Ui& ui, const Asset& asset, const Area& picture);

    enum class Drag : std::uint8_t { none, carrying, given_up };

    std::string search_;
    Drag drag_ = Drag::none;
};

}  // namespace scenery
