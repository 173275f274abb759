#pragma once

#include <array>
#include <optional>

#include "renderer/draw/blits/blitter.h"
#include "renderer/draw/draw_target.h"
#include "renderer/draw/tiles/tile_cache.h"
#include "renderer/gl/program.h"
#include "renderer/gl/vertex_stream.h"

namespace scenery {

/// Runs the passes of tile plans.
class TilePassDrawer {
public:
    TilePassDrawer(const Gl& gl, const TileCache& resources, TileStats& stats);

    /// Compiles the programs that `plan` needs. Throws `Error` if the driver rejects one.
    void prepare(const TilePlan& plan);
    void draw(const TilePlan& plan, Blitter& blitter, const DrawTarget& target);

private:
    enum class Shader : std::uint8_t {
        plain_mesh,
        colored_mesh,
        picture,
        repeat,
        shape,
        nearest_mesh,
        nearest_picture,
        nearest_repeat
    };

    struct Frame {
        const TilemapLayer& layer;
        const TileRequest& request;
        Blitter& blitter;
        const DrawTarget& target;
    };

    /// Whether the shader works out each pixel's texel itself. A GPU rounds corners and coordinates, and
    /// would make some texels a pixel wider than others. llvmpipe does not, and is much faster left to
    /// itself.
    [[nodiscard]] bool finds_texels(const TileSampling& sampling) const {
        return sampling.filter == Filter::nearest && !gl_.is_llvmpipe;
    }
    [[nodiscard]] Shader shader_of(const TilePass& pass) const;

    void draw_pass(const MeshPass& pass, const Program& program, const Frame& frame);
    void draw_instances(const MeshRun& run);
    void draw_pass(const PicturePass& pass, const Program& program, const Frame& frame);
    void blit_pictures(const PicturePass& pass, const Frame& frame);
    void draw_pass(const RepeatPass& pass, const Program& program, const Frame& frame);
    void draw_pass(const ShapePass& pass, const Program& program, const Frame& frame);

    void set_style(const Program& program, const TilePaint& paint, const TileSampling& sampling) const;
    /// Binds it, showing the frames of this view's time. Null if it is not resident.
    AtlasTexture* use_atlas(const TileTable& tiles, std::uint32_t index, int level, const Frame& frame);
    static void count_call(std::size_t quads, const Frame& frame, std::optional<std::uint32_t> atlas = {});

    const Gl& gl_;
    const TileCache& resources_;
    TileStats& stats_;
    std::array<std::optional<Program>, 8> programs_;
    std::array<Sampler, 2> samplers_;  ///< By `Filter`.
    VertexStream stream_;
    VertexArray mesh_array_;
    Buffer mesh_indices_;
    VertexArray instance_array_;  ///< The same meshes, with a tile an instance. Made when first used.
    std::vector<const AtlasTexture*> animated_;  ///< Those brought up to date for the plan being drawn.
};

}  // namespace scenery
