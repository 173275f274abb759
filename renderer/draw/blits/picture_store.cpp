#include "renderer/draw/blits/picture_store.h"

#include <algorithm>

namespace scenery {

void PictureStore::acquire(std::span<const WantedPicture> wanted, std::vector<Diagnostic>& diagnostics) {
    constexpr int frames_kept_warm = 8;
    for (const WantedPicture& picture : wanted) {
        if (picture.fits_one_view) frames_left_[picture.key] = frames_kept_warm;
    }
    for (auto& [key, frames] : frames_left_) {
        if (frames-- == 0) cache_.drop(key);
    }
    std::erase_if(frames_left_, [](const auto& entry) { return entry.second < 0; });

    cache_.begin_frame();
    for (const WantedPicture& picture : wanted) cache_.want(picture.key, picture.bytes());
    cache_.admit();

    while (const std::optional<PictureKey> key = cache_.start_next_freeing()) {
        const WantedPicture& picture = *std::ranges::find(wanted, *key, &WantedPicture::key);
        const auto depth = picture.has_depth ? RenderTarget::Depth::with : RenderTarget::Depth::none;
        try {
            cache_.finish(*key, RenderTarget(gl_, picture.size, depth, TexelOrder::for_blits));

        } catch (const Error& error) {
            cache_.fail(*key);
            diagnostics.push_back(error.diagnostic());
        }
    }
}

void PictureStore::release() {
    cache_.clear();
    frames_left_.clear();
}

PoolStats PictureStore::stats() const {
    const CacheCounters& counters = cache_.counters();
    return {counters.resident_bytes, cache_.budget(),    counters.builds,
            counters.hits,           counters.evictions, cache_.count_wanted(CacheState::refused),
            counters.failures};
}

}  // namespace scenery
