#include <fmt/core.h>

#include <set>

#include "renderer/scene/document.h"
#include "renderer/scene/item_assets.h"
#include "renderer/scene/parts.h"
#include "renderer/scene/prefab_art.h"
#include "renderer/scene/tiles/map_problems.h"

namespace scenery {
namespace {

/// The finishes, files and prefabs that the picture is made of.
class ShownAssets {
public:
    ShownAssets(const Document& document, const Demand& demand) : document_(document), tree_(document.items) {
        for (const Layer& layer : document.layers) {
            if (layer.settings.is_shown(demand.hidden_layers)) add_children(layer.id);
        }
    }

    std::set<std::string> finishes;
    std::set<const void*> objects;  ///< Each an `ImageAsset`, a `FontAsset` or `Parts`.

private:
    void add_children(Parent parent) {
        for (const ItemId child : tree_.children(parent)) {
            if (!tree_[child].visible) continue;
            add(tree_[child]);
            add_children(child);
        }
    }

    void add(const Item& item) {
        if (const SurfaceItem* paint = item.paint())
            for_each_finish_name(*paint, [&](const std::string& name) { add_finish(name); });
        if (item.instance()) {
            add(item.instance()->parts);
        } else {
            for_each_asset(item, [&](const auto& asset) { objects.insert(asset.get()); });
        }
    }

    void add_finish(const std::string& name) {
        if (!finishes.insert(name).second) return;
        const std::optional<std::size_t> own = find_own_finish(name, document_.settings.finishes);
        if (!own) return;
        const OwnFinish& finish = document_.settings.finishes[*own];
        if (const LinkedPrefab* link = find_link(document_, finish.prefab)) add(link->content->parts);
        if (finish.art) add(finish.art->parts);
    }

    void add(const PartsRef& parts) {
        if (!parts || !objects.insert(parts.get()).second) return;
        objects.insert(parts->plain.get());
        for (const PartRef& part : parts->list) {
            if (!part->item.visible) continue;
            add(part->item);
            add(part->inside);
        }
    }

    const Document& document_;
    const ItemTree& tree_;
};

std::vector<LayerProblem> problems_in(const ImageRef& image) {
    return image->usable() && image->parts.warnings.empty() ? std::vector<LayerProblem>()
                                                            : image->summary().problems;
}

std::vector<LayerProblem> problems_in(const FontRef& font) {
    return font->font ? std::vector<LayerProblem>() : std::vector<LayerProblem>{{"font", font->problem}};
}

std::vector<LayerProblem> problems_in(const OwnFinish& finish) {
    if (finish.image) return finish.image->summary().problems;
    if (!finish.art || finish.art->problem.empty()) return {};
    return {{"prefab", finish.art->problem}};
}

class ProblemFinder {
public:
    ProblemFinder(const Document& document, const Demand& demand) : document_(document), demand_(demand) {}

    [[nodiscard]] std::vector<Diagnostic> find() && {
        for (const OwnFinish& finish : document_.settings.finishes) {
            for (const LayerProblem& problem : problems_in(finish))
                add(problem, shown().finishes.contains(finish.name), "/finishes/" + finish.name);
        }
        for (const LinkedPrefab& link : document_.settings.links) {
            for (const LayerProblem& problem : link.content->summary.problems)
                add(problem, is_used(link), "/prefabs/" + link.name);
        }
        const ItemTree& tree = document_.items;
        for (const ItemId prefab : tree.children(prefab_shelf))
            search(prefab, fmt::format("/prefabs/{}/items", tree[prefab].id));
        for (std::size_t index = 0; index < document_.layers.size(); ++index) search_layer(index);
        return std::move(found_);
    }

private:
    void search_layer(std::size_t index) {
        const Layer& layer = document_.layers[index];
        const auto* tiles = std::get_if<TilemapLayer>(&layer.content);
        const bool needed = layer.settings.is_shown(demand_.hidden_layers) || (tiles && demand_.hidden_too);
        for (const LayerProblem& problem : tiles ? problems_of(*tiles, demand_) : summarize(layer).problems)
            add(problem, needed, fmt::format("/layers/{}", index));
        search(layer.id, fmt::format("/layers/{}/surfaces", index));
    }

    /// Each problem is told once, at the first item that has it.
    void search(Parent parent, const std::string& list) {
        const ItemTree& tree = document_.items;
        if (!tree.has_props()) return;
        const std::vector<ItemId> children = tree.children(parent);
        for (std::size_t index = 0; index < children.size(); ++index) {
            const Item& item = tree[children[index]];
            const auto add_once = [&](LayerProblem problem, const void* asset) {
                if (item.instance()) problem.key = "overrides";
                if (told_.insert(problem.message).second)
                    add(problem, shown().objects.contains(asset), fmt::format("{}/{}", list, index));
            };
            for_each_asset(item, [&](const auto& asset) {
                for (const LayerProblem& problem : problems_in(asset)) add_once(problem, asset.get());
            });
            if (const ImageItem* image = item.image(); image && !image->problem().empty())
                add_once({"region", image->problem()}, image->image.get());
            if (item.is_group()) search(children[index], fmt::format("{}/{}/items", list, index));
        }
    }

    [[nodiscard]] bool is_used(const LinkedPrefab& link) {
        return shown().objects.contains(link.content->parts.get());
    }

    [[nodiscard]] const ShownAssets& shown() {
        if (!shown_) shown_.emplace(document_, demand_);
        return *shown_;
    }

    void add(const LayerProblem& given, bool needed, const std::string& owner) {
        LayerProblem problem = needed ? given : given.harmless();
        Diagnostic& diagnostic =
            found_.emplace_back(Diagnostic{problem.severity, {}, {}, std::move(problem.message)});
        if (document_.source.imported) return;
        diagnostic.file = document_.source.file.string();
        diagnostic.location = fmt::format("{}/{}", owner, problem.key);
    }

    const Document& document_;
    const Demand& demand_;
    std::optional<ShownAssets> shown_;  ///< Made only if something is wrong.
    std::set<std::string> told_;
    std::vector<Diagnostic> found_;
};

}  // namespace

std::vector<Diagnostic> asset_problems(const Document& document, const Demand& demand) {
    return ProblemFinder(document, demand).find();
}

}  // namespace scenery
