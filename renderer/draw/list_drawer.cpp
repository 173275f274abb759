#include "renderer/draw/list_drawer.h"

#include <cmath>

#include "materials/color.h"

namespace scenery {

DrawCounts ListDrawer::draw(const DrawList& list) {
    DrawCounts counts;
    const DrawTarget target{list.size, list.origin, 0, counts};
    const bool with_depth = list.use_depth && has_depth_for(list);
    gl_.Viewport(list.origin.x, list.origin.y, list.size.x, list.size.y);
    clear(list, with_depth);

    mesh_.clear();
    const std::vector<QuadRun> runs = with_depth ? opaque_runs(list.quads) : std::vector<QuadRun>();
    const QuadMesh::Batch occluders = mesh_.add(list.quads, find_occluders(list.quads, runs, list.size));
    const std::vector<QuadMesh::Batch> opaque = add_runs(list.quads, runs);
    const std::vector<QuadMesh::Batch> ordered = add_runs(list.quads, ordered_runs(list, !with_depth));
    mesh_.upload();

    if (with_depth) gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthFunc(GL_LEQUAL);
    if (occluders.count > 0) draw_depth(occluders, target);
    for (const QuadMesh::Batch& batch : opaque) draw_batch(list.quads, batch, target);

    gl_.DepthMask(GL_FALSE);
    auto layer = list.layers.rbegin();
    const auto draw_layers_behind = [&](std::size_t quads_in_front) {
        for (; layer != list.layers.rend() && layer->quads_in_front >= quads_in_front; ++layer)
            draw_layer(*layer, list.quads.quads.size(), target);
    };
    for (const QuadMesh::Batch& batch : ordered) {
        draw_layers_behind(batch.lead + 1);
        draw_batch(list.quads, batch, target);
    }
    draw_layers_behind(0);
    return counts;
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

void ListDrawer::clear(const DrawList& list, bool with_depth) const {
    if (!list.clear && !with_depth) return;
    const glm::vec4 color = to_fractions(premultiplied(list.clear.value_or(Color{})));
    gl_.ClearColor(color.r, color.g, color.b, color.a);
    gl_.Scissor(list.origin.x, list.origin.y, list.size.x, list.size.y);
    gl_.Enable(GL_SCISSOR_TEST);
    gl_.Clear((list.clear ? GL_COLOR_BUFFER_BIT : 0) | (with_depth ? GL_DEPTH_BUFFER_BIT : 0));
    gl_.Disable(GL_SCISSOR_TEST);
}

std::vector<QuadMesh::Batch> ListDrawer::add_runs(const QuadList& list, const std::vector<QuadRun>& runs) {
    std::vector<QuadMesh::Batch> batches;
    batches.reserve(runs.size());
    for (const QuadRun& run : runs) batches.push_back(mesh_.add(list, run));
    return batches;
}

void ListDrawer::draw_depth(const QuadMesh::Batch& occluders, const DrawTarget& target) {
    gl_.ColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    fills_.bind_flat(target);
    mesh_.draw(occluders);
    gl_.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    ++target.counts.draw_calls;
}

void ListDrawer::draw_batch(const QuadList& list, const QuadMesh::Batch& batch, const DrawTarget& target) {
    const Quad& lead = list.quads[batch.lead];
    fills_.bind(list.fills[lead.fill], lead, target);
    (lead.opaque ? gl_.Disable : gl_.Enable)(GL_BLEND);
    mesh_.draw(batch);
    // A software renderer then draws this batch while it sets up the next, and holds less memory.
    constexpr std::size_t quads_worth_a_flush = 4096;
    if (batch.count >= quads_worth_a_flush) gl_.Flush();
    target.counts.quads += batch.count;
    ++target.counts.draw_calls;
}

void ListDrawer::draw_layer(const LayerDraw& layer, std::size_t quad_count, DrawTarget target) {
    target.depth = depth_among(static_cast<double>(layer.quads_in_front), quad_count);
    gl_.BindSampler(0, 0);
    gl_.Enable(GL_BLEND);
    if (const auto* tiles = std::get_if<TilemapDraw>(&layer.draw)) {
        tiles_.draw(*tiles, target);
    } else {
        terrain_.draw(std::get<TerrainDraw>(layer.draw), target);
    }
    gl_.ActiveTexture(GL_TEXTURE0);
}

}  // namespace scenery
