#include "renderer/draw/list_drawer.h"

#include <cmath>
#include <numeric>

#include "materials/color.h"
#include "renderer/draw/blending.h"
#include "renderer/plan/edge_strips.h"

namespace scenery {
namespace {

/// As many as a float can tell apart, and as a `RenderTarget` has.
constexpr int float_depth_bits = 24;

int depth_bits_of_host(const Gl& gl) {
    const auto ask = [&](GLenum question) {
        GLint answer = 0;
        gl.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER,
                                               gl.draw_framebuffer == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT,
                                               question, &answer);
        return answer;
    };
    return ask(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_NONE ? 0
                                                                 : ask(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE);
}

}  // namespace

DrawCounts ListDrawer::draw(const DrawList& list, glm::ivec2 origin, const IntRect& window,
                            const RenderTarget* own) {
    DrawCounts counts;
    test_depth(false);
    if (own) own->draw_into(RenderTarget::Depth::with);
    draw_list(list,
              {list.size + list.margin, origin - glm::ivec2(list.margin.x, 0), 0, counts,
               window.moved(list.margin), list.clear && list.clear->a == 255},
              own);
    gl_.Disable(GL_SCISSOR_TEST);
    test_depth(false);
    gl_.DepthMask(GL_TRUE);
    return counts;
}

void ListDrawer::draw_nested(const DrawList& list, glm::ivec2 origin, DrawCounts& counts) {
    const bool tested_depth = tests_depth_;
    draw_list(list, {list.size, origin, 0, counts}, nullptr);
    test_depth(tested_depth);
    gl_.Enable(GL_BLEND);
}

void ListDrawer::draw_list(const DrawList& list, const DrawTarget& target, const RenderTarget* own) {
    const bool swaps_depth = own && gl_.is_llvmpipe;
    const DrawOrdering order = order_of_drawing(list, !has_depth_for(list, own) ? DepthUse::none
                                                      : swaps_depth             ? DepthUse::not_for_blits
                                                                                : DepthUse::throughout);
    const auto attach_depth = [&](bool is_wanted) {
        if (swaps_depth) own->draw_into(is_wanted ? RenderTarget::Depth::with : RenderTarget::Depth::none);
    };
    const std::vector<Quad>& quads = list.quads.quads;
    const std::size_t frontmost_with_depth =
        order.with_depth ? std::ranges::find_if(quads, &Quad::writes_depth) - quads.begin() : SIZE_MAX;

    attach_depth(order.with_depth && order.before_depth.empty());
    if (list.clear && !list.hides_clear) clear(GL_COLOR_BUFFER_BIT, *list.clear, target);
    target.enter(gl_);
    try {
        helpers_.fills.begin_list(list.quads, target);
        // One for all blitted quads in a row. A layer makes its own.
        std::optional<Blitter::Pass> pass;
        const auto draw = [&](const DrawStep& step, std::size_t first_with_depth) {
            if (!std::holds_alternative<QuadRun>(step) || !is_blitted(list, step)) {
                pass.reset();
            } else if (!pass) {
                pass.emplace(helpers_.blitter);
            }
            draw_step(list, step, first_with_depth, target);
        };
        for (const DrawStep& step : order.before_depth) draw(step, SIZE_MAX);
        pass.reset();
        if (order.with_depth) {
            attach_depth(true);
            clear(GL_DEPTH_BUFFER_BIT, {}, target);
            draw_opaque(list.quads, target);
            gl_.DepthMask(GL_FALSE);
        }
        for (const DrawStep& step : order.steps) {
            if (order.with_depth) attach_depth(!is_blitted(list, step));
            draw(step, frontmost_with_depth);
        }
    } catch (...) {
        helpers_.fills.end_list();
        throw;
    }
    helpers_.fills.end_list();
}

void ListDrawer::draw_step(const DrawList& list, const DrawStep& step, std::size_t first_with_depth,
                           const DrawTarget& target) {
    const auto test_depth_behind = [&](std::size_t quads_in_front) {
        test_depth(quads_in_front > first_with_depth);
    };
    if (const auto* run = std::get_if<QuadRun>(&step)) {
        test_depth_behind(run->front());
        list.quads.quads[run->front()].blits ? blit_run(list, *run, target)
                                             : draw_run(list.quads, *run, target);
    } else if (const auto* edges = std::get_if<EdgeRun>(&step)) {
        test_depth(false);
        draw_edges(*edges, list, target);
    } else {
        const LayerDraw& layer = *std::get<const LayerDraw*>(step);
        test_depth_behind(layer.quads_in_front);
        draw_layer(layer, list, target);
    }
}

bool ListDrawer::has_depth_for(const DrawList& list, const RenderTarget* own) const {
    if (!list.use_depth || std::ranges::none_of(list.quads.quads, &Quad::writes_depth)) return false;
    const int bits = !own ? depth_bits_of_host(gl_) : own->has_depth() ? float_depth_bits : 0;
    // Each quad needs a few steps of depth to itself.
    return static_cast<double>(list.quads.quads.size()) * 8 <
           std::ldexp(1.0, std::min(bits, float_depth_bits));
}

void ListDrawer::test_depth(bool is_on) {
    tests_depth_ = is_on;
    (is_on ? gl_.Enable : gl_.Disable)(GL_DEPTH_TEST);
}

void ListDrawer::clear(GLbitfield buffers, Color color, const DrawTarget& target) const {
    const glm::vec4 fractions = to_fractions(premultiplied(color));
    gl_.ClearColor(fractions.r, fractions.g, fractions.b, fractions.a);
    target.enter(gl_);
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Clear(buffers);
    target.enter(gl_);
}

void ListDrawer::draw_opaque(const QuadList& list, const DrawTarget& target) {
    test_depth(true);
    gl_.DepthFunc(GL_LEQUAL);
    const std::vector<QuadRun> runs = opaque_runs(list);
    if (const std::vector<Occluder> occluders = find_occluders(list, runs, target.size); !occluders.empty()) {
        gl_.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        helpers_.fills.bind_flat(target);
        mesh_.draw(list, occluders);
        gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        ++target.counts.draw_calls;
    }
    for (const QuadRun& run : runs) draw_run(list, run, target);
}

void ListDrawer::draw_run(const QuadList& list, const QuadRun& run, const DrawTarget& target) {
    const Quad& lead = list.quads[run.front()];
    const bool of_sprites = lead.sprite != PlacedSprite::none;
    if (!of_sprites) helpers_.fills.bind(list.fills[lead.fill], lead, target);
    (lead.opaque ? gl_.Disable : gl_.Enable)(GL_BLEND);
    const auto* artwork = std::get_if<ArtworkFill>(&list.fills[lead.fill]);
    if (artwork && artwork->blend != Blend::normal) {
        const auto draw = [&](bool over_white) {
            helpers_.fills.bind(list.fills[lead.fill], lead, target, over_white);
            mesh_.draw(list, run);
        };
        draw_blended(gl_, artwork->blend, target, std::bind_front(draw, false), std::bind_front(draw, true));
    } else {
        of_sprites ? helpers_.sprites.draw(list, run, target) : mesh_.draw(list, run);
    }
    // A software renderer then draws this run while it sets up the next, and holds less memory.
    constexpr std::size_t quads_worth_a_flush = 4096;
    if (run.size() >= quads_worth_a_flush) gl_.Flush();
    for (const std::uint32_t index : run)
        target.counts.quads += list.quads[index].exposed ? list.pieces_of(list.quads[index]).size() : 1;
    ++target.counts.draw_calls;
}

void ListDrawer::blit_run(const DrawList& list, const QuadRun& run, DrawTarget target) {
    target.depth = depth_among(run.front() + 0.5, list.quads.quads.size());
    const std::optional<std::size_t> rectangles = helpers_.patterns.draw(list, run, target);
    if (!rectangles && list.blitting == QuadBlitting::whole) return draw_run(list.quads, run, target);
    if (!rectangles) {
        // It must not take its neighbours off the quick way.
        gl_.Flush();
        draw_run(list.quads, run, target);
        return gl_.Flush();
    }
    target.counts.quads += list.blitting == QuadBlitting::split ? *rectangles : run.size();
    ++target.counts.draw_calls;
}

void ListDrawer::draw_pictures(const PicturesDraw& pictures, const DrawTarget& target) {
    const Blitter::Pass pass(helpers_.blitter);
    if (pictures.replaces) gl_.Disable(GL_BLEND);
    for (const PicturesDraw::Part& part : pictures.parts) {
        const RenderTarget* picture = helpers_.pictures.find(part.picture);
        if (!picture) continue;
        helpers_.blitter.add(part.pixels, part.texels);
        helpers_.blitter.draw({picture->texture().name(), picture->size(), pictures.filter, true}, target,
                              pictures.shade.factors());
        ++target.counts.quads;
        ++target.counts.draw_calls;
    }
}

void ListDrawer::draw_layer(const LayerDraw& layer, const DrawList& list, DrawTarget target) {
    target.depth = depth_among(static_cast<double>(layer.quads_in_front), list.quads.quads.size());
    gl_.BindSampler(0, 0);
    gl_.Enable(GL_BLEND);
    if (const auto* tiles = std::get_if<TilemapDraw>(&layer.draw)) {
        helpers_.tiles.draw(*tiles, helpers_.blitter, target);
    } else if (const auto* pictures = std::get_if<PicturesDraw>(&layer.draw)) {
        draw_pictures(*pictures, target);
    } else if (const auto* edges = std::get_if<EdgeDraw>(&layer.draw)) {
        if (!edges->is_behind_hard_edges) test_depth(false);
        for (const EdgeRun& run : edges->runs) draw_edges(run, list, target);
    } else {
        helpers_.terrain.draw(std::get<TerrainDraw>(layer.draw), helpers_.blitter, target);
    }
    gl_.ActiveTexture(GL_TEXTURE0);
}

void ListDrawer::draw_edges(const EdgeRun& run, const DrawList& whole, const DrawTarget& target) {
    const QuadList& list = whole.quads;
    // Such a list has no depth, and llvmpipe fills rectangles much faster than points.
    const bool likes_strips = whole.blitting != QuadBlitting::none;
    const QuadList strips{.quads = likes_strips ? strips_of(run, list.fills[run.fill]) : std::vector<Quad>()};
    gl_.Enable(GL_PROGRAM_POINT_SIZE);
    gl_.Enable(GL_BLEND);
    if (std::holds_alternative<AtlasFill>(list.fills[run.fill])) {
        helpers_.sprites.draw(list, run.blocks, target);
    } else if (!strips.quads.empty()) {
        QuadRun all(strips.quads.size());
        std::iota(all.begin(), all.end(), 0);
        helpers_.fills.bind(list.fills[run.fill], {.color = Color{0, 0, 0, 0}}, target);
        mesh_.draw(strips, all);
    } else {
        helpers_.fills.bind_edges(list.fills[run.fill], target);
        mesh_.draw(run.blocks);
    }
    target.counts.edge_blocks += run.blocks.size();
    ++target.counts.draw_calls;
}

}  // namespace scenery
