#include "app/editor/files/reread.h"

#include "renderer/formats/fonts.h"
#include "renderer/formats/images.h"
#include "renderer/formats/linked_prefab.h"
#include "renderer/formats/terrain_layer.h"
#include "renderer/formats/tilemap_layer.h"
#include "renderer/scene/terrain_source.h"

namespace scenery {
namespace {

LayerSummary summary_of(const LayerContent& content) {
    return std::visit([](const auto& layer) { return summarize(layer); }, content);
}

struct FileRereader {
    AssetCache& cache;

    void operator()(SurfacesLayer& /*layer*/) const {}
    void operator()(BackdropLayer& layer) const { layer.image = load_image_asset(layer.image->path, cache); }
    void operator()(TilemapLayer& layer) const { layer = with_source(layer, layer.source, cache); }
    void operator()(TerrainLayer& layer) const {
        layer.source = open_terrain_source(layer.inputs);
        // Opening reads only the headers, which a half-written raster has too.
        layer.source->verify();
    }
};

std::vector<std::string> errors_in(const LayerSummary& summary) {
    std::vector<std::string> errors;
    for (const LayerProblem& problem : summary.problems) {
        if (problem.severity == Severity::error) errors.push_back(problem.message);
    }
    return errors;
}

bool names_any(const LayerSummary& summary, const FileSet& files) {
    return std::ranges::any_of(summary.files, [&](const auto& file) { return files.contains(file); });
}

bool has_newly_broken(const LayerSummary& before, const LayerSummary& after, RereadFailures& failures) {
    const std::vector<std::string> old_errors = errors_in(before);
    std::vector<std::string> new_errors = errors_in(after);
    std::erase_if(new_errors,
                  [&](const std::string& error) { return std::ranges::count(old_errors, error) > 0; });
    if (new_errors.empty()) return false;
    for (std::string& error : new_errors) failures.problems.push_back({.message = std::move(error)});
    failures.files.insert(before.files.begin(), before.files.end());
    failures.files.insert(after.files.begin(), after.files.end());
    return true;
}

/// Adds `asset` to `fresh`, unless it is broken.
template <typename Ref>
void keep_if_whole(const Ref& asset, ItemAssets& fresh, RereadFailures& failures) {
    if (asset->problem.empty()) {
        fresh.add(asset);
    } else {
        failures.problems.push_back({.message = asset->problem});
    }
}

}  // namespace

bool uses_any(const LayerContent& content, const FileSet& files) {
    return !files.empty() && names_any(summary_of(content), files);
}

bool reread(LayerContent& content, AssetCache& cache, RereadFailures& failures) {
    LayerContent fresh = content;
    std::visit(FileRereader{cache}, fresh);
    if (has_newly_broken(summary_of(content), summary_of(fresh), failures)) return false;
    content = std::move(fresh);
    return true;
}

bool reread(std::vector<OwnFinish>& finishes, const FileSet& changed, RereadFailures& failures) {
    bool any = false;
    for (OwnFinish& finish : finishes) {
        if (!finish.image || !names_any(finish.image->summary(), changed)) continue;
        ImageRef fresh = load_image_asset(finish.image->path);
        if (!fresh->usable()) {
            failures.problems.push_back({.message = fresh->problem});
        } else if (!finish.image->usable() || fresh->hash != finish.image->hash) {
            finish.image = std::move(fresh);
            any = true;
        }
    }
    return any;
}

bool reread(std::vector<LinkedPrefab>& links, const std::filesystem::path& host, const FileSet& changed,
            RereadFailures& failures) {
    bool any = false;
    const auto cache = std::make_shared<AssetCache>();
    for (LinkedPrefab& link : links) {
        if (!names_any(link.content->summary, changed)) continue;
        auto fresh = read_linked_content(link.content->path, link.name, host, cache);
        if (has_newly_broken(link.content->summary, fresh->summary, failures)) continue;
        link.content = std::move(fresh);
        any = true;
    }
    return any;
}

ItemAssets reread(const ItemAssets& assets, const FileSet& changed, RereadFailures& failures) {
    ItemAssets fresh;
    FileSet read;
    for (const ImageRef& image : assets.images) {
        if (names_any(image->summary(), changed) && read.insert(image->path).second)
            keep_if_whole(load_image_asset(image->path), fresh, failures);
    }
    for (const FontRef& font : assets.fonts) {
        if (changed.contains(font->path) && read.insert(font->path).second)
            keep_if_whole(load_font_asset(font->path), fresh, failures);
    }
    return fresh;
}

}  // namespace scenery
