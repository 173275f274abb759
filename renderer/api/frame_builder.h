#pragma once

#include <scenery/renderer.h>

#include <optional>
#include <vector>

#include "renderer/draw/gl_backend.h"
#include "renderer/schedule/map_loader.h"
#include "renderer/schedule/picture_keeper.h"
#include "renderer/schedule/region_keeper.h"

namespace scenery {

/// Takes a scene's views through the stages of a frame: plan, load, acquire, paint what is kept, and draw.
/// Every call that touches GL is made inside a `StateGuard`.
class FrameBuilder {
public:
    FrameBuilder(const Gl& gl, const RendererOptions& options);

    void prepare(const Document& document, std::span<const View> views, Pacing pacing,
                 std::vector<Diagnostic>& problems);
    [[nodiscard]] std::size_t view_count() const { return frame_.views.size(); }
    void draw(std::size_t view);

    void release();
    void set_options(const RendererOptions& options);
    [[nodiscard]] Progress progress() const;
    /// All but the counts of the scene.
    [[nodiscard]] Stats stats() const;
    [[nodiscard]] GlBackend& backend() { return gpu_; }

private:
    /// What the stages of one frame share.
    struct Job {
        const Document& document;
        std::span<const View> views;
        Pacing pacing;
        std::vector<Diagnostic>& problems;
        PlanOptions options;
        std::vector<Style> more_styles;  ///< See `FrameDemand`, for these three.
        std::vector<TileNeed> tile_needs;
        bool camera_moved = false;
    };

    void plan_and_acquire(Job& job, bool continues_frame);
    void plan_and_load(Job& job);
    void list_needs(Job& job);
    /// One round of it. A frame that waits goes on until its regions are done.
    void acquire_and_paint_regions(const Job& job, bool continues_frame);
    void acquire(const Job& job, bool continues_frame);
    void paint_kept_pictures(const Job& job);
    [[nodiscard]] bool is_contested() const;
    [[nodiscard]] bool holds_all(std::span<const WantedPicture> pictures) const;
    [[nodiscard]] std::vector<const DrawList*> lists_shown(std::size_t view) const;
    [[nodiscard]] PictureShares shares() const { return {gpu_.options().pictures_budget_bytes}; }
    /// The parts of a picture all want the whole picture's styles, so that the same ones are refused in each.
    void want_whole_picture(const Document& document, View view, std::vector<Style>& styles);
    void forget_pictures();

    const Gl& gl_;
    GlBackend gpu_;
    MapLoader maps_;
    TileFitter tile_fitter_;
    MeshCache meshes_;
    PictureKeeper kept_;
    RegionKeeper regions_;
    FramePlan frame_;
    bool is_behind_ = false;  ///< A kept picture shows something that is yet to be drawn anew.
    std::uint64_t textures_built_ = 0;
    bool is_waiting_ = false;  ///< The last frame waited for textures, and none came.

    std::vector<std::uint64_t> identities_;  ///< Of the frame's views.
    /// By those: of the last time that all of the view was drawn from one list.
    std::map<std::uint64_t, DrawCounts> counts_;
    std::vector<Camera> cameras_;
    std::pair<std::uint64_t, View> picture_;
    std::vector<Style> picture_styles_;
};

}  // namespace scenery
