#include "renderer/draw/tiles/pass_drawer.h"

#include <glm/common.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "renderer/draw/blending.h"

namespace scenery {
namespace {

/// Two triangles for each of a chunk's quads.
std::vector<std::uint32_t> chunk_quad_indices() {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t first = 0; first < 4 * chunk_cells; first += 4) {
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(first + corner);
    }
    return indices;
}

struct MeshCall {
    const TileChunk* chunk;
    const ChunkMesh* mesh;
    MeshRun run;
};

/// Appends the stretches of `whole` that lie in the strip.
void add_strip(const MeshCall& whole, const TileStrip& strip, std::vector<MeshCall>& runs) {
    bool continues = false;
    for (int quad = whole.run.first_quad; quad < whole.run.first_quad + whole.run.quads; ++quad) {
        const bool joins = std::exchange(continues, strip.holds(whole.mesh->quad_bounds[quad]));
        if (continues && !joins)
            runs.push_back({whole.chunk, whole.mesh, {whole.run.order, whole.run.atlas, quad}});
        if (continues) ++runs.back().run.quads;
    }
}

/// In drawing order, with the runs that then follow on in one mesh joined.
std::vector<MeshCall> mesh_calls(const MeshPass& pass, const TilemapLayer& layer,
                                 const TileCache& resources) {
    std::vector<MeshCall> runs;
    for (const TileChunk* chunk : pass.chunks) {
        const ChunkMesh* mesh = resources.mesh({chunk, &pass, &layer});
        if (!mesh) continue;
        for (const MeshRun& run : mesh->runs) {
            if (pass.strip) {
                add_strip({chunk, mesh, run}, *pass.strip, runs);
            } else {
                runs.push_back({chunk, mesh, run});
            }
        }
    }
    std::ranges::stable_sort(
        runs, {}, [](const MeshCall& call) { return std::pair(call.run.order.y, call.run.order.x); });
    std::vector<MeshCall> calls;
    for (const MeshCall& next : runs) {
        MeshCall* last = calls.empty() ? nullptr : &calls.back();
        if (last && last->mesh == next.mesh && last->run.atlas == next.run.atlas &&
            last->run.first_quad + last->run.quads == next.run.first_quad) {
            last->run.quads += next.run.quads;
        } else {
            calls.push_back(next);
        }
    }
    return calls;
}

/// The part `shown` of a picture that spans `area`.
struct PictureQuad {
    const TilePicture* picture;
    Rect area;
    Rect shown;

    /// `point` is in the map's pixels.
    [[nodiscard]] glm::dvec2 texel_at(glm::dvec2 point) const {
        return 1.0 + (point - area.min) / area.size() * static_cast<double>(picture->side);
    }
};

std::vector<PictureQuad> picture_quads(const PicturePass& pass, const TileCache& resources) {
    std::vector<PictureQuad> quads;
    for (const PicturePass::Picture& wanted : pass.pictures) {
        const bool is_ready = resources.picture(wanted) != nullptr;
        if (const TilePicture* rough = resources.rough_picture(wanted);
            rough && resources.stand_ins(wanted).empty())
            quads.push_back({rough, wanted.area, wanted.area});
        for (const PicturePass::Picture& drawn :
             is_ready ? std::span(&wanted, 1) : resources.stand_ins(wanted)) {
            if (const TilePicture* picture = resources.picture(drawn))
                quads.push_back({picture, drawn.area, drawn.area.clipped(wanted.area)});
        }
    }
    return quads;
}

void set_pair(const Gl& gl, GLint uniform, glm::vec2 value) {
    gl.Uniform2f(uniform, value.x, value.y);
}

/// For tile_screen.vert. `to_pixels` is from the texels of `box`, which is a corner and a size in the
/// texture.
void place_texels(const Gl& gl, const Program& program, const Transform& to_pixels, glm::vec4 box) {
    const Transform to_texels = to_pixels.inverse();
    const glm::vec4 steps(to_texels.x_axis, to_texels.y_axis);
    set_pair(gl, program.uniform("quad_first_pixel"), to_pixels.origin);
    gl.Uniform4fv(program.uniform("quad_texel_steps"), 1, glm::value_ptr(steps));
    gl.Uniform4fv(program.uniform("quad_texel_box"), 1, glm::value_ptr(box));
}

void set_blending(const Gl& gl, bool on) {
    (on ? gl.Enable : gl.Disable)(GL_BLEND);
}

}  // namespace

TilePassDrawer::TilePassDrawer(const Gl& gl, const TileCache& resources, TileStats& stats)
    : gl_(gl),
      resources_(resources),
      stats_(stats),
      samplers_{Sampler(gl), Sampler(gl)},
      stream_(gl, sizeof(ScreenVertex),
              {{2, GL_FLOAT, offsetof(ScreenVertex, pixel)},
               {2, GL_FLOAT, offsetof(ScreenVertex, uv)},
               {4, GL_UNSIGNED_BYTE, offsetof(ScreenVertex, color)}}),
      mesh_array_(gl),
      mesh_indices_(gl) {
    for (const Filter filter : {Filter::linear, Filter::nearest}) {
        const GLuint sampler = samplers_[static_cast<std::size_t>(filter)].name();
        for (const GLenum name : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            gl.SamplerParameteri(sampler, name, filter == Filter::linear ? GL_LINEAR : GL_NEAREST);
        for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            gl.SamplerParameteri(sampler, name, GL_CLAMP_TO_EDGE);
    }
    const std::vector<std::uint32_t> indices = chunk_quad_indices();
    stream_.set_indices(indices);
    gl.BindVertexArray(mesh_array_.name());
    gl.EnableVertexAttribArray(0);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh_indices_.name());
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                  indices.data(), GL_STATIC_DRAW);
    throw_on_gl_error(gl, "set up the drawing of tiles");
}

TilePassDrawer::Shader TilePassDrawer::shader_of(const TilePass& pass) const {
    if (const auto* mesh = std::get_if<MeshPass>(&pass)) {
        if (finds_texels(mesh->sampling)) return Shader::nearest_mesh;
        // Freely placed tiles may each have an alpha.
        const bool plain = mesh->paint.is_plain() && mesh->chunks.front()->placed.empty();
        return plain ? Shader::plain_mesh : Shader::colored_mesh;
    }
    if (const auto* pictures = std::get_if<PicturePass>(&pass))
        return finds_texels(pictures->sampling) ? Shader::nearest_picture : Shader::picture;
    if (const auto* repeat = std::get_if<RepeatPass>(&pass))
        return finds_texels(repeat->sampling) ? Shader::nearest_repeat : Shader::repeat;
    return Shader::shape;
}

void TilePassDrawer::prepare(const TilePlan& plan) {
    // By `Shader`. A picture needs no colour, but that keeps llvmpipe from blitting one that must not be.
    static constexpr auto sources = std::to_array<std::pair<const char*, const char*>>({
        {"tile_mesh.vert", ""},
        {"tile_mesh.vert", "#define COLORED"},
        {"tile_screen.vert", "#define COLORED"},
        {"tile_screen.vert", "#define COLORED\n#define REPEATED"},
        {"tile_screen.vert", "#define FLAT"},
        {"tile_nearest.vert", "#define COLORED\n#define NEAREST"},
        {"tile_screen.vert", "#define COLORED\n#define NEAREST"},
        {"tile_screen.vert", "#define COLORED\n#define NEAREST\n#define REPEATED"},
    });
    for (const TilePass& pass : plan.passes) {
        const auto index = static_cast<std::size_t>(shader_of(pass));
        if (!programs_[index])
            programs_[index].emplace(gl_, sources[index].first, "tile.frag", sources[index].second);
    }
}

void TilePassDrawer::draw(const TilePlan& plan, Blitter& blitter, const DrawTarget& target) {
    const Frame frame{plan.request.layer, plan.request, blitter, target};
    animated_.clear();
    for (const TilePass& pass : plan.passes) {
        const std::optional<Program>& program = programs_[static_cast<std::size_t>(shader_of(pass))];
        if (!program) continue;
        program->use();
        set_pair(gl_, program->uniform("target_size"), target.size);
        gl_.Uniform1f(program->uniform("depth"), target.depth);
        gl_.Enable(GL_BLEND);
        draw_blended(gl_, blend_of(pass), target,
                     [&] { std::visit([&](const auto& one) { draw_pass(one, *program, frame); }, pass); });
    }
    gl_.BindSampler(0, 0);
}

void TilePassDrawer::set_style(const Program& program, const TilePaint& paint,
                               const TileSampling& sampling) const {
    gl_.BindSampler(0, samplers_[static_cast<std::size_t>(sampling.filter)].name());
    gl_.Uniform4fv(program.uniform("color"), 1, glm::value_ptr(paint.color));
    gl_.Uniform1f(program.uniform("lighten"), paint.tinted && sampling.filter == Filter::nearest ? 1 : 0);
}

AtlasTexture* TilePassDrawer::use_atlas(const TileTable& tiles, std::uint32_t index, int level,
                                        const Frame& frame) {
    AtlasTexture* atlas = resources_.atlas({&tiles, &tiles.atlases()[index], level});
    if (!atlas) return nullptr;
    if (std::ranges::find(animated_, atlas) == animated_.end()) {
        animated_.push_back(atlas);
        const std::size_t bytes = atlas->animate(tiles, frame.request.view.time);
        stats_.bytes_uploaded += bytes;
        stats_.animation_ticks += bytes > 0 ? 1 : 0;
    }
    atlas->bind();
    return atlas;
}

void TilePassDrawer::count_call(std::size_t quads, const Frame& frame, std::optional<std::uint32_t> atlas) {
    DrawCounts& counts = frame.target.counts;
    counts.quads += quads;
    ++counts.draw_calls;
    ++counts.tile_draw_calls;
    if (!atlas) return;
    if (counts.tile_draw_calls_by_atlas.size() <= *atlas) counts.tile_draw_calls_by_atlas.resize(*atlas + 1);
    ++counts.tile_draw_calls_by_atlas[*atlas];
}

void TilePassDrawer::draw_pass(const MeshPass& pass, const Program& program, const Frame& frame) {
    const glm::dvec2 stretch = cell_stretch(frame.layer);
    const glm::dvec2 anchor =
        grid_corner_near(pass.to_pixels.inverse()(frame.request.viewport.anchor), pass.map->grid);
    set_style(program, pass.paint, pass.sampling);
    gl_.Uniform1i(program.uniform("lookup"), 1);
    set_pair(gl_, program.uniform("anchor"), pass.to_pixels(anchor));
    set_pair(gl_, program.uniform("x_axis"), pass.to_pixels.x_axis / stretch.x);
    set_pair(gl_, program.uniform("y_axis"), pass.to_pixels.y_axis / stretch.y);
    const GLint offset = program.uniform("offset");
    gl_.BindVertexArray(mesh_array_.name());

    std::optional<std::uint32_t> bound;
    bool resident = false;
    const Rect window = Rect{frame.target.window.min, frame.target.window.max}.grown(1);
    for (const auto& [chunk, mesh, run] : mesh_calls(pass, frame.layer, resources_)) {
        if (std::exchange(bound, run.atlas) != run.atlas)
            resident = use_atlas(*pass.map->tiles, run.atlas, pass.sampling.level, frame) != nullptr;
        if (!resident) continue;
        count_call(run.quads, frame, run.atlas);
        if (!pass.to_pixels(chunk->bounds).overlaps(window)) continue;
        if (!pass.overlapping) set_blending(gl_, !chunk->opaque || !pass.paint.covers());
        set_pair(gl_, offset, (mesh->origin - anchor) * stretch);
        gl_.BindBuffer(GL_ARRAY_BUFFER, mesh->vertices.name());
        if (finds_texels(pass.sampling)) {
            draw_instances(run);
            continue;
        }
        gl_.VertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(TileVertex), nullptr);
        gl_.DrawElements(GL_TRIANGLES, 6 * run.quads, GL_UNSIGNED_INT,
                         reinterpret_cast<const void*>(6 * sizeof(std::uint32_t) * run.first_quad));
    }
}

void TilePassDrawer::draw_instances(const MeshRun& run) {
    constexpr GLuint corners = 4;
    if (instance_array_.name() == 0) {
        instance_array_ = VertexArray(gl_);
        gl_.BindVertexArray(instance_array_.name());
        for (GLuint corner = 0; corner < corners; ++corner) {
            gl_.EnableVertexAttribArray(corner);
            gl_.VertexAttribDivisor(corner, 1);
        }
    }
    gl_.BindVertexArray(instance_array_.name());
    for (GLuint corner = 0; corner < corners; ++corner) {
        const std::size_t start = sizeof(TileVertex) * (corners * run.first_quad + corner);
        gl_.VertexAttribPointer(corner, 4, GL_FLOAT, GL_FALSE, corners * sizeof(TileVertex),
                                reinterpret_cast<const void*>(start));
    }
    gl_.DrawArraysInstanced(GL_TRIANGLE_FAN, 0, corners, run.quads);
}

void TilePassDrawer::draw_pass(const PicturePass& pass, const Program& program, const Frame& frame) {
    if (pass.is_blitted()) return blit_pictures(pass, frame);
    set_style(program, pass.paint, pass.sampling);
    const std::vector<PictureQuad> quads = picture_quads(pass, resources_);
    for (std::span rest(quads); !rest.empty();) {
        const auto batch = rest.first(std::min<std::size_t>(rest.size(), chunk_cells));
        rest = rest.subspan(batch.size());
        std::vector<ScreenVertex> vertices;
        for (const PictureQuad& quad : batch) {
            for (const glm::dvec2 corner : quad.shown.corners()) {
                const glm::dvec2 texel = quad.texel_at(corner);
                vertices.push_back({pass.to_pixels(corner), texel / glm::dvec2(quad.picture->size)});
            }
        }
        stream_.set_vertices(std::as_bytes(std::span(vertices)));
        for (std::size_t index = 0; index < batch.size(); ++index) {
            const TilePicture* picture = batch[index].picture;
            set_blending(gl_, !picture->opaque || !pass.paint.covers());
            gl_.BindTexture(GL_TEXTURE_2D, picture->texture.name());
            if (finds_texels(pass.sampling)) {
                const Rect& area = batch[index].area;
                const glm::dvec2 texel = area.size() / static_cast<double>(picture->side);
                place_texels(gl_, program, pass.to_pixels * Transform::of(area.min - texel, 0, texel),
                             {0, 0, picture->size});
            }
            stream_.draw_triangles(6 * index, 6);
            count_call(1, frame);
        }
    }
}

void TilePassDrawer::blit_pictures(const PicturePass& pass, const Frame& frame) {
    const Blitter::Pass blits(frame.blitter);
    const Transform to_map = pass.to_pixels.inverse();
    const auto first_pixel = [&](glm::dvec2 point) {
        return glm::ivec2(
            glm::clamp(glm::ceil(pass.to_pixels(point) - 0.5), glm::dvec2(0), glm::dvec2(frame.target.size)));
    };
    for (const PictureQuad& quad : picture_quads(pass, resources_)) {
        const glm::dvec2 origin = quad.texel_at(to_map.origin);
        frame.blitter.add({first_pixel(quad.shown.min), first_pixel(quad.shown.max)},
                          {origin, quad.texel_at(to_map(glm::dvec2(1))) - origin});
        set_blending(gl_, !quad.picture->opaque || !pass.paint.covers());
        frame.blitter.draw({quad.picture->texture.name(), quad.picture->size}, frame.target,
                           pass.paint.color);
        count_call(1, frame);
    }
}

void TilePassDrawer::draw_pass(const RepeatPass& pass, const Program& program, const Frame& frame) {
    const Tile& tile = (*pass.tiles)[pass.number];
    const AtlasTexture* atlas = use_atlas(*pass.tiles, tile.atlas, pass.sampling.level, frame);
    if (!atlas) return;
    set_style(program, pass.paint, pass.sampling);
    set_blending(gl_, !tile.opaque || !pass.paint.covers());
    const glm::vec4 place = atlas->place_of(pass.number);
    gl_.Uniform4fv(program.uniform("place"), 1, glm::value_ptr(place));
    std::array corners = pass.corners;
    if (finds_texels(pass.sampling)) {
        const glm::vec4 box = glm::round(place * glm::vec4(atlas->size(), atlas->size()));
        const Transform to_pixels = pass.to_pixels * Transform::of({0, 0}, 0, 1.0 / glm::dvec2(box.z, box.w));
        place_texels(gl_, program, to_pixels, box);
        // Upright, it ends between two pixels, as its texels do.
        if (std::min(std::abs(to_pixels.x_axis.x), std::abs(to_pixels.x_axis.y)) < 1e-9) {
            for (ScreenVertex& corner : corners) corner.pixel = glm::ceil(corner.pixel - 0.5F);
        }
    }
    stream_.set_vertices(std::as_bytes(std::span(corners)));
    stream_.draw_triangles(0, 6);
    count_call(1, frame, tile.atlas);
}

void TilePassDrawer::draw_pass(const ShapePass& pass, const Program& /*program*/, const Frame& frame) {
    for (std::span rest(pass.vertices); !rest.empty();) {
        const std::size_t quads = std::min<std::size_t>(rest.size() / 4, chunk_cells);
        stream_.set_vertices(std::as_bytes(rest.first(4 * quads)));
        stream_.draw_triangles(0, 6 * quads);
        count_call(quads, frame);
        rest = rest.subspan(4 * quads);
    }
}

}  // namespace scenery
