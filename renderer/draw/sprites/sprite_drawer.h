#pragma once

#include <glm/vec4.hpp>
#include <optional>
#include <span>

#include "renderer/draw/draw_target.h"
#include "renderer/draw/quad_stream.h"
#include "renderer/draw/sprites/sprite_atlas.h"
#include "renderer/gl/program.h"
#include "renderer/plan/quad_batches.h"

namespace scenery {

/// Draws the quads or the edge blocks of any sprites in one call. Its GL objects are made on first use.
class SpriteDrawer {
public:
    SpriteDrawer(const Gl& gl, const SpriteAtlas& atlas) : gl_(gl), atlas_(atlas) {}

    void draw(const QuadList& list, const QuadRun& run, const DrawTarget& target);
    void draw(const QuadList& list, std::span<const EdgeBlock> blocks, const DrawTarget& target);

private:
    /// See sprite.vert.
    struct Vertex {
        glm::vec3 place;
        Color color;
        glm::vec4 steps;
        glm::vec4 origin_and_mode;
        glm::vec4 centres;
        glm::vec4 edges;
        glm::vec2 edge_slopes;
        BlockOpacities opacities;
    };

    /// All but its place. `color` is premultiplied.
    [[nodiscard]] Vertex vertex_of(const QuadList& list, const PlacedSprite& sprite, Color color) const;
    void bind(std::optional<Program>& program, std::string_view defines, const DrawTarget& target);

    const Gl& gl_;
    const SpriteAtlas& atlas_;
    std::optional<Program> quad_program_;
    std::optional<Program> edge_program_;
    std::optional<QuadStream<Vertex>> stream_;
};

}  // namespace scenery
