#include "materials/style_key.h"

#include <algorithm>

#include "materials/bitmap.h"

namespace scenery {
namespace {

std::uint32_t packed_rgb(Color tint) {
    return tint.r << 16 | tint.g << 8 | tint.b;
}

}  // namespace

StyleKey StyleKey::of(std::uint64_t content, glm::ivec2 size, Color tint, Kind kind) {
    constexpr int max_side = 16384;
    return {content, packed_rgb(tint), kind, std::min(size.x, max_side), std::min(size.y, max_side)};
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
    const std::uint64_t small_parts = static_cast<unsigned>(key.kind) << 2 | key.coarseness;
    return key.content * 0x9e3779b97f4a7c15 ^ (small_parts << 24 | key.rgb);
}

std::string_view name_of(Kind kind) {
    return kind == Kind::wall ? "wall" : "background";
}

}  // namespace scenery
