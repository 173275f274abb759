#include <fmt/core.h>
#include <scenery/renderer.h>

#include "renderer/base/text.h"
#include "renderer/c/open_scene.h"

using namespace scenery;
using namespace scenery::c;

static_assert(SCENERY_UNTIL_SETTLED == static_cast<int>(Pacing::settled));
static_assert(SCENERY_RETRYING == static_cast<int>(Progress::retrying));

namespace {

/// What a `SceneryRenderer` names.
struct OpenRenderer {
    static constexpr std::string_view kind = "renderer";

    OpenRenderer(GlLoader loader, const RendererOptions& options) : renderer(loader, options) {}

    Renderer renderer;
    std::size_t prepared_parts = 0;
};

View whole_view(const SceneryView& view) {
    return {.camera = {from_c(view.center), view.zoom},
            .width = view.width,
            .height = view.height,
            .time = view.time,
            .first_layer = view.first_layer,
            .end_layer = view.end_layer,
            .hidden_layers = required_texts(view.hidden_layers, view.hidden_layer_count, "hidden_layers"),
            .clear = view.clear,
            .use_depth = view.use_depth,
            .parallax = view.parallax,
            .target_x = view.target_x,
            .target_y = view.target_y};
}

std::vector<View> view_parts(const SceneryView& view) {
    std::vector<ViewSplit> splits;
    for (const auto& [layer, map_layer, has_feet, feet] :
         required_list(view.splits, view.split_count, "splits"))
        splits.push_back({layer, map_layer ? map_layer : "", has_feet ? std::optional(feet) : std::nullopt});
    return split_view(whole_view(view), splits);
}

void set_camera(SceneryView& view, const Camera& camera) {
    view.center = to_c(camera.center);
    view.zoom = camera.zoom;
}

RendererOptions renderer_options(const SceneryRendererOptions& options) {
    return {.budget_bytes = options.styles_budget,
            .images_budget_bytes = options.images_budget,
            .tiles_budget_bytes = options.tiles_budget,
            .terrain_budget_bytes = options.terrain_budget,
            .over_budget = options.coarse_over_budget ? OverBudget::coarse : OverBudget::base_color,
            .meshes_budget_bytes = options.meshes_budget,
            .pictures_budget_bytes = options.pictures_budget,
            .split_quads = options.split_quads};
}

Vec2 parallax_or_world(const SceneryVec2* parallax) {
    return parallax ? from_c(*parallax) : Vec2{1, 1};
}

}  // namespace

SceneryStatus scenery_scene_view(SceneryScene scene, int width, int height, SceneryView* view) {
    return with_scene(scene, [&](const OpenScene& open) {
        if (width < 1 || height < 1) throw Error("", "", "a view's width and height must be 1 or more");
        const View usual;
        SceneryView made{.width = width,
                         .height = height,
                         .end_layer = usual.end_layer,
                         .clear = usual.clear,
                         .parallax = usual.parallax};
        set_camera(made, open.scene.camera(width, height));
        required(view, "view") = made;
    });
}

SceneryStatus scenery_follow_shots(SceneryScene scene, SceneryView* view) {
    return with_scene(scene, [&](const OpenScene& open) {
        SceneryView& own = required(view, "view");
        set_camera(own,
                   found(open.scene.framed_camera_at(own.time, own.width, own.height), "shot in the scene"));
    });
}

SceneryStatus scenery_screen_to_world(const SceneryView* view, SceneryVec2 pixel, const SceneryVec2* parallax,
                                      SceneryVec2* point) {
    return guarded([&] {
        required(point, "point") = to_c(
            screen_to_world(whole_view(required(view, "view")), from_c(pixel), parallax_or_world(parallax)));
    });
}

SceneryStatus scenery_world_to_screen(const SceneryView* view, SceneryVec2 point, const SceneryVec2* parallax,
                                      SceneryVec2* pixel) {
    return guarded([&] {
        required(pixel, "pixel") = to_c(
            world_to_screen(whole_view(required(view, "view")), from_c(point), parallax_or_world(parallax)));
    });
}

SceneryStatus scenery_renderer_defaults(SceneryRendererOptions* options) {
    return guarded([&] {
        const RendererOptions usual;
        required(options, "options") = {.styles_budget = usual.budget_bytes,
                                        .images_budget = usual.images_budget_bytes,
                                        .tiles_budget = usual.tiles_budget_bytes,
                                        .terrain_budget = usual.terrain_budget_bytes,
                                        .meshes_budget = usual.meshes_budget_bytes,
                                        .pictures_budget = usual.pictures_budget_bytes,
                                        .coarse_over_budget = usual.over_budget == OverBudget::coarse,
                                        .split_quads = usual.split_quads};
    });
}

SceneryStatus scenery_renderer_create(SceneryGlLoader loader, const SceneryRendererOptions* options,
                                      SceneryRenderer* renderer) {
    return guarded([&] {
        SceneryRenderer& out = required(renderer, "renderer");
        if (!loader) refuse_null("loader");
        out = new_handle(
            std::make_shared<OpenRenderer>(loader, options ? renderer_options(*options) : RendererOptions()));
    });
}

SceneryStatus scenery_renderer_destroy(SceneryRenderer renderer) {
    return destroy<OpenRenderer>(renderer);
}

SceneryStatus scenery_renderer_set_options(SceneryRenderer renderer, const SceneryRendererOptions* options) {
    return with<OpenRenderer>(renderer, [&](OpenRenderer& open) {
        open.renderer.set_options(renderer_options(required(options, "options")));
    });
}

SceneryStatus scenery_renderer_warm_up(SceneryRenderer renderer) {
    return with<OpenRenderer>(renderer, [](OpenRenderer& open) { open.renderer.warm_up(); });
}

SceneryStatus scenery_renderer_release(SceneryRenderer renderer) {
    return with<OpenRenderer>(renderer, [](OpenRenderer& open) {
        open.prepared_parts = 0;
        open.renderer.release();
    });
}

SceneryStatus scenery_prepare(SceneryRenderer renderer, SceneryScene scene, const SceneryView* views,
                              size_t count, int pacing) {
    return with<OpenRenderer>(renderer, [&](OpenRenderer& open) {
        const std::shared_ptr<const OpenScene> shown = object_of<OpenScene>(scene);
        std::vector<View> parts;
        for (const SceneryView& view : required_list(views, count, "views"))
            std::ranges::move(view_parts(view), std::back_inserter(parts));
        const Pacing chosen = required_choice(pacing, Pacing::settled, "pacing");
        open.prepared_parts = 0;
        open.renderer.prepare(shown->scene, parts, chosen);
        open.prepared_parts = parts.size();
    });
}

SceneryStatus scenery_draw(SceneryRenderer renderer, size_t part) {
    return with<OpenRenderer>(renderer, [&](OpenRenderer& open) {
        if (part >= open.prepared_parts)
            throw Refusal(SCENERY_BAD_ARGUMENT,
                          fmt::format("part {}: only {} have been prepared", part, open.prepared_parts));
        open.renderer.draw(part);
    });
}

SceneryStatus scenery_renderer_progress(SceneryRenderer renderer, SceneryProgress* progress) {
    return with<OpenRenderer>(renderer, [&](const OpenRenderer& open) {
        required(progress, "progress") = static_cast<SceneryProgress>(open.renderer.progress());
    });
}

SceneryStatus scenery_renderer_counter(SceneryRenderer renderer, const char* name, uint64_t* value) {
    return with<OpenRenderer>(renderer, [&](const OpenRenderer& open) {
        const std::string wanted = required_text(name, "name");
        std::optional<std::uint64_t> answer;
        for (const auto& [group, own, count] : list_counters(open.renderer.stats())) {
            if (wanted == (group.empty() ? own : fmt::format("{}.{}", group, own))) answer = count;
        }
        required(value, "value") = found(answer, "counter called " + quoted_briefly(wanted));
    });
}

SceneryStatus scenery_renderer_diagnostics(SceneryRenderer renderer, const SceneryDiagnostic** list,
                                           size_t* count) {
    return with<OpenRenderer>(renderer, [&](OpenRenderer& open) {
        if (!list || !count) refuse_null("the output");
        const std::vector<Diagnostic> all = open.renderer.take_diagnostics();
        Result result;
        result.give(result.diagnostics(all), all.size(), list, count);
    });
}
