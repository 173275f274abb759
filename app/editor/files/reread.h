#pragma once

#include <filesystem>
#include <set>
#include <vector>

#include "renderer/formats/asset_cache.h"
#include "renderer/scene/document.h"
#include "renderer/scene/item_assets.h"

// Reading again the images, fonts, maps, terrain and linked scenes of an open document. Safe on any thread.
// What has newly broken, as a half-written file has, keeps its last good form.

namespace scenery {

using FileSet = std::set<std::filesystem::path>;

/// What went wrong meanwhile.
struct RereadFailures {
    std::vector<Diagnostic> problems;
    FileSet files;  ///< All that the broken things tried to read.
};

/// False for a layer of surfaces.
[[nodiscard]] bool uses_any(const LayerContent& content, const FileSet& files);

/// Each returns whether it changed its argument.
bool reread(LayerContent& content, AssetCache& cache, RereadFailures& failures);
bool reread(std::vector<OwnFinish>& finishes, const FileSet& changed, RereadFailures& failures);
/// `host` is the file of the scene that has them.
bool reread(std::vector<LinkedPrefab>& links, const std::filesystem::path& host, const FileSet& changed,
            RereadFailures& failures);

/// The new forms of those of `assets` that have changed.
[[nodiscard]] ItemAssets reread(const ItemAssets& assets, const FileSet& changed, RereadFailures& failures);

}  // namespace scenery
