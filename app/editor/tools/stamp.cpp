#include "app/editor/tools/stamp.h"

#include <algorithm>

#include "app/editor/commands/item_commands.h"
#include "renderer/formats/svg_file.h"

namespace scenery {

void Stamp::draw(Overlay& overlay, const Pointer& pointer) const {
    const std::optional<Rect> bounds = assets_.bounds_of(asset_);
    if (!bounds) return;
    const OwnFrame frame(session_, options_, parent_for_items(session_));
    const Spot spot = spot_for(frame, *bounds, pointer);
    const Transform placed = frame.to_layer * Transform::of(spot.point, 0, glm::dvec2(options_.stamp_scale));
    Ghost& ghost = overlay.ghost.emplace(Ghost{asset_, bounds->corners()});
    for (glm::dvec2& corner : ghost.corners) corner = frame.viewport.to_pixel(placed(corner));
    overlay.add_rect(Ink::hover, frame.viewport, placed, *bounds);
    spot.guides.draw(overlay, session_);
}

void Stamp::place(const Pointer& pointer) const {
    Item item{.content = InstanceItem{asset_.prefab}};
    if (!asset_.is_prefab()) item.content = ImageItem{assets_.require_image(asset_.image)};
    const OwnFrame frame(session_, options_, parent_for_items(session_));
    item.placement = {.position = spot_for(frame, assets_.bounds_of(asset_).value_or(Rect{}), pointer).point,
                      .scale = glm::dvec2(options_.stamp_scale)};
    session_.run("Stamp", [&] {
        if (asset_.is_prefab()) item.instance()->prefab = assets_.bring_in(asset_.prefab);
        select_items(session_, std::array{add_item(session_, ensure_parent_for_items(session_), {item})});
    });
    const glm::dvec2 size = assets_.bounds_of(asset_).value_or(Rect{}).size() * options_.stamp_scale;
    const glm::dvec2 shares = size * frame.viewport.zoom / glm::dvec2(session_.size());
    if (std::max(shares.x, shares.y) > 1)
        session_.messages.say(Tone::info,
                              "It is larger than the view. Press - to zoom out, or F to see all.");
}

Spot Stamp::spot_for(const OwnFrame& frame, const Rect& bounds, const Pointer& pointer) const {
    const Rect box{bounds.min * options_.stamp_scale, bounds.max * options_.stamp_scale};
    // Another scene's (0, 0) may be far from all that it shows, and an SVG's is a corner.
    const LinkedPrefab* link = find_link(session_.document(), asset_.prefab);
    const bool has_origin = asset_.image.empty() && !(link && is_svg_file(link->content->path));
    const bool by_origin = has_origin && box.grown(box.size().y / 4).contains(glm::dvec2(0));
    const glm::dvec2 grip = by_origin ? glm::dvec2(0) : box.center();
    return frame.snapped_with(box, frame.to_own(pointer.pixel) - grip, pointer.modifiers);
}

}  // namespace scenery
