#include "renderer/draw/image_pool.h"

#include <fmt/core.h>

#include <cmath>

#include "cache/hash.h"
#include "renderer/draw/mip_texture.h"
#include "renderer/draw/sampling.h"
#include "renderer/draw/sprites/picture_copies.h"
#include "renderer/formats/files.h"

namespace scenery {
namespace {

Diagnostic image_diagnostic(Severity severity, const ImageFill& fill, std::string_view message) {
    if (fill.scene_file.empty()) return {severity, display_name(fill.image->path), "", std::string(message)};
    return {severity, fill.scene_file, fmt::format("/layers/{}/image", fill.layer),
            fmt::format("{}: {}", display_name(fill.image->path), message)};
}

int sampled_level(const ImageFill& fill) {
    if (fill.region) {
        return region_sampling(*fill.region, fill.repeats_per_pixel * glm::dvec2(fill.region->size()),
                               fill.filter)
            .level;
    }
    return static_cast<int>(std::ceil(level_of_detail(fill.repeats_per_pixel * glm::dvec2(fill.size()))));
}

MipPixels image_pixels(const ImageFill& fill, ImageDetail detail) {
    const bool is_sheet = fill.region.has_value();
    Bitmap bitmap = fill.image->decode();
    if (fill.cut_to) bitmap = cropped(bitmap, *fill.cut_to);
    premultiply(bitmap);
    if (!detail.mipmapped) return {.base = std::move(bitmap), .mipmapped = false};
    for (int level = 1; level <= detail.first_level; ++level)
        bitmap = is_sheet ? halved(bitmap) : area_filtered(bitmap, mip_size(fill.size(), level));
    return is_sheet ? aligned_mips(std::move(bitmap)) : repeating_mips(std::move(bitmap));
}

}  // namespace

std::uint64_t image_key(const ImageFill& fill, ImageDetail detail) {
    // A sheet's mip levels are made differently.
    return hash_combine(fill.cut_to ? content_key(*fill.image, *fill.cut_to) : fill.image->hash,
                        4 * detail.first_level + (detail.mipmapped ? 2 : 0) + (fill.region ? 1 : 0));
}

ImagePool::Key ImagePool::Wanted::key() const {
    return image_key(fill, detail);
}

void ImagePool::acquire(const FrameDemand& demand, TimeBudget& time, std::vector<Diagnostic>& diagnostics) {
    atlas_.arrange(demand.lists, atlas_limits(demand.lists), diagnostics);
    give_the_rest_to_textures();
    atlas_.load(time, diagnostics);
    choose_details(fills_in<ImageFill>(demand.lists), diagnostics);
    admit(diagnostics);
    if (loading_ && cache_.state_of(loading_->key()) != CacheState::building) {
        pixels_.abandon();
        loading_.reset();
    }
    while ((loading_ || start_next()) && time.grant_result(pixels_)) finish_loading(diagnostics);
}

AtlasLimits ImagePool::atlas_limits(std::span<const DrawList> lists) const {
    std::set<Key> counted;
    std::size_t others = 0;
    for (const ImageFill* fill : fills_in<ImageFill>(lists)) {
        if (counted.insert(image_key(*fill)).second) others += mip_chain_bytes(fill->size());
    }
    const bool has_sprites = !fills_in<AtlasFill>(lists).empty();
    return {budget_ - std::min(others, has_sprites ? budget_ / 2 : budget_), most_side_};
}

void ImagePool::give_the_rest_to_textures() {
    if (const std::size_t rest = budget_ - atlas_.bytes(); rest != cache_.budget()) cache_.set_budget(rest);
}

void ImagePool::choose_details(std::span<const ImageFill* const> fills,
                               std::vector<Diagnostic>& diagnostics) {
    wanted_.clear();
    wanted_index_.clear();
    std::vector<ShownImage> images;
    for (const ImageFill* fill : fills) {
        const auto [known, is_new] = wanted_index_.try_emplace(image_key(*fill), images.size());
        if (is_new) {
            wanted_.push_back({*fill});
            images.push_back({fill->size(), INT32_MAX});
        }
        int& level = images[known->second].sampled_level;
        level = std::min(level, sampled_level(*fill));
    }
    fit_details(images, cache_.budget(), most_side_);

    const std::set<Key> blurred_before = std::exchange(blurred_, {});
    for (const auto& [key, index] : wanted_index_) {
        const ShownImage& image = images[index];
        wanted_[index].detail = image.detail;
        if (!image.is_blurred()) continue;
        blurred_.insert(key);
        if (blurred_before.contains(key)) continue;
        const std::string cause =
            std::max(image.size.x, image.size.y) >> image.sampled_level > most_side_
                ? fmt::format("it is past the graphics driver's limit of {} pixels a side", most_side_)
                : fmt::format("the images in view do not fit their budget of {} MiB", budget_ >> 20);
        diagnostics.push_back(
            image_diagnostic(Severity::warning, wanted_[index].fill, "drawn with less detail, as " + cause));
    }
}

void ImagePool::admit(std::vector<Diagnostic>& diagnostics) {
    cache_.begin_frame();
    std::vector<const Wanted*> not_yet_refused;
    for (const Wanted& image : wanted_) {
        if (cache_.state_of(image.key()) != CacheState::refused) not_yet_refused.push_back(&image);
        cache_.want(image.key(), image.detail.bytes(image.fill.size()));
    }
    cache_.admit();
    for (const Wanted* image : not_yet_refused) {
        if (cache_.state_of(image->key()) != CacheState::refused) continue;
        diagnostics.push_back(
            image_diagnostic(Severity::error, image->fill,
                             fmt::format("the images budget of {} bytes has no room for it", budget_)));
    }
}

bool ImagePool::start_next() {
    const std::optional<Key> key = cache_.start_next_freeing();
    if (!key) return false;
    loading_ = *std::ranges::find(wanted_, *key, &Wanted::key);
    pixels_.start([wanted = *loading_] { return image_pixels(wanted.fill, wanted.detail); });
    return true;
}

void ImagePool::finish_loading(std::vector<Diagnostic>& diagnostics) {
    const auto fail = [&](std::string_view cause) {
        cache_.fail(loading_->key());
        diagnostics.push_back(image_diagnostic(Severity::error, loading_->fill, cause));
    };
    try {
        const MipPixels mips = *pixels_.take(true);
        cache_.finish(
            loading_->key(),
            {upload_mips(gl_, mips, loading_->fill.region ? GL_CLAMP_TO_EDGE : GL_REPEAT), loading_->detail});
    } catch (const Error& error) {
        fail(error.diagnostic().message);
    } catch (const std::bad_alloc&) {
        fail("out of memory");
    }
    loading_.reset();
}

const ImageTexture* ImagePool::find(const ImageFill& fill) const {
    const auto wanted = wanted_index_.find(image_key(fill));
    const ImageTexture* found =
        wanted == wanted_index_.end() ? nullptr : cache_.find(wanted_[wanted->second].key());
    for (int level = 0; !found && level < mip_count(fill.size()); ++level)
        found = cache_.find(image_key(fill, {level}));
    return found ? found : cache_.find(image_key(fill, {0, false}));
}

void ImagePool::set_options(const RendererOptions& options) {
    budget_ = options.images_budget_bytes;
    if (atlas_.bytes() > budget_) atlas_.evict_all();
    give_the_rest_to_textures();
}

void ImagePool::release() {
    pixels_.abandon();
    loading_.reset();
    wanted_.clear();
    wanted_index_.clear();
    blurred_.clear();
    cache_.clear();
    atlas_.release();
}

Progress ImagePool::progress() const {
    const Progress sprites = atlas_.progress();
    if (sprites == Progress::working || loading_ || cache_.count_wanted(CacheState::queued) > 0)
        return Progress::working;
    return cache_.count_wanted(CacheState::failed) > 0 ? Progress::retrying : sprites;
}

void ImagePool::count(Stats& stats) const {
    const CacheCounters& counters = cache_.counters();
    const PoolStats& sprites = atlas_.stats();
    stats.images = {counters.resident_bytes + atlas_.bytes(),
                    budget_,
                    counters.builds + sprites.builds,
                    counters.hits + sprites.hits,
                    counters.evictions + sprites.evictions,
                    std::max(blurred_.size(), cache_.count_wanted(CacheState::refused)) + sprites.refused,
                    counters.failures + sprites.failures};
}

}  // namespace scenery
