#include "renderer/gl/state_guard.h"

#include <tuple>

namespace scenery {
namespace {

constexpr auto guarded_switches = std::to_array<GLenum>({
    GL_BLEND,
    GL_DEPTH_TEST,
    GL_STENCIL_TEST,
    GL_SCISSOR_TEST,
    GL_CULL_FACE,
    GL_DITHER,
    GL_COLOR_LOGIC_OP,
    GL_RASTERIZER_DISCARD,
    GL_PRIMITIVE_RESTART,
    GL_FRAMEBUFFER_SRGB,
    GL_POLYGON_OFFSET_FILL,
    GL_POLYGON_SMOOTH,
    GL_MULTISAMPLE,
    GL_SAMPLE_ALPHA_TO_COVERAGE,
    GL_SAMPLE_ALPHA_TO_ONE,
    GL_SAMPLE_COVERAGE,
    GL_SAMPLE_MASK,
    GL_DEPTH_CLAMP,
    GL_PROGRAM_POINT_SIZE,
    GL_CLIP_DISTANCE0,
    GL_CLIP_DISTANCE1,
    GL_CLIP_DISTANCE2,
    GL_CLIP_DISTANCE3,
    GL_CLIP_DISTANCE4,
    GL_CLIP_DISTANCE5,
    GL_CLIP_DISTANCE6,
    GL_CLIP_DISTANCE7,
});

/// The two alignments come first; the default of all the others is 0.
constexpr auto guarded_pixel_store = std::to_array<GLenum>({
    GL_PACK_ALIGNMENT,
    GL_UNPACK_ALIGNMENT,
    GL_PACK_ROW_LENGTH,
    GL_PACK_SKIP_ROWS,
    GL_PACK_SKIP_PIXELS,
    GL_PACK_SWAP_BYTES,
    GL_UNPACK_ROW_LENGTH,
    GL_UNPACK_SKIP_ROWS,
    GL_UNPACK_SKIP_PIXELS,
    GL_UNPACK_SWAP_BYTES,
});

struct BufferBinding {
    GLenum target;
    GLenum query;
};

constexpr std::array<BufferBinding, 3> guarded_buffers{{
    {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
}};

}  // namespace

StateGuard::StateGuard(const Gl& gl, Restores restores)
    : gl_(gl),
      draw_framebuffer_(get_integer(gl, GL_DRAW_FRAMEBUFFER_BINDING)),
      read_framebuffer_(get_integer(gl, GL_READ_FRAMEBUFFER_BINDING)),
      deleted_before_(gl.deleted_objects) {
    gl.draw_framebuffer = draw_framebuffer_;
    if (restores == Restores::all) save();
    // Left bound, so that a program that the host has already deleted lives as long as it can.
    write({.program = saved_.program});
}

StateGuard::~StateGuard() {
    if (is_program_deleted_ && gl_.IsProgram(saved_.program) == GL_FALSE) saved_.program = 0;
    // The host may have had one of our thumbnails bound, and we may have evicted it.
    for (Unit& unit : saved_.units) {
        if (unit.texture != 0 && gl_.deleted_objects != deleted_before_ &&
            gl_.IsTexture(unit.texture) == GL_FALSE)
            unit.texture = 0;
    }
    write(saved_);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_framebuffer_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, read_framebuffer_);
    if (viewport_) std::apply(gl_.Viewport, *viewport_);
}

void StateGuard::save() {
    const auto get = [&](GLenum name) { return get_integer(gl_, name); };
    State& state = saved_;
    for (std::size_t i = 0; i < guarded_switches.size(); ++i)
        state.switches[i] = gl_.IsEnabled(guarded_switches[i]) == GL_TRUE;
    for (std::size_t i = 0; i < guarded_pixel_store.size(); ++i)
        state.pixel_store[i] = get(guarded_pixel_store[i]);
    for (std::size_t i = 0; i < guarded_buffers.size(); ++i) state.buffers[i] = get(guarded_buffers[i].query);
    state.program = get(GL_CURRENT_PROGRAM);
    state.vertex_array = get(GL_VERTEX_ARRAY_BINDING);
    state.renderbuffer = get(GL_RENDERBUFFER_BINDING);
    if (gl_.ARB_clip_control != 0) state.clip_control = {get(GL_CLIP_ORIGIN), get(GL_CLIP_DEPTH_MODE)};
    state.blend_function = {get(GL_BLEND_SRC_RGB), get(GL_BLEND_DST_RGB), get(GL_BLEND_SRC_ALPHA),
                            get(GL_BLEND_DST_ALPHA)};
    state.blend_equation = {get(GL_BLEND_EQUATION_RGB), get(GL_BLEND_EQUATION_ALPHA)};
    state.depth_function = get(GL_DEPTH_FUNC);
    gl_.GetIntegerv(GL_VIEWPORT, viewport_.emplace().data());
    gl_.GetIntegerv(GL_SCISSOR_BOX, state.scissor.data());
    gl_.GetIntegerv(GL_POLYGON_MODE, state.polygon_mode.data());
    gl_.GetBooleanv(GL_COLOR_WRITEMASK, state.color_mask.data());
    gl_.GetBooleanv(GL_DEPTH_WRITEMASK, &state.depth_mask);
    gl_.GetFloatv(GL_COLOR_CLEAR_VALUE, state.clear_color.data());
    gl_.GetDoublev(GL_DEPTH_RANGE, state.depth_range.data());
    gl_.GetDoublev(GL_DEPTH_CLEAR_VALUE, &state.clear_depth);
    if (state.program != 0) {
        GLint status = GL_FALSE;
        gl_.GetProgramiv(state.program, GL_DELETE_STATUS, &status);
        is_program_deleted_ = status == GL_TRUE;
    }
    state.active_texture = get(GL_ACTIVE_TEXTURE);
    for (int unit = 0; unit < texture_units; ++unit) {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        state.units[unit] = {get(GL_TEXTURE_BINDING_2D), get(GL_SAMPLER_BINDING)};
    }
}

void StateGuard::write(const State& state) const {
    for (std::size_t i = 0; i < guarded_switches.size(); ++i)
        (state.switches[i] ? gl_.Enable : gl_.Disable)(guarded_switches[i]);
    for (std::size_t i = 0; i < guarded_pixel_store.size(); ++i)
        gl_.PixelStorei(guarded_pixel_store[i], state.pixel_store[i]);
    for (std::size_t i = 0; i < guarded_buffers.size(); ++i)
        gl_.BindBuffer(guarded_buffers[i].target, state.buffers[i]);
    for (int unit = 0; unit < texture_units; ++unit) {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        gl_.BindTexture(GL_TEXTURE_2D, state.units[unit].texture);
        gl_.BindSampler(unit, state.units[unit].sampler);
    }
    gl_.ActiveTexture(state.active_texture);
    gl_.UseProgram(state.program);
    gl_.BindVertexArray(state.vertex_array);
    gl_.BindRenderbuffer(GL_RENDERBUFFER, state.renderbuffer);
    if (gl_.ARB_clip_control != 0) std::apply(gl_.ClipControl, state.clip_control);
    std::apply(gl_.Scissor, state.scissor);
    std::apply(gl_.BlendFuncSeparate, state.blend_function);
    std::apply(gl_.BlendEquationSeparate, state.blend_equation);
    std::apply(gl_.ColorMask, state.color_mask);
    std::apply(gl_.ClearColor, state.clear_color);
    std::apply(gl_.DepthRange, state.depth_range);
    gl_.PolygonMode(GL_FRONT_AND_BACK, state.polygon_mode[0]);
    gl_.ClearDepth(state.clear_depth);
    gl_.DepthFunc(state.depth_function);
    gl_.DepthMask(state.depth_mask);
}

void DrawingScope::reset() const {
    for (const GLenum name : {GL_BLEND, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_PROGRAM_POINT_SIZE})
        gl_.Disable(name);
    for (int unit = StateGuard::texture_units - 1; unit >= 0; --unit) {
        gl_.ActiveTexture(GL_TEXTURE0 + unit);
        gl_.BindTexture(GL_TEXTURE_2D, 0);
        gl_.BindSampler(unit, 0);
    }
    gl_.BindVertexArray(0);
    gl_.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    gl_.DepthFunc(GL_LESS);
    gl_.DepthMask(GL_TRUE);
}

}  // namespace scenery
