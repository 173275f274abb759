#include "renderer/formats/terrain_cache.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <map>

#include "renderer/formats/files.h"
#include "renderer/system/user_folders.h"

namespace scenery {
namespace {

constexpr std::uintmax_t most_cached_bytes = std::uintmax_t{8} << 30;

std::filesystem::path terrain_cache_folder() {
    if (const auto cache = user_folder(UserFiles::cache); !cache.empty()) return cache / "terrain";
    throw Error("", "",
                "there is no cache folder to bake terrain into: set XDG_CACHE_HOME or HOME, or on Windows "
                "LOCALAPPDATA");
}

/// Removes what killed bakes left, and the oldest bakes past the folder's limit. Whoever has one of them open
/// can go on reading it.
void make_room_in_cache(const std::filesystem::path& folder, std::uintmax_t bytes) {
    using Time = std::filesystem::file_time_type;
    std::multimap<Time, std::filesystem::path, std::greater<>> newest_first;
    std::error_code ignored;
    for (const std::filesystem::directory_entry& entry :
         std::filesystem::directory_iterator(folder, ignored)) {
        const Time written = entry.last_write_time(ignored);
        if (ignored) continue;
        if (entry.path().extension() == ".terrain") newest_first.emplace(written, entry.path());
        if (entry.path().extension() == ".tmp" && written < Time::clock::now() - std::chrono::hours(1))
            std::filesystem::remove(entry.path(), ignored);
    }
    for (const auto& [written, file] : newest_first) {
        const std::uintmax_t size = std::filesystem::file_size(file, ignored);
        bytes += ignored ? 0 : size;
        // A recent one may be another layer of the same scene.
        if (bytes > most_cached_bytes && written < Time::clock::now() - std::chrono::hours(24))
            std::filesystem::remove(file, ignored);
    }
}

std::shared_ptr<Ground> open_bake(const std::filesystem::path& file, const TerrainShape& shape,
                                  BakeIdentity identity) {
    auto tiles = std::make_unique<TileFile>(file, display_name(file));
    if (tiles->identity() != identity || tiles->shape() != shape)
        throw Error(tiles->name(), "", "the terrain file was baked from other inputs");
    return std::make_shared<Ground>(std::move(tiles), default_pool_tiles, [file] {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
    });
}

}  // namespace

std::shared_ptr<Ground> open_cached_bake(const TerrainBaker& baker, const BakeProgress& progress) {
    const BakeIdentity identity = baker.identify(progress);
    const std::filesystem::path folder = terrain_cache_folder();
    const std::filesystem::path file =
        folder / fmt::format("{:016x}{:016x}.terrain", identity.input_hash, identity.key);
    try {
        return open_bake(file, baker.shape(), identity);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): missing, torn or foreign, it is baked again.
    }

    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) {
        throw Error(
            folder.string(), "",
            fmt::format(
                "cannot make the cache folder: {}; XDG_CACHE_HOME moves it, or on Windows LOCALAPPDATA",
                error.message()));
    }
    make_room_in_cache(folder, terrain_file_bytes(baker.shape()));
    baker.bake(file, identity, progress);
    return open_bake(file, baker.shape(), identity);
}

}  // namespace scenery
