#include "app/export/export.h"

#include "app/export/export_job.h"
#include "app/export/godot/godot_export.h"
#include "app/export/tiled/tiled_export.h"
#include "renderer/formats/files.h"

namespace scenery {

std::optional<std::string> why_not_an_export(const std::filesystem::path& file) {
    if (has_extension(file, {".tmx", ".tmj", ".tscn"})) return std::nullopt;
    return "end the name in .tmx or .tmj for Tiled, or in .tscn for Godot";
}

std::vector<std::string> export_scene(const Scene& scene, const ExportRequest& request, GlLoader loader,
                                      const ExportProgress& progress) {
    if (const auto refusal = why_not_an_export(request.file))
        throw Error(display_name(request.file), "", *refusal);
    if (!request.instead.empty())
        return export_scene(Scene::load(request.instead), {request.file, request.godot, request.scale},
                            loader, progress);
    const Document& document = SceneAccess::document(scene);
    for (const Diagnostic& problem : asset_problems(document, {.hidden_too = true, .whole_worlds = true})) {
        if (problem.severity == Severity::error) throw Error(problem);
    }

    ExportJob job(scene, request, loader, progress);
    if (!document.settings.shots.empty()) job.losses.note("the shots");
    if (motion_of(document).exists()) job.losses.note("the keys: items are as they are at time 0");
    for (const Layer& layer : document.layers) {
        if (layer.settings.blend != Blend::normal || document.items.siblings(layer.id).traits().blends)
            job.losses.note("blend modes", layer.settings.name);
    }
    if (has_extension(request.file, {".tscn"})) {
        job.files.commit(godot_text(job, request.godot));
    } else {
        const TiledElement map = tiled_map(job);
        job.files.commit(has_extension(request.file, {".tmx"}) ? tmx_text(map) : tmj_text(map));
    }
    return job.losses.phrases();
}

Diagnostic warning_of_loss(const ExportRequest& request, const std::string& loss) {
    return {Severity::warning, display_name(request.file), "", "not carried over: " + loss};
}

}  // namespace scenery
