#pragma once

#include <scenery/stats.h>

#include <list>
#include <memory>
#include <unordered_map>

#include "renderer/plan/shapes/shape_mesh.h"

namespace scenery {

/// Keeps the meshes of shapes by content and level of detail, under a cap on their bytes. It changes no
/// pixel: what does not fit is made for the frame and dropped.
class MeshCache {
public:
    explicit MeshCache(std::size_t budget_bytes) { stats_.budget_bytes = budget_bytes; }

    /// What a frame uses is not evicted in that frame.
    void begin_frame();
    /// Right within `window` of the surface's own frame. A shape far larger than a screen keeps only its
    /// courses, and the part in view is flattened afresh.
    [[nodiscard]] std::shared_ptr<const ShapeMesh> mesh_of(const SurfaceItem& surface, double pixels_a_unit,
                                                           const Rect& window);

    void set_budget(std::size_t bytes);
    void clear();
    [[nodiscard]] const PoolStats& stats() const { return stats_; }

private:
    /// It has one of the two.
    struct Entry {
        std::uint64_t key = 0;
        std::shared_ptr<const ShapeMesh> mesh;
        std::shared_ptr<const ShapeCourses> courses;
        std::size_t bytes = 0;
        std::uint64_t used_frame = 0;
    };

    [[nodiscard]] const Entry* find(std::uint64_t key);
    void keep(Entry entry);
    void evict_oldest();
    [[nodiscard]] std::shared_ptr<const ShapeCourses> courses_of(const SurfaceItem& surface,
                                                                 std::uint64_t key);

    std::list<Entry> entries_;  ///< Least recently used first.
    std::unordered_map<std::uint64_t, std::list<Entry>::iterator> index_;
    std::uint64_t frame_ = 0;
    PoolStats stats_;
};

}  // namespace scenery
