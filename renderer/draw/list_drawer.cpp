#include "renderer/draw/list_drawer.h"

#include <cmath>
#include <cstdlib>
#include <numeric>

#include "materials/color.h"

namespace scenery {
namespace {

/// Quads with the same number can be drawn in one call.
std::size_t batch_number(const Quad& quad) {
    return std::size_t{quad.fill} * 2 + (quad.turn == Quad::upright ? 0 : 1);
}

}  // namespace

DrawCounts ListDrawer::draw(const DrawList& list) {
    DrawCounts counts;
    const DrawTarget target{list.size, list.origin, 0, counts};
    const bool with_depth = list.use_depth && has_depth_for(list);
    gl_.Viewport(list.origin.x, list.origin.y, list.size.x, list.size.y);
    clear(list, with_depth);

    mesh_.clear();
    const std::vector<QuadMesh::Batch> opaque =
        with_depth ? batch_by_fill(list.quads) : std::vector<QuadMesh::Batch>();
    const std::vector<QuadMesh::Batch> ordered = batch_in_order(list, !with_depth);
    mesh_.upload();

    if (with_depth) gl_.Enable(GL_DEPTH_TEST);
    gl_.DepthFunc(GL_LEQUAL);
    if (with_depth && std::getenv("PRE")) {
        gl_.ColorMask(0, 0, 0, 0);
        fills_.bind_flat(target);
        for (const QuadMesh::Batch& batch : opaque)
            if (!batch.turned) mesh_.draw(batch);
        gl_.ColorMask(1, 1, 1, 1);
    }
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

/// The opaque quads, front to back within each batch.
std::vector<QuadMesh::Batch> ListDrawer::batch_by_fill(const QuadList& list) {
    std::vector<std::vector<std::uint32_t>> groups(2 * list.fills.size());
    for (std::uint32_t index = 0; index < list.quads.size(); ++index) {
        if (list.quads[index].opaque) groups[batch_number(list.quads[index])].push_back(index);
    }
    std::vector<QuadMesh::Batch> batches;
    for (const std::vector<std::uint32_t>& group : groups) {
        if (!group.empty()) batches.push_back(mesh_.add(list, group));
    }
    return batches;
}

/// Back to front. A batch is a run of like quads with no other layer among them.
std::vector<QuadMesh::Batch> ListDrawer::batch_in_order(const DrawList& list, bool with_opaque) {
    const std::vector<Quad>& quads = list.quads.quads;
    std::vector<QuadMesh::Batch> batches;
    std::vector<std::uint32_t> run;
    const auto end_run = [&] {
        if (!run.empty()) batches.push_back(mesh_.add(list.quads, run));
        run.clear();
    };
    auto layer = list.layers.rbegin();
    for (auto index = static_cast<std::uint32_t>(quads.size()); index-- > 0;) {
        for (; layer != list.layers.rend() && layer->quads_in_front > index; ++layer) end_run();
        const Quad& quad = quads[index];
        if (quad.opaque && !with_opaque) continue;
        if (!run.empty() && (batch_number(quads[run.front()]) != batch_number(quad) ||
                             quads[run.front()].opaque != quad.opaque))
            end_run();
        run.push_back(index);
    }
    end_run();
    return batches;
}

void ListDrawer::draw_batch(const QuadList& list, const QuadMesh::Batch& batch, const DrawTarget& target) {
    const Quad& lead = list.quads[batch.lead];
    fills_.bind(list.fills[lead.fill], lead, target);
    (lead.opaque ? gl_.Disable : gl_.Enable)(GL_BLEND);
    mesh_.draw(batch);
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
