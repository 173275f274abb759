#include "renderer/draw/fill_binder.h"

#include <cmath>
#include <glm/common.hpp>

#include "materials/color.h"
#include "renderer/draw/mip_texture.h"
#include "renderer/draw/quad_mesh.h"
#include "renderer/draw/sampling.h"
#include "renderer/gl/vertex_stream.h"

namespace scenery {
namespace {

constexpr int hatching_size = 24;

Texture make_hatching(const Gl& gl) {
    Bitmap stripes{glm::ivec2(hatching_size)};
    for (int y = 0; y < hatching_size; ++y) {
        for (int x = 0; x < hatching_size; ++x) {
            stripes.at(x, y) =
                premultiplied((x + y) % hatching_size < hatching_size / 3 ? Color{236, 72, 153, 230}
                                                                          : Color{40, 16, 36, 150});
        }
    }
    return upload_mips(gl, aligned_mips(std::move(stripes)), GL_REPEAT);
}

void set_vec2(const Gl& gl, const Program& program, const char* name, glm::vec2 value) {
    gl.Uniform2f(program.uniform(name), value.x, value.y);
}

}  // namespace

FillBinder::FillBinder(const Gl& gl, const ArtworkPainter& painter, const StylePool& styles,
                       const ImagePool& images)
    : gl_(gl), painter_(painter), styles_(styles), images_(images), sampler_(gl) {}

void FillBinder::bind(const Fill& fill, const Quad& quad, const DrawTarget& target) {
    std::visit([&](const auto& each) { bind_fill(each, quad, target); }, fill);
}

void FillBinder::bind_flat(const DrawTarget& target) {
    use(colored, white, target);
}

void FillBinder::warm_up() {
    const glm::ivec2 size{48, 24};
    const Texture texture = upload_mips(gl_, repeating_mips(Bitmap(size)), GL_REPEAT);
    QuadList list;
    Quad& quad = list.quads.emplace_back();
    QuadMesh mesh(gl_);
    DrawCounts counts;
    const DrawTarget target{size, {0, 0}, 0, counts};
    gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthFunc(GL_LEQUAL);
    gl_.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    bind_flat(target);
    mesh.draw(list, QuadRun{0});
    gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    for (const bool opaque : {true, false}) {
        (opaque ? gl_.Disable : gl_.Enable)(GL_BLEND);
        gl_.DepthMask(opaque ? GL_TRUE : GL_FALSE);
        quad.color = opaque ? white : Color{};
        bind_flat(target);
        mesh.draw(list, QuadRun{0});
        // Magnified, between two mip levels, and on one.
        for (const double texels_per_pixel : {1.0, 1.9, 2.0}) {
            bind_picture({texture.name(), size, texels_per_pixel / glm::dvec2(size)}, quad, target);
            mesh.draw(list, QuadRun{0});
        }
    }
}

void FillBinder::bind_fill(const FlatFill& /*fill*/, const Quad& quad, const DrawTarget& target) {
    bind_color(white, quad, target);
}

void FillBinder::bind_fill(const MarkerFill& /*fill*/, const Quad& quad, const DrawTarget& target) {
    if (hatching_.name() == 0) hatching_ = make_hatching(gl_);
    bind_picture(
        {.texture = hatching_.name(), .repeats_per_pixel = glm::dvec2(1.0 / hatching_size), .turns = false},
        quad, target);
}

void FillBinder::bind_fill(const StyleFill& fill, const Quad& quad, const DrawTarget& target) {
    if (const BakedStyle* baked = styles_.find(fill.style.key)) {
        bind_picture({baked->texture.name(), baked->size, fill.repeats_per_pixel, fill.filter}, quad, target);
    } else {
        bind_color(fill.base_color, quad, target);
    }
}

void FillBinder::bind_fill(const ImageFill& fill, const Quad& quad, const DrawTarget& target) {
    const ImageTexture* texture = images_.find(fill);
    if (!texture) {
        bind_color(quad.opaque ? with_alpha(fill.image->mean, 255) : fill.image->mean, quad, target);
    } else if (fill.region) {
        bind_region(fill, *texture, target);
    } else {
        bind_picture({texture->texture.name(), mip_size(fill.image->size, texture->detail.first_level),
                      fill.repeats_per_pixel, fill.filter, fill.repeats},
                     quad, target);
    }
}

/// The artwork goes through a framebuffer, so that a translucent or rotated surface takes it as one picture.
void FillBinder::bind_fill(const ArtworkFill& fill, const Quad& quad, const DrawTarget& target) {
    // The artwork's edges are as soft as they should be only from the bake's density on.
    const double zoom = std::hypot(fill.to_pixels.x_axis.x, fill.to_pixels.x_axis.y);
    const bool room =
        2 * std::max(quad.pixels.size().x, quad.pixels.size().y) <= get_integer(gl_, GL_MAX_TEXTURE_SIZE);
    const int samples = zoom < bake_density && room ? 2 : 1;
    const glm::ivec2 size = quad.pixels.size() * samples;
    const Transform to_scratch =
        Transform::of(-quad.pixels.min * samples, 0, glm::dvec2(samples)) * fill.to_pixels;

    const GLint framebuffer = get_integer(gl_, GL_DRAW_FRAMEBUFFER_BINDING);
    const Rect margined = fill.pattern.grown(1 / zoom);
    grow_target(gl_, artwork_target_, size);
    painter_.paint(make_artwork(*fill.artist, fill.tint, margined.min, margined.size()),
                   to_scratch * Transform{margined.min - fill.pattern.min}, *artwork_target_, size);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl_.Viewport(target.origin.x, target.origin.y, target.size.x, target.size.y);

    const Program& program =
        bind_picture({.texture = artwork_target_->texture().name(),
                      .repeats_per_pixel = static_cast<double>(samples) / glm::dvec2(artwork_target_->size()),
                      .turns = false},
                     quad, target);
    set_vec2(gl_, program, "picture_corner", quad.pixels.min);
}

void FillBinder::bind_color(Color color, const Quad& quad, const DrawTarget& target) {
    use(colored | (quad.box == Quad::upright ? 0U : turned), color, target);
}

const Program& FillBinder::bind_picture(const Picture& picture, const Quad& quad, const DrawTarget& target) {
    const unsigned upright = crowded_ && picture.filter == Filter::linear ? interpolated : 0U;
    const Program& program =
        use(textured | (is_colored(quad) ? colored : 0U) | (quad.box == Quad::upright ? upright : turned),
            white, target);
    set_vec2(gl_, program, "repeats_per_pixel", picture.repeats_per_pixel);
    set_vec2(gl_, program, "picture_corner", {0, 0});
    gl_.Uniform1i(program.uniform("picture_turns"), picture.turns ? 1 : 0);

    const glm::dvec2 texels_per_pixel = glm::abs(picture.repeats_per_pixel) * glm::dvec2(picture.size);
    const bool nearest =
        picture.filter == Filter::nearest && std::max(texels_per_pixel.x, texels_per_pixel.y) < 1.000001;
    const auto level = static_cast<float>(level_of_detail(texels_per_pixel));
    const GLuint sampler = sampler_.name();
    gl_.SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
    gl_.SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER,
                          nearest                      ? GL_NEAREST
                          : level == 0                 ? GL_LINEAR
                          : level == std::floor(level) ? GL_LINEAR_MIPMAP_NEAREST
                                                       : GL_LINEAR_MIPMAP_LINEAR);
    gl_.SamplerParameterf(sampler, GL_TEXTURE_MIN_LOD, level);
    gl_.SamplerParameterf(sampler, GL_TEXTURE_MAX_LOD, level);
    gl_.SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, picture.repeats.x ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    gl_.SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, picture.repeats.y ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    gl_.BindSampler(0, sampler);
    gl_.BindTexture(GL_TEXTURE_2D, picture.texture);
    return program;
}

void FillBinder::bind_region(const ImageFill& fill, const ImageTexture& sheet, const DrawTarget& target) {
    RegionSampling sampling = region_sampling(
        *fill.region, fill.repeats_per_pixel * glm::dvec2(fill.region->size()), fill.filter, sheet.detail);
    // A region smaller than a texel of a shrunken sheet has none of its own, and shows the nearest.
    sampling.inner.min = glm::min(sampling.inner.min, mip_size(fill.image->size, sampling.level) - 1);
    sampling.inner.max = glm::max(sampling.inner.max, sampling.inner.min + 1);
    const Program& program = use(region, white, target);
    set_vec2(gl_, program, "repeats_per_pixel", fill.repeats_per_pixel);
    set_vec2(gl_, program, "region_start", sampling.region.min);
    set_vec2(gl_, program, "region_size", sampling.region.size());
    set_vec2(gl_, program, "box", sampling.box);
    const glm::vec4 inner(sampling.inner.min, sampling.inner.max - 1);
    gl_.Uniform4fv(program.uniform("inner_texels"), 1, &inner.x);
    gl_.Uniform1i(program.uniform("level"), sampling.level - sheet.detail.first_level);
    gl_.Uniform2i(program.uniform("repeats"), fill.repeats.x ? 1 : 0, fill.repeats.y ? 1 : 0);
    gl_.BindSampler(0, 0);
    gl_.BindTexture(GL_TEXTURE_2D, sheet.texture.name());
}

const Program& FillBinder::use(unsigned shader, Color color, const DrawTarget& target) {
    std::optional<Program>& program = programs_[shader];
    if (!program) {
        std::string defines;
        if ((shader & colored) != 0) defines += "#define COLORED\n";
        if ((shader & textured) != 0) defines += "#define TEXTURED\n";
        if ((shader & interpolated) != 0) defines += "#define INTERPOLATED\n";
        if ((shader & turned) != 0) defines += "#define TURNED\n";
        program.emplace(gl_, "quad.vert", shader == region ? "region.frag" : "quad.frag", defines);
    }
    program->use();
    set_vec2(gl_, *program, "target_size", target.size);
    const glm::vec4 fill_color = to_fractions(premultiplied(color));
    gl_.Uniform4fv(program->uniform("fill_color"), 1, &fill_color.x);
    return *program;
}

}  // namespace scenery
