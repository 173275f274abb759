#include "app/editor/commands/svg_commands.h"

#include <glm/common.hpp>

#include "app/editor/commands/item_commands.h"
#include "app/editor/commands/selecting.h"
#include "renderer/operations/prefabs.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

ItemId add_drawing(Session& session, Parent parent, SvgDrawing drawing, glm::dvec2 corner) {
    drawing.art.item.placement = transformed({corner}, drawing.art.item.placement);
    const ItemId group = add_imported(session, parent, std::move(drawing.art));
    if (drawing.warning) session.messages.report(*drawing.warning);
    return group;
}

}  // namespace

void import_drawings(Session& session, std::span<const SvgDrawing> drawings, glm::dvec2 middle) {
    if (drawings.empty()) return;
    const double gap = session.document().settings.grid;
    double width = -gap;
    for (const SvgDrawing& drawing : drawings) width += drawing.page.size().x + gap;
    session.run("Import SVG", [&] {
        const Parent parent = ensure_parent_for_items(session);
        glm::dvec2 left = to_layer(session.items(), parent).inverse()(middle) - glm::dvec2(width / 2, 0);
        std::vector<ItemId> groups;
        for (const SvgDrawing& drawing : drawings) {
            const glm::dvec2 corner =
                glm::round(left - glm::dvec2(drawing.page.min.x, drawing.page.center().y));
            groups.push_back(add_drawing(session, parent, drawing, corner));
            left.x += drawing.page.size().x + gap;
        }
        select_items(session, groups);
    });
}

void import_drawing(Session& session, SvgDrawing drawing, glm::dvec2 corner, std::optional<Parent> parent) {
    if (parent) require_unlocked(session, *parent);
    session.run("Import SVG", [&] {
        const Parent into = parent ? *parent : ensure_parent_for_items(session);
        select_items(session, std::array{add_drawing(session, into, std::move(drawing), corner)});
    });
}

std::string link_file(Session& session, const std::filesystem::path& file) {
    const std::size_t links = session.document().settings.links.size();
    std::string name = link_prefab(session, file);
    if (session.document().settings.links.size() == links) return name;
    for (const LayerProblem& problem : find_link(session.document(), name)->content->summary.problems)
        session.messages.report({.severity = problem.severity, .message = problem.message});
    return name;
}

}  // namespace scenery
