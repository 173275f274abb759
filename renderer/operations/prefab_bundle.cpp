#include "renderer/operations/prefab_bundle.h"

#include <set>

#include "renderer/formats/expansion.h"
#include "renderer/formats/images.h"
#include "renderer/formats/linked_prefab.h"
#include "renderer/formats/override_names.h"
#include "renderer/operations/layers.h"

namespace scenery {
namespace {

struct PrefabCollector {
    const Document& document;
    PrefabBundle bundle;
    std::set<std::string> seen;

    void collect(const ItemBranch& branch) {
        for (const OwnFinish& finish : finishes_used_in({&branch, 1}, document.settings.finishes)) {
            if (find_own_finish(finish.name, bundle.finishes)) continue;
            bundle.finishes.push_back(finish);
            if (!finish.image && seen.insert(finish.prefab).second) collect(finish.prefab);
        }
        for_each_in_branch(branch, [&](const Item& item) {
            if (!item.instance()) return;
            for (const std::string& name : prefabs_named_by(*item.instance())) {
                if (seen.insert(name).second) collect(name);
            }
        });
    }

    void collect(const std::string& name) {
        if (const LinkedPrefab* link = find_link(document, name)) bundle.links.push_back(*link);
        const std::optional<ItemId> own = document.items.find_prefab(name);
        if (!own) return;
        ItemBranch prefab = copy_branch(document.items, *own);
        collect(prefab);
        bundle.prefabs.push_back(std::move(prefab));
    }
};

}  // namespace

PrefabBundle bundle_for(const Document& document, std::span<const ItemBranch> items) {
    PrefabCollector collector{document};
    for (const ItemBranch& branch : items) collector.collect(branch);
    return std::move(collector.bundle);
}

PrefabBundle bundle_for(const Document& document, std::string_view prefab) {
    const ItemBranch instance{{.content = InstanceItem{std::string(prefab)}}};
    return bundle_for(document, {&instance, 1});
}

void add_missing(EditTarget& target, const PrefabBundle& bundle) {
    const Document& document = target.document();
    SceneSettings settings = document.settings;
    std::vector<std::string> shadowed;
    for (const OwnFinish& finish : bundle.finishes) {
        if (!is_free_finish_name(finish.name, settings.finishes)) continue;
        if (const Finish* built_in = find_built_in_finish(finish.name)) shadowed.push_back(built_in->name);
        settings.finishes.push_back(finish);
        if (finish.image && finish.image->embedded.empty())
            settings.finishes.back().image = load_image_asset(finish.image->path, files_of(document));
    }
    for (const LinkedPrefab& link : bundle.links) {
        if (!has_prefab(document, link.name))
            settings.links.emplace_back(link).content = read_linked_content(
                link.content->path, link.name, document.source.file, new_cache_for(document));
    }
    target.apply(SetSceneSettings{std::move(settings)});
    for (const std::string& name : shadowed)
        rename_finish_in_items(target, name, std::string(built_in_prefix) + name);
    for (const ItemBranch& prefab : bundle.prefabs) {
        if (!has_prefab(document, prefab.item.id)) add_prefab(target, prefab);
    }
}

void add_prefab(EditTarget& target, ItemBranch prefab) {
    const ItemId handle = target.items().unused_handle();
    target.apply(
        PutItem{handle, prefab_shelf, target.items().order_on_top(prefab_shelf), std::move(prefab.item)});
    for (ItemBranch& branch : prefab.items) add_item(target, handle, std::move(branch));
}

std::vector<OwnFinish> finishes_used_in(std::span<const ItemBranch> items,
                                        std::span<const OwnFinish> finishes) {
    if (finishes.empty()) return {};
    std::set<std::string> names;
    for (const ItemBranch& branch : items) {
        for_each_in_branch(branch, [&](const Item& item) {
            for (const std::string& name : finishes_named_by(item)) names.insert(folded_case(name));
        });
    }
    std::vector<OwnFinish> used;
    std::ranges::copy_if(finishes, std::back_inserter(used),
                         [&](const OwnFinish& finish) { return names.contains(folded_case(finish.name)); });
    return used;
}

std::vector<std::string> finishes_named_by(const Item& item) {
    if (item.instance()) return names_in_overrides(*item.instance(), "finish");
    std::vector<std::string> names;
    if (item.paint())
        for_each_finish_name(*item.paint(), [&](const std::string& name) { names.push_back(name); });
    return names;
}

Document preview_of(const Document& document, std::string_view prefab) {
    return preview_of(document, Item{"preview", InstanceItem{std::string(prefab)}});
}

Document preview_of(const Document& document, Item item) {
    Document preview = new_document();
    preview.settings.finishes = document.settings.finishes;
    preview.settings.links = document.settings.links;
    preview.expansions = document.expansions;
    const LayerId layer = preview.layers.front().id;
    Edit edit = PutItem{preview.items.unused_handle(), layer, {}, std::move(item)};
    give_parts(preview, edit);
    scenery::apply(preview, std::move(edit));
    return preview;
}

}  // namespace scenery
