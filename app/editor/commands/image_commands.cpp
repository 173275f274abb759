#include "app/editor/commands/image_commands.h"

#include <glm/common.hpp>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

void place_images(Session& session, std::span<const ImageRef> images, glm::dvec2 middle) {
    if (images.empty()) return;
    const double gap = session.document().settings.grid;
    double width = -gap;
    for (const ImageRef& image : images) width += image->size.x + gap;
    session.run(images.size() == 1 ? "Place image" : "Place images", [&] {
        const Parent parent = ensure_parent_for_items(session);
        glm::dvec2 left = to_layer(session.items(), parent).inverse()(middle) - glm::dvec2(width / 2, 0);
        std::vector<ItemId> placed;
        for (const ImageRef& image : images) {
            const glm::dvec2 corner = glm::round(left - glm::dvec2(0, image->size.y / 2.0));
            placed.push_back(add_item(session, parent, {{"", ImageItem{image}, {corner}}}));
            left.x += image->size.x + gap;
        }
        select_items(session, placed);
    });
}

void give_image(ImageItem& item, ImageRef image) {
    item.image = std::move(image);
    if (!item.problem().empty()) item.region.reset();
}

}  // namespace scenery
