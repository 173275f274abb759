#include "renderer/draw/image_store.h"

#include <fmt/core.h>

#include "renderer/draw/mip_texture.h"
#include "renderer/formats/files.h"

namespace scenery {
namespace {

Diagnostic image_error(const ImageFill& fill, std::string message) {
    return {Severity::error, fill.scene_file, fmt::format("/layers/{}/image", fill.layer),
            std::move(message)};
}

}  // namespace

void ImageStore::acquire(std::span<const ImageFill* const> wanted, Pacing pacing,
                         std::vector<Diagnostic>& diagnostics) {
    admit(wanted, diagnostics);
    if (loading_ && cache_.state_of(key_of(*loading_)) != CacheState::building) {
        pixels_.abandon();
        loading_.reset();
    }
    const bool wait = pacing != Pacing::one_bake_per_frame;
    while (loading_ || start_next(wanted)) {
        finish_loading(wait, diagnostics);
        if (!wait) break;
    }
}

void ImageStore::admit(std::span<const ImageFill* const> wanted, std::vector<Diagnostic>& diagnostics) {
    cache_.begin_frame();
    std::vector<const ImageFill*> not_yet_refused;
    for (const ImageFill* fill : wanted) {
        if (cache_.state_of(key_of(*fill)) != CacheState::refused) not_yet_refused.push_back(fill);
        cache_.want(key_of(*fill), mip_chain_bytes(fill->image->size));
    }
    cache_.admit();
    for (const ImageFill* fill : not_yet_refused) {
        if (cache_.state_of(key_of(*fill)) != CacheState::refused) continue;
        diagnostics.push_back(image_error(
            *fill,
            fmt::format("{}: the image takes {} MiB, and the images budget of {} MiB has no room for it",
                        display_name(fill->image->path), mip_chain_bytes(fill->image->size) >> 20,
                        cache_.budget() >> 20)));
    }
}

bool ImageStore::start_next(std::span<const ImageFill* const> wanted) {
    std::optional<Key> key = cache_.start_next();
    if (!key) {
        cache_.free_retired();
        key = cache_.start_next();
    }
    if (!key) return false;
    loading_ = **std::ranges::find(wanted, *key, [](const ImageFill* fill) { return key_of(*fill); });
    pixels_.start([image = loading_->image, is_sheet = loading_->region.has_value()] {
        Bitmap bitmap = image->decode();
        premultiply(bitmap);
        return is_sheet ? aligned_mips(std::move(bitmap)) : repeating_mips(std::move(bitmap));
    });
    return true;
}

void ImageStore::finish_loading(bool wait, std::vector<Diagnostic>& diagnostics) {
    const auto fail = [&](std::string_view cause) {
        cache_.fail(key_of(*loading_));
        diagnostics.push_back(
            image_error(*loading_, fmt::format("{}: {}", display_name(loading_->image->path), cause)));
    };
    try {
        const std::optional<MipPixels> mips = pixels_.take(wait);
        if (!mips) return;
        cache_.finish(key_of(*loading_),
                      upload_mips(gl_, *mips, loading_->region ? GL_CLAMP_TO_EDGE : GL_REPEAT));
    } catch (const Error& error) {
        fail(error.diagnostic().message);
    } catch (const std::bad_alloc&) {
        fail("out of memory");
    }
    loading_.reset();
}

void ImageStore::release() {
    pixels_.abandon();
    loading_.reset();
    cache_.clear();
}

Progress ImageStore::progress() const {
    if (loading_ || cache_.count_wanted(CacheState::queued) > 0) return Progress::working;
    return cache_.count_wanted(CacheState::failed) > 0 ? Progress::retrying : Progress::settled;
}

PoolStats ImageStore::stats() const {
    const CacheCounters& counters = cache_.counters();
    return {counters.resident_bytes, cache_.budget(),    counters.builds,
            counters.hits,           counters.evictions, cache_.count_wanted(CacheState::refused),
            counters.failures};
}

}  // namespace scenery
