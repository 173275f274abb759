#include "materials/style_key.h"

#include <algorithm>

#include "materials/bitmap.h"

namespace scenery {
namespace {

std::uint32_t packed_rgb(Color tint) {
    return tint.r << 16 | tint.g << 8 | tint.b;
}

}  // namespace

StyleKey StyleKey::of(Finish finish, Color tint, Kind kind) {
    const glm::ivec2 size = spec_of(finish).bitmap_size();
    return {finish, 0, packed_rgb(tint), kind, size.x, size.y};
}

StyleKey StyleKey::of_image(std::uint64_t hash, glm::ivec2 size, Color tint, Kind kind) {
    constexpr int max_side = 16384;
    return {
        Finish::paint, hash, packed_rgb(tint), kind, std::min(size.x, max_side), std::min(size.y, max_side)};
}

StyleKey StyleKey::with_coarseness(int halvings) const {
    StyleKey key = *this;
    key.coarseness = halvings;
    return key;
}

Color StyleKey::tint() const {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
            static_cast<std::uint8_t>(rgb)};
}

glm::ivec2 StyleKey::bitmap_size() const {
    return mip_size({width, height}, coarseness);
}

std::size_t StyleKey::bytes() const {
    return mip_chain_bytes(bitmap_size());
}

std::size_t StyleKey::Hash::operator()(const StyleKey& key) const noexcept {
    const std::uint64_t small_parts =
        static_cast<unsigned>(key.finish) << 3 | static_cast<unsigned>(key.kind) << 2 | key.coarseness;
    return key.image ^ (small_parts << 24 | key.rgb);
}

}  // namespace scenery
