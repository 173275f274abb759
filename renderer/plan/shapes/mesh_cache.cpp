#include "renderer/plan/shapes/mesh_cache.h"

#include <cmath>

#include "cache/hash.h"

namespace scenery {
namespace {

/// Whether all of it is few enough points to keep, and to walk in each frame.
bool is_kept_whole(const SurfaceItem& surface, double pixels_a_unit) {
    constexpr double most_pixels = 16'384;
    constexpr double most_pixels_of_a_long_path = 4096;
    constexpr std::size_t long_path = 2000;
    const Shaping& shaping = *surface.shaping;
    double extent = std::max(surface.rect().size().x, surface.rect().size().y);
    for (const TrimBand& trim : shaping.trims) extent = std::max(extent, trim.width);
    const bool is_long = shaping.path && shaping.path->node_count() > long_path;
    return extent * pixels_a_unit <= (is_long ? most_pixels_of_a_long_path : most_pixels);
}

}  // namespace

void MeshCache::begin_frame() {
    ++frame_;
    stats_.refused = 0;
}

std::shared_ptr<const ShapeMesh> MeshCache::mesh_of(const SurfaceItem& surface, double pixels_a_unit,
                                                    const Rect& window) {
    const int level = static_cast<int>(std::ceil(std::log2(pixels_a_unit) - 1e-9));
    const double density = std::ldexp(1.0, level);
    const std::uint64_t hash = geometry_hash(surface);
    if (!is_kept_whole(surface, density))
        return std::make_shared<ShapeMesh>(
            ShapeMesh::of(surface, *courses_of(surface, hash), density, window));

    const std::uint64_t key = hash_combine(hash, static_cast<std::uint64_t>(level));
    if (const Entry* entry = find(key)) return entry->mesh;
    auto mesh = std::make_shared<const ShapeMesh>(ShapeMesh::of(surface, ShapeCourses::of(surface), density));
    keep({.key = key, .mesh = mesh, .bytes = mesh->bytes()});
    return mesh;
}

void MeshCache::set_budget(std::size_t bytes) {
    stats_.budget_bytes = bytes;
    while (stats_.resident_bytes > bytes) evict_oldest();
}

void MeshCache::clear() {
    entries_.clear();
    index_ = {};
    stats_.resident_bytes = 0;
    stats_.refused = 0;
}

const MeshCache::Entry* MeshCache::find(std::uint64_t key) {
    const auto found = index_.find(key);
    if (found == index_.end()) return nullptr;
    entries_.splice(entries_.end(), entries_, found->second);
    found->second->used_frame = frame_;
    ++stats_.hits;
    return &*found->second;
}

void MeshCache::keep(Entry entry) {
    constexpr std::size_t bookkeeping_bytes = 2 * sizeof(Entry);
    ++stats_.builds;
    entry.bytes += bookkeeping_bytes;
    entry.used_frame = frame_;
    const auto fits = [&] { return stats_.resident_bytes + entry.bytes <= stats_.budget_bytes; };
    while (!fits() && entry.bytes <= stats_.budget_bytes && entries_.front().used_frame != frame_)
        evict_oldest();
    if (!fits()) {
        ++stats_.refused;
        return;
    }
    stats_.resident_bytes += entry.bytes;
    const auto kept = entries_.insert(entries_.end(), std::move(entry));
    index_[kept->key] = kept;
}

void MeshCache::evict_oldest() {
    stats_.resident_bytes -= entries_.front().bytes;
    ++stats_.evictions;
    index_.erase(entries_.front().key);
    entries_.pop_front();
}

std::shared_ptr<const ShapeCourses> MeshCache::courses_of(const SurfaceItem& surface, std::uint64_t key) {
    if (const Entry* entry = find(key)) return entry->courses;
    auto courses = std::make_shared<const ShapeCourses>(ShapeCourses::of(surface));
    keep({.key = key, .courses = courses, .bytes = courses->bytes()});
    return courses;
}

}  // namespace scenery
