#pragma once

#include <cstdint>

#include "app/editor/outliner_rows.h"
#include "app/ui/kit/regions.h"

namespace scenery {

enum class RowPart : std::uint8_t { name, fold, lock, eye };

/// Where the parts of an outliner's row are.
struct RowLayout {
    static constexpr float height = 24;

    RowLayout(const Area& area, int depth);
    [[nodiscard]] RowPart part_at(float x) const;

    Area whole;
    Area fold;
    Area icon;
    Area name;
    Area lock;
    Area eye;
};

[[nodiscard]] Parent subject_of(const Document& document, const OutlinerRow& row);
/// Whether it has a triangle to open it by.
[[nodiscard]] bool can_unfold(const Document& document, const OutlinerRows& rows, const OutlinerRow& row);
/// What a click on that part does; empty for its name.
[[nodiscard]] const char* action_of(const Document& document, const OutlinerRows& rows,
                                    const OutlinerRow& row, RowPart part);

/// `hovered` is the part that the pointer is over, if any.
void draw_outliner_row(const Session& session, const OutlinerRows& rows, const OutlinerRow& row,
                       const RowLayout& layout, std::optional<RowPart> hovered);

}  // namespace scenery
