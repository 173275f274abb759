#pragma once

#include <cstddef>

namespace scenery::svg {

/// Of the text, once it is unpacked.
inline constexpr std::size_t max_text_bytes = std::size_t{256} << 20;
/// What entities may add to it.
inline constexpr std::size_t max_entity_bytes = std::size_t{16} << 20;
/// Elements within elements, also by way of references, and entities within entities.
inline constexpr std::size_t max_depth = 256;
inline constexpr std::size_t max_elements = 2'000'000;

/// Work is counted in bytes of text that are gone through. An element costs this beyond its own.
inline constexpr std::size_t element_work = 320;
/// What references may add to the work of going through the file once or twice: 200,000 small elements.
inline constexpr std::size_t max_added_work = 200'000 * element_work;
/// Of all the strokes.
inline constexpr double max_dashes_in_all = 1'000'000;
/// That the tiles of one pattern fill come to.
inline constexpr double max_pattern_items = 20'000;

}  // namespace scenery::svg
