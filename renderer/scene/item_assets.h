#pragma once

#include <set>

#include "renderer/scene/item_tree.h"

namespace scenery {

/// Calls `visit(file)` for each `ImageRef` and `FontRef` that the item names itself, with its overrides'.
template <typename Visit>
void for_each_asset(const Item& item, const Visit& visit) {
    if (item.image()) visit(item.image()->image);
    if (item.text() && item.text()->lettering->font) visit(item.text()->lettering->font);
    if (!item.instance()) return;
    for_each_override(*item.instance()->overrides, [&](const Override& each) {
        if (each.image) visit(each.image);
        if (each.font) visit(each.font);
    });
}

struct ItemAssets {
    std::set<ImageRef> images;
    std::set<FontRef> fonts;

    void add(const ImageRef& image) { images.insert(image); }
    void add(const FontRef& font) { fonts.insert(font); }
    [[nodiscard]] bool contains(const ImageRef& image) const { return images.contains(image); }
    [[nodiscard]] bool contains(const FontRef& font) const { return fonts.contains(font); }
};

/// Of all the items, on layers and in prefabs.
[[nodiscard]] ItemAssets assets_of(const ItemTree& tree);

/// Gives an item, for each file that it names, the one of `fresh` with that path, if there is such. Returns
/// whether that changed it.
bool replace_assets(Item& item, const ItemAssets& fresh);

}  // namespace scenery
