#include "renderer/scene/item_assets.h"

namespace scenery {
namespace {

template <typename Ref>
bool take_namesake(Ref& asset, const std::set<Ref>& fresh) {
    const auto namesake =
        std::ranges::find_if(fresh, [&](const Ref& each) { return asset && each->path == asset->path; });
    return namesake != fresh.end() && std::exchange(asset, *namesake) != *namesake;
}

}  // namespace

ItemAssets assets_of(const ItemTree& tree) {
    ItemAssets assets;
    if (!tree.has_props()) return assets;
    tree.for_each([&](ItemId /*handle*/, const Item& item) {
        for_each_asset(item, [&](const auto& asset) { assets.add(asset); });
    });
    return assets;
}

bool replace_assets(Item& item, const ItemAssets& fresh) {
    if (ImageItem* image = item.image()) return take_namesake(image->image, fresh.images);
    if (TextItem* text = item.text()) {
        Lettering lettering = *text->lettering;
        if (!take_namesake(lettering.font, fresh.fonts)) return false;
        text->set_lettering(std::move(lettering));
        return true;
    }
    InstanceItem* instance = item.instance();
    if (!instance) return false;
    Overrides overrides = *instance->overrides;
    bool changed = false;
    for_each_override(overrides, [&](Override& each) {
        changed |= take_namesake(each.image, fresh.images);
        changed |= take_namesake(each.font, fresh.fonts);
    });
    if (changed) instance->overrides = Shared(std::move(overrides));
    return changed;
}

}  // namespace scenery
