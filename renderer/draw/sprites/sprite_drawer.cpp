#include "renderer/draw/sprites/sprite_drawer.h"

#include "materials/color.h"
#include "renderer/draw/quad_mesh.h"
#include "renderer/plan/shapes/pixel_maps.h"

namespace scenery {

void SpriteDrawer::draw(const QuadList& list, const QuadRun& run, const DrawTarget& target) {
    bind(quad_program_, "", target);
    Vertex vertex{};
    std::uint32_t sprite = PlacedSprite::none;
    for (const std::uint32_t index : run) {
        const Quad& quad = list.quads[index];
        if (std::exchange(sprite, quad.sprite) != quad.sprite)
            vertex = vertex_of(list, list.sprites[sprite], premultiplied(quad.color));
        for (const glm::ivec2 corner : quad.pixels.corners()) {
            vertex.place = {corner, depth_among(index + 0.5, list.quads.size())};
            stream_->corners.push_back(vertex);
        }
    }
    stream_->draw();
}

void SpriteDrawer::draw(const QuadList& list, std::span<const EdgeBlock> blocks, const DrawTarget& target) {
    bind(edge_program_, "#define EDGE\n", target);
    Vertex vertex{};
    std::uint32_t sprite = PlacedSprite::none;
    std::vector<Vertex> points;
    points.reserve(blocks.size());
    for (const EdgeBlock& block : blocks) {
        if (std::exchange(sprite, block.sprite) != block.sprite)
            vertex = vertex_of(list, list.sprites[sprite], block.color);
        vertex.place = {block.corner, target.depth};
        vertex.opacities = block.opacities;
        points.push_back(vertex);
    }
    stream_->buffers.set_vertices(std::as_bytes(std::span(points)));
    stream_->buffers.draw_points(points.size());
}

SpriteDrawer::Vertex SpriteDrawer::vertex_of(const QuadList& list, const PlacedSprite& sprite,
                                             Color color) const {
    const SpritePicture& picture = list.pictures[sprite.picture];
    const std::optional<IntRect> found = atlas_.find(picture, sprite.sampled_size);
    const IntRect texels = found.value_or(IntRect{{0, 0}, sprite.sampled_size});
    const glm::dvec2 size = texels.size();
    const Transform to_texels = scaling(size) * sprite.to_unit;
    const Color mean = picture.image->mean;
    const glm::dvec2 first = glm::dvec2(texels.min) + 0.5;

    Vertex vertex{
        .color =
            found ? color : multiplied(color, sprite.hides ? with_alpha(mean, 255) : premultiplied(mean)),
        .steps = {to_texels.x_axis, to_texels.y_axis},
        .origin_and_mode = {to_texels.origin - 0.5, sprite.nearest ? 1 : 0, found ? 0 : 1},
        .centres = {first, size - 1.0},
        .edges = {1, 1, 1, 1}};
    if (sprite.edges == SpriteEdges::planned) return vertex;
    constexpr double hard_slope = 256;
    const glm::dvec2 slopes = (sprite.edges == SpriteEdges::hard ? hard_slope : 1) / steepness_of(to_texels);
    vertex.edge_slopes = slopes;
    vertex.edges = {0.5 - (sprite.bounds.min * size - 0.5) * slopes,
                    0.5 + (sprite.bounds.max * size - 0.5) * slopes};
    return vertex;
}

void SpriteDrawer::bind(std::optional<Program>& program, std::string_view defines, const DrawTarget& target) {
    if (!stream_) {
        stream_.emplace(QuadStream<Vertex>{{gl_,
                                            sizeof(Vertex),
                                            {{3, GL_FLOAT, offsetof(Vertex, place)},
                                             {4, GL_UNSIGNED_BYTE, offsetof(Vertex, color)},
                                             {4, GL_FLOAT, offsetof(Vertex, steps)},
                                             {4, GL_FLOAT, offsetof(Vertex, origin_and_mode)},
                                             {4, GL_FLOAT, offsetof(Vertex, centres)},
                                             {4, GL_FLOAT, offsetof(Vertex, edges)},
                                             {2, GL_FLOAT, offsetof(Vertex, edge_slopes)},
                                             {4, GL_UNSIGNED_INT, offsetof(Vertex, opacities)}}}});
    }
    if (!program) program.emplace(gl_, "sprite.vert", "sprite.frag", defines);
    program->use();
    const auto set = [&](const char* name, glm::vec2 value) {
        gl_.Uniform2f(program->uniform(name), value.x, value.y);
    };
    set("target_size", target.size);
    set("target_origin", target.origin);
    set("atlas_size", glm::max(atlas_.texture().size(), 1));
    gl_.BindSampler(0, 0);
    gl_.BindTexture(GL_TEXTURE_2D, atlas_.texture().name());
}

}  // namespace scenery
