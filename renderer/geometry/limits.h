#pragma once

#include <cstddef>
#include <cstdint>

// What the product refuses to go past. docs/scene-format.md lists these.

namespace scenery {

/// World units from the origin. A double still resolves a hundredth of a pixel here at the highest zoom.
inline constexpr double max_coordinate = 1e12;
inline constexpr double max_seconds = 1e9;
inline constexpr double max_parallax = 1000;
inline constexpr double min_scale = 1e-6;
inline constexpr double max_scale = 1e6;
inline constexpr double max_skew = 89.9;
inline constexpr double max_miter_limit = 1000;
inline constexpr double min_grid = 0.01;
inline constexpr double max_grid = 1e6;
inline constexpr double max_budget_mib = 1 << 20;

inline constexpr std::size_t max_file_bytes = std::size_t{512} << 20;
inline constexpr std::size_t max_nesting = 128;
inline constexpr std::size_t max_json_values = 50'000'000;
inline constexpr std::size_t max_layers = 10'000;
/// Groups within groups.
inline constexpr std::size_t max_group_depth = 50;
inline constexpr std::size_t max_finishes = 1'000;
inline constexpr std::size_t max_path_points = 1'000'000;
/// Between the outlines of one union, subtraction, intersection or erasure.
inline constexpr std::size_t max_crossings = 200'000;
/// Of one surface.
inline constexpr std::size_t max_trims = 16;
inline constexpr std::size_t max_gradient_stops = 64;
/// In a trim's list, and along its whole outline.
inline constexpr std::size_t max_dash_lengths = 64;
inline constexpr double max_dashes = 100'000;

inline constexpr std::size_t max_text_characters = 10'000;
inline constexpr double max_line_height = 100;

inline constexpr std::size_t max_prefabs = 10'000;
/// With those of the instances in it, which multiply.
inline constexpr std::size_t max_prefab_items = 100'000;
/// That all the instances on a scene's layers stand for.
inline constexpr std::size_t max_instanced_items = 20'000'000;
/// Items that are drawn for one period of a finish that is made of a prefab.
inline constexpr std::size_t max_wrapped_items = 400'000;
/// Such finishes within each other.
inline constexpr int max_finish_depth = 8;
/// That one scatter places.
inline constexpr std::size_t max_scattered = 100'000;

inline constexpr int max_image_side = 32'768;
inline constexpr std::int64_t max_image_pixels = std::int64_t{8192} * 8192;
inline constexpr int max_picture_side = 65'536;
inline constexpr int max_dpi = 10'000;

}  // namespace scenery
