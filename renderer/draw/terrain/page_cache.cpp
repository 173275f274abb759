#include "renderer/draw/terrain/page_cache.h"

#include <algorithm>

#include "renderer/draw/blits/blitter.h"

namespace scenery {
namespace {

/// 256 MiB: with the default budget, enough for an 8K picture.
constexpr std::size_t most_spilled_pages = 1024;

}  // namespace

void PageCache::reset(std::size_t budget_bytes) {
    budget_bytes_ = budget_bytes;
    slots_.reset(std::max<std::size_t>(budget_bytes / page_bytes, 1) - 1);
    spilled_.clear();
    spill_texture_ = {};
    kept_slots_ = 0;
}

void PageCache::begin_frame() {
    std::erase_if(spilled_, [&](const auto& entry) { return entry.second.kept_frame != frame_; });
    ++frame_;
    kept_slots_ = 0;
}

bool PageCache::keep(const PageKey& key) {
    if (Slot* slot = slots_.use(key)) {
        if (std::exchange(slot->kept_frame, frame_) != frame_) ++kept_slots_;
        return true;
    }
    const auto spilled = spilled_.find(key);
    if (spilled != spilled_.end()) spilled->second.kept_frame = frame_;
    return spilled != spilled_.end();
}

void PageCache::add(const PageKey& key, PagePixels pixels) {
    if (keep(key) || room() == 0) return;
    if (room_on_gpu() == 0) {
        if (spill_texture_.name() == 0) spill_texture_ = make_texture();
        spilled_.emplace(key, Spilled{std::move(pixels), frame_});
    } else {
        // Made first, so that a failure leaves no empty slot behind.
        Texture texture = slots_.size() < slots_.capacity() ? make_texture() : Texture();
        Slot& slot = *slots_.claim(key, [&](const Slot& other) { return other.kept_frame == frame_; });
        if (texture.name() != 0) slot.texture = std::move(texture);
        upload(slot.texture, pixels);
        slot.opaque = pixels.opaque;
        slot.kept_frame = frame_;
        ++kept_slots_;
    }
    ++builds_;
}

PageCache::Page PageCache::texture_of(const PageKey& key) {
    if (const Slot* slot = slots_.peek(key)) return {slot->texture.name(), slot->opaque};
    const PagePixels& pixels = spilled_.at(key).pixels;
    upload(spill_texture_, pixels);
    return {spill_texture_.name(), pixels.opaque};
}

std::size_t PageCache::room() const {
    if (budget_bytes_ < page_bytes) return 0;
    const auto kept =
        std::ranges::count_if(spilled_, [&](const auto& entry) { return entry.second.kept_frame == frame_; });
    return room_on_gpu() + most_spilled_pages - std::min<std::size_t>(kept, most_spilled_pages);
}

void PageCache::count_into(PoolStats& stats) const {
    stats.budget_bytes = budget_bytes_;
    stats.resident_bytes = (slots_.size() + (spill_texture_.name() != 0 ? 1 : 0)) * page_bytes;
    stats.builds = builds_;
    stats.evictions = slots_.evictions();
}

Texture PageCache::make_texture() const {
    clear_gl_errors(gl_);
    Texture texture = make_texture_for_blits(gl_, glm::ivec2(page_side));
    throw_on_gl_error(gl_, "make a terrain page");
    return texture;
}

void PageCache::upload(const Texture& texture, const PagePixels& pixels) const {
    gl_.BindTexture(GL_TEXTURE_2D, texture.name());
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, page_side, page_side, GL_RGBA, GL_UNSIGNED_BYTE,
                      pixels.texels.data());
}

}  // namespace scenery
