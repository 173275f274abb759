#pragma once

#include <cstddef>

#include "app/ui/kit/regions.h"

namespace scenery {

/// Scrolls a list of equal rows. It counts in rows, since Dear ImGui's float offset cannot tell the pixels of
/// a million rows apart.
class RowScroller {
public:
    /// Takes the wheel and, if the rows do not all fit, shows a bar at the right of `area`. Returns the rest.
    Area show(Area area, std::size_t rows, float row_height);

    void scroll_by(double rows);
    /// Scrolls just far enough to show one that is near, and puts any other in the middle.
    void bring_into_view(std::size_t row);

    /// The first row that shows at all, and how many may.
    [[nodiscard]] std::size_t first_row() const { return static_cast<std::size_t>(top_); }
    [[nodiscard]] std::size_t rows_in_view() const { return static_cast<std::size_t>(page_) + 2; }
    /// Framebuffer pixels from rows, and back.
    [[nodiscard]] float top_of(std::size_t row) const;
    [[nodiscard]] double row_at(float y) const { return top_ + (y - area_.min.y) / row_height_; }

private:
    void show_bar(const Area& track);

    Area area_;
    float row_height_ = 1;
    double rows_ = 0;
    double page_ = 1;
    double top_ = 0;
    float grip_offset_ = 0;  ///< From the top of the thumb to where it is held.
};

}  // namespace scenery
