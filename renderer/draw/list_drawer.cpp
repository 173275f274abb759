#include "renderer/draw/list_drawer.h"

#include <cmath>

#include "materials/color.h"
#include "renderer/plan/draw_order.h"

namespace scenery {

DrawCounts ListDrawer::draw(const DrawList& list) {
    DrawCounts counts;
    draw_list(list, {list.size, list.origin, 0, counts});
    return counts;
}

void ListDrawer::draw_nested(const DrawList& list, glm::ivec2 origin, DrawCounts& counts) {
    const bool tested_depth = gl_.IsEnabled(GL_DEPTH_TEST) == GL_TRUE;
    draw_list(list, {list.size, origin, 0, counts});
    (tested_depth ? gl_.Enable : gl_.Disable)(GL_DEPTH_TEST);
    gl_.Enable(GL_BLEND);
}

void ListDrawer::draw_list(const DrawList& list, const DrawTarget& target) {
    const bool with_depth = list.use_depth && has_depth_for(list);
    gl_.Viewport(target.origin.x, target.origin.y, list.size.x, list.size.y);
    clear(list, with_depth, target);
    try {
        fills_.begin_list(list.quads, target);
        if (with_depth) {
            draw_opaque(list.quads, target);
            gl_.DepthMask(GL_FALSE);
        }
        draw_steps(list, with_depth, target);
    } catch (...) {
        fills_.end_list();
        throw;
    }
    fills_.end_list();
}

void ListDrawer::draw_steps(const DrawList& list, bool with_depth, const DrawTarget& target) {
    const auto first_opaque = static_cast<std::size_t>(std::ranges::find_if(list.quads.quads, &Quad::opaque) -
                                                       list.quads.quads.begin());
    const auto test_depth_behind = [&](std::size_t quads_in_front) {
        (with_depth && quads_in_front > first_opaque ? gl_.Enable : gl_.Disable)(GL_DEPTH_TEST);
    };
    for (const DrawStep& step : steps_back_to_front(list, !with_depth)) {
        if (const auto* run = std::get_if<QuadRun>(&step)) {
            test_depth_behind(run->front());
            draw_run(list.quads, *run, target);
        } else if (const auto* edges = std::get_if<EdgeRun>(&step)) {
            gl_.Disable(GL_DEPTH_TEST);
            draw_edges(*edges, list.quads, target);
        } else {
            const LayerDraw& layer = *std::get<const LayerDraw*>(step);
            test_depth_behind(layer.quads_in_front);
            draw_layer(layer, list.quads, target);
        }
    }
}

bool ListDrawer::has_depth_for(const DrawList& list) const {
    if (std::ranges::none_of(list.quads.quads, &Quad::opaque)) return false;
    const GLenum attachment =
        get_integer(gl_, GL_DRAW_FRAMEBUFFER_BINDING) == 0 ? GL_DEPTH : GL_DEPTH_ATTACHMENT;
    const auto ask = [&](GLenum question) {
        GLint answer = 0;
        gl_.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, question, &answer);
        return answer;
    };
    if (ask(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) == GL_NONE) return false;
    // Each quad needs a few steps of depth to itself, of the 24 bits that a float can tell apart.
    return static_cast<double>(list.quads.quads.size()) * 8 <
           std::ldexp(1.0, std::min(ask(GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE), 24));
}

void ListDrawer::clear(const DrawList& list, bool with_depth, const DrawTarget& target) const {
    if (!list.clear && !with_depth) return;
    const glm::vec4 color = to_fractions(premultiplied(list.clear.value_or(Color{})));
    gl_.ClearColor(color.r, color.g, color.b, color.a);
    gl_.Scissor(target.origin.x, target.origin.y, list.size.x, list.size.y);
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Clear((list.clear ? GL_COLOR_BUFFER_BIT : 0) | (with_depth ? GL_DEPTH_BUFFER_BIT : 0));
    gl_.Disable(GL_SCISSOR_TEST);
}

void ListDrawer::draw_opaque(const QuadList& list, const DrawTarget& target) {
    gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthFunc(GL_LEQUAL);
    const std::vector<QuadRun> runs = opaque_runs(list);
    if (const std::vector<Occluder> occluders = find_occluders(list, runs, target.size); !occluders.empty()) {
        gl_.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        fills_.bind_flat(target);
        mesh_.draw(list, occluders);
        gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        ++target.counts.draw_calls;
    }
    for (const QuadRun& run : runs) draw_run(list, run, target);
}

void ListDrawer::draw_run(const QuadList& list, const QuadRun& run, const DrawTarget& target) {
    const Quad& lead = list.quads[run.front()];
    const bool of_sprites = lead.sprite != PlacedSprite::none;
    if (!of_sprites) fills_.bind(list.fills[lead.fill], lead, target);
    (lead.opaque ? gl_.Disable : gl_.Enable)(GL_BLEND);
    of_sprites ? sprites_.draw(list, run, target) : mesh_.draw(list, run);
    // A software renderer then draws this run while it sets up the next, and holds less memory.
    constexpr std::size_t quads_worth_a_flush = 4096;
    if (run.size() >= quads_worth_a_flush) gl_.Flush();
    target.counts.quads += run.size();
    ++target.counts.draw_calls;
}

void ListDrawer::draw_layer(const LayerDraw& layer, const QuadList& list, DrawTarget target) {
    target.depth = depth_among(static_cast<double>(layer.quads_in_front), list.quads.size());
    gl_.BindSampler(0, 0);
    gl_.Enable(GL_BLEND);
    if (const auto* tiles = std::get_if<TilemapDraw>(&layer.draw)) {
        tiles_.draw(*tiles, target);
    } else if (const auto* edges = std::get_if<EdgeDraw>(&layer.draw)) {
        if (!edges->is_behind_hard_edges) gl_.Disable(GL_DEPTH_TEST);
        for (const EdgeRun& run : edges->runs) draw_edges(run, list, target);
    } else {
        terrain_.draw(std::get<TerrainDraw>(layer.draw), target);
    }
    gl_.ActiveTexture(GL_TEXTURE0);
}

void ListDrawer::draw_edges(const EdgeRun& run, const QuadList& list, const DrawTarget& target) {
    gl_.Enable(GL_PROGRAM_POINT_SIZE);
    gl_.Enable(GL_BLEND);
    if (std::holds_alternative<AtlasFill>(list.fills[run.fill])) {
        sprites_.draw(list, run.blocks, target);
    } else {
        fills_.bind_edges(list.fills[run.fill], target);
        mesh_.draw(run.blocks);
    }
    target.counts.edge_blocks += run.blocks.size();
    ++target.counts.draw_calls;
}

}  // namespace scenery
