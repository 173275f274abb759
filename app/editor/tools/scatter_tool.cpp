#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/geometric.hpp>

#include "app/editor/commands/item_commands.h"
#include "app/editor/commands/scatter_commands.h"
#include "app/editor/tools/placing.h"
#include "app/editor/tools/tool.h"
#include "cache/hash.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

class ScatterTool final : public Tool {
public:
    ScatterTool(Session& edited, const EditorOptions& chosen, Assets& assets)
        : Tool(edited, chosen), assets_(assets) {}

    void press(const Pointer& pointer) override {
        session.commit();
        session.begin("Scatter");
        rule_ = ready_to_scatter(assets_, options.scatter);
        parent_ = ensure_parent_for_items(session);
        session.selection.clear();
        dab(point_under(pointer));
        session.end(Phase::live);
    }

    /// Dabs at even steps, however the pointer's reports fall.
    void drag(const Pointer& pointer) override {
        const glm::dvec2 from = last_dab_;
        const glm::dvec2 travel = point_under(pointer) - from;
        const double step = std::max(radius() / 2, 2 / session.view.camera.zoom);
        for (int dabs = 1; dabs * step <= glm::length(travel); ++dabs)
            dab(from + glm::normalize(travel) * (dabs * step));
        session.end(Phase::live);
    }

    void release(const Pointer& /*pointer*/) override {
        if (placed_.empty()) {
            session.cancel_gesture();
        } else {
            select_items(session, placed_);
            session.end(Phase::done);
        }
        abandon();
    }

    void abandon() override { placed_.clear(); }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        outline_selection(overlay, session);
        if (!pointer) return;
        const glm::dvec2 center = point_under(*pointer);
        overlay.add_outline(Ink::path, viewport_for_items(session), {},
                            ellipse_outline(Rect{center, center}.grown(radius())));
    }

    [[nodiscard]] std::string hint() const override {
        if (assets_.chosen_prefabs().empty()) return "Choose prefabs in Assets; Ctrl-click chooses several.";
        return "Sweep to scatter; [ and ] size the brush. End sends what was placed to the back.";
    }

private:
    [[nodiscard]] glm::dvec2 point_under(const Pointer& pointer) const {
        return viewport_for_items(session).to_world(pointer.pixel);
    }

    [[nodiscard]] double radius() const { return scatter_radius(assets_, options.scatter); }

    void dab(glm::dvec2 center) {
        rule_.seed = hash_combine(hash_combine(options.scatter.seed, std::bit_cast<std::uint64_t>(center.x)),
                                  std::bit_cast<std::uint64_t>(center.y));
        const double spacing = scatter_spacing(assets_, options.scatter);
        std::ranges::copy(scatter_dab(session, parent_, center, radius(), spacing, rule_),
                          std::back_inserter(placed_));
        if (placed_.size() > max_scattered)
            throw Error("", "", fmt::format("one stroke is limited to {} instances", max_scattered));
        last_dab_ = center;
    }

    Assets& assets_;
    ScatterRule rule_;
    Parent parent_;
    glm::dvec2 last_dab_{0};
    std::vector<ItemId> placed_;
};

}  // namespace

std::unique_ptr<Tool> make_scatter_tool(Session& session, const EditorOptions& options, Assets& assets) {
    return std::make_unique<ScatterTool>(session, options, assets);
}

}  // namespace scenery
