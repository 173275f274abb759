#include "renderer/draw/fill_binder.h"

#include <cmath>
#include <glm/common.hpp>
#include <utility>

#include "materials/color.h"
#include "renderer/draw/mip_texture.h"
#include "renderer/draw/quad_mesh.h"
#include "renderer/draw/sampling.h"
#include "renderer/draw/variation_shader.h"
#include "renderer/geometry/limits.h"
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
                       const ImagePool& images, DrawNested draw_nested)
    : gl_(gl),
      styles_(styles),
      images_(images),
      sampler_(gl),
      painter_(painter),
      draw_nested_(std::move(draw_nested)) {}

void FillBinder::begin_list(const QuadList& list, const DrawTarget& target) {
    if (depth_ == levels_.size()) levels_.push_back({{gl_, painter_, draw_nested_}});
    Level& level = levels_[depth_++];
    level.fills = list.fills;
    level.crowded = list.quads.size() > 20'000;
    level.artwork.begin_list(list.fills, target);
}

void FillBinder::bind(const Fill& fill, const Quad& quad, const DrawTarget& target, bool over_white) {
    const unsigned form = (is_colored(quad) ? colored : 0U) | (quad.box == Quad::upright ? 0U : oriented) |
                          (quad.cut ? cut : 0U) | (over_white ? whitened : 0U);
    std::visit([&](const auto& each) { bind_fill(each, form, target); }, fill);
}

void FillBinder::bind_edges(const Fill& fill, const DrawTarget& target) {
    std::visit([&](const auto& each) { bind_fill(each, colored | oriented | edge, target); }, fill);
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
            bind_picture({texture.name(), size, texels_per_pixel / glm::dvec2(size)}, opaque ? 0U : colored,
                         target);
            mesh.draw(list, QuadRun{0});
        }
    }

    // A block that is all clear.
    const std::array<EdgeBlock, 1> block{};
    gl_.Disable(GL_DEPTH_TEST);
    gl_.Enable(GL_PROGRAM_POINT_SIZE);
    bind_edges(FlatFill{}, target);
    mesh.draw(block);
    for (const double texels_per_pixel : {1.0, 1.9, 2.0}) {
        bind_picture({texture.name(), size, texels_per_pixel / glm::dvec2(size)}, colored | oriented | edge,
                     target);
        mesh.draw(block);
    }
}

void FillBinder::bind_fill(const FlatFill& /*fill*/, unsigned form, const DrawTarget& target) {
    bind_color(white, form, target);
}

void FillBinder::bind_fill(const MarkerFill& /*fill*/, unsigned form, const DrawTarget& target) {
    if (hatching_.name() == 0) hatching_ = make_hatching(gl_);
    bind_picture(
        {.texture = hatching_.name(), .repeats_per_pixel = glm::dvec2(1.0 / hatching_size), .turns = false},
        form, target);
}

void FillBinder::bind_fill(const StyleFill& fill, unsigned form, const DrawTarget& target) {
    if (const BakedStyle* baked = styles_.find(fill.style.key)) {
        bind_picture({baked->texture.name(),
                      baked->size * (fill.varied ? varied_periods : 1),
                      fill.repeats_per_pixel,
                      fill.filter,
                      {true, fill.repeats_down},
                      true,
                      fill.varied ? &fill : nullptr},
                     form, target);
    } else {
        bind_color(fill.base_color, form, target);
    }
}

void FillBinder::bind_fill(const GradientFill& fill, unsigned form, const DrawTarget& target) {
    std::vector<glm::vec4> changes;
    std::vector<glm::vec2> ramps;
    glm::vec4 before{0};
    double start = 0;
    for (const auto& [offset, color] : fill.stops) {
        const glm::vec4 straight = to_fractions(color);
        const glm::vec4 reached(glm::vec3(straight) * (fill.premultiplied ? straight.a : 1), straight.a);
        changes.push_back(reached - std::exchange(before, reached));
        ramps.emplace_back(start, 1 / std::max(offset - start, 1e-9));
        start = offset;
    }
    const bool is_plain =
        fill.spread == GradientSpread::pad && fill.focus == glm::vec2(0) && fill.premultiplied;
    const Program& program = use(form | gradient | (is_plain ? 0U : elaborate), white, target);
    if (!is_plain) {
        gl_.Uniform1i(program.uniform("spread"), static_cast<int>(fill.spread));
        gl_.Uniform1i(program.uniform("is_premultiplied"), fill.premultiplied ? 1 : 0);
        set_vec2(gl_, program, "focus", fill.focus);
    }
    const auto count = static_cast<GLsizei>(changes.size());
    gl_.Uniform1i(program.uniform("is_radial"), fill.type == GradientType::radial ? 1 : 0);
    gl_.Uniform1i(program.uniform("stop_count"), count);
    gl_.Uniform4fv(program.uniform("stop_changes"), count, &changes[0].x);
    gl_.Uniform2fv(program.uniform("stop_ramps"), count, &ramps[0].x);
    set_vec2(gl_, program, "repeats_per_pixel", {1, 1});
    set_vec2(gl_, program, "noise_origin",
             target.origin + glm::ivec2(-fill.dither_phase.x, target.size.y + fill.dither_phase.y));
}

void FillBinder::bind_fill(const ImageFill& fill, unsigned form, const DrawTarget& target) {
    const ImageTexture* texture = images_.find(fill);
    if (!texture) {
        bind_color(fill.opaque ? with_alpha(fill.image->mean, 255) : fill.image->mean, form, target);
    } else if (fill.region) {
        bind_region(fill, *texture, target);
    } else {
        bind_picture({texture->texture.name(), mip_size(fill.size(), texture->detail.first_level),
                      fill.repeats_per_pixel, fill.filter, fill.repeats},
                     form, target);
    }
}

void FillBinder::bind_fill(const AtlasFill& /*fill*/, unsigned /*form*/, const DrawTarget& /*target*/) {
    SCENERY_ASSERT(false && "a SpriteDrawer binds its own");
}

/// The artwork goes through a framebuffer, so that a translucent or rotated surface takes it as one picture.
void FillBinder::bind_fill(const ArtworkFill& fill, unsigned form, const DrawTarget& target) {
    Level& level = levels_[depth_ - 1];
    const PaintedArtwork painted = level.artwork.find(fill, target);
    const auto* style =
        fill.source.style_share > 0 ? &std::get<StyleFill>(level.fills[fill.source.style_fill]) : nullptr;
    const BakedStyle* baked = style ? styles_.find(style->style.key) : nullptr;
    glm::dvec2 per_pixel = static_cast<double>(painted.samples) / glm::dvec2(painted.sheet->size());
    glm::dvec2 corner =
        glm::dvec2(fill.pixels.min) - glm::dvec2(painted.corner) / static_cast<double>(painted.samples);
    // Items are drawn with their top row last, and untinted.
    const Color tint = fill.items ? fill.source.tint : white;
    if (fill.items) {
        per_pixel.y = -per_pixel.y;
        corner.y = fill.pixels.max.y + painted.corner.y;
    }
    if (!baked && tint != white) form |= colored;
    // A group's pixels are the picture's own.
    const Filter filter = fill.pattern.empty() && fill.items ? Filter::nearest : Filter::linear;
    const Program& program = bind_picture({.texture = painted.sheet->texture().name(),
                                           .repeats_per_pixel = per_pixel,
                                           .filter = filter,
                                           .turns = false,
                                           .varied = baked && style->varied ? style : nullptr},
                                          form | (baked ? fading : 0U), target);
    set_vec2(gl_, program, "picture_corner", corner);
    const glm::vec4 factors = to_fractions(tint);
    gl_.Uniform4fv(program.uniform(baked ? "picture_tint" : "fill_color"), 1, &factors.x);
    if (!baked) return;

    const glm::dvec2 period = style->style.finish.period * (style->varied ? double{varied_periods} : 1.0);
    const Transform to_style = Transform::of(glm::fract(fill.pattern.min / period), 0, 1.0 / period) *
                               fill.to_pixels.inverse() * Transform::of(corner, 0, 1.0 / per_pixel);
    const std::array<glm::vec2, 3> columns{to_style.x_axis, to_style.y_axis, to_style.origin};
    gl_.UniformMatrix3x2fv(program.uniform("to_style"), 1, GL_FALSE, &columns[0].x);
    gl_.Uniform1f(program.uniform("style_share"), fill.source.style_share);
    gl_.Uniform1i(program.uniform("style"), 1);
    gl_.ActiveTexture(GL_TEXTURE1);
    gl_.BindSampler(1, 0);
    gl_.BindTexture(GL_TEXTURE_2D, baked->texture.name());
    gl_.ActiveTexture(GL_TEXTURE0);
}

void FillBinder::bind_color(Color color, unsigned form, const DrawTarget& target) {
    use(form | colored, color, target);
}

const Program& FillBinder::bind_picture(const Picture& picture, unsigned form, const DrawTarget& target) {
    const glm::dvec2 texels_per_pixel = glm::abs(picture.repeats_per_pixel) * glm::dvec2(picture.size);
    const bool nearest =
        picture.filter == Filter::nearest && std::max(texels_per_pixel.x, texels_per_pixel.y) < 1.000001;
    if (nearest && !gl_.is_llvmpipe) form |= texel_middles;
    const bool crowded = depth_ > 0 && levels_[depth_ - 1].crowded;
    const bool interpolates = crowded && picture.filter == Filter::linear && (form & oriented) == 0;
    const Program& program = use(form | textured | (interpolates ? interpolated : 0U), white, target,
                                 picture.varied ? &picture.varied->style.finish : nullptr);
    set_vec2(gl_, program, "repeats_per_pixel", picture.repeats_per_pixel);
    set_vec2(gl_, program, "picture_corner", {0, 0});
    gl_.Uniform1i(program.uniform("picture_turns"), picture.turns ? 1 : 0);

    // Few enough values that a driver can keep each sampler state. Past 4,096, Mesa 22.3 frees one twice.
    constexpr double steps_a_level = 64;
    const auto level =
        static_cast<float>(std::round(level_of_detail(texels_per_pixel) * steps_a_level) / steps_a_level);
    if (picture.varied) set_variation_uniforms(gl_, program, *picture.varied);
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

const Program& FillBinder::use(unsigned shader, Color color, const DrawTarget& target, const Finish* finish) {
    if (finish) shader |= varied;
    const Artist* artist = finish ? finish->artist() : nullptr;
    const std::pair key(shader, artist && artist->bond.has_joints() ? artist : nullptr);
    if (!programs_.contains(key)) {
        // In the order of the bits.
        constexpr std::array names{"COLORED",  "TEXTURED", "ORIENTED", "INTERPOLATED", "CUT",      "EDGE",
                                   "GRADIENT", "VARIED",   "FADING",   "ELABORATE",    "WHITENED", "NEAREST"};
        std::string defines = "#define MAX_STOPS " + std::to_string(max_gradient_stops) + "\n";
        if (gl_.is_llvmpipe && shader != region && (shader & (edge | cut)) == 0)
            defines += "#define RECTANGLES\n";
        if (shader == region && device_name(gl_) == "softpipe") defines += "#define SOFTPIPE\n";
        for (std::size_t bit = 0; bit < names.size(); ++bit) {
            if ((shader >> bit & 1) != 0) defines.append("#define ").append(names[bit]).append("\n");
        }
        programs_.try_emplace(key, gl_, (shader & edge) != 0 ? "edge.vert" : "quad.vert",
                              shader == region ? "region.frag" : "quad.frag", defines,
                              finish ? variation_source(*finish) : "");
    }
    const Program& program = programs_.at(key);
    program.use();
    set_vec2(gl_, program, "target_size", target.size);
    const glm::vec4 fill_color = to_fractions(premultiplied(color));
    gl_.Uniform4fv(program.uniform("fill_color"), 1, &fill_color.x);
    if ((shader & edge) != 0) {
        set_vec2(gl_, program, "target_origin", target.origin);
        gl_.Uniform1f(program.uniform("depth"), target.depth);
    }
    return program;
}

}  // namespace scenery
