#include "renderer/formats/key_reader.h"
#include "renderer/formats/layers.h"
#include "renderer/formats/prefabs.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/scene_versions.h"

namespace scenery {
namespace {

void write_camera_keys(const Camera& camera, JsonWriter& out) {
    out.key("center").point(to_glm(camera.center)).key("zoom").number(camera.zoom);
}

void write_shots(std::span<const Shot> shots, int version, bool raising, JsonWriter& out) {
    out.key("shots").begin_array(JsonWriter::Layout::line_each);
    for (const Shot& shot : shots) {
        write_camera_keys(shot.camera, out.begin_object().key("time").number(shot.time));
        if (version >= 2) write_choice("ease", shot.ease, ease_names, out);
        write_own_keys(shot.properties, shot.unknown, raising, KeyOwner::shot, out);
        out.end();
    }
    out.end();
}

void write_finishes(std::span<const OwnFinish> finishes, JsonWriter& out, const WriteContext& context) {
    out.key("finishes").begin_object(JsonWriter::Layout::line_each);
    for (const OwnFinish& finish : finishes) {
        out.text_key(finish.name).begin_object();
        if (finish.image) out.key("image").string(context.reference(*finish.image));
        if (!finish.image) out.key("prefab").string(finish.prefab);
        if (finish.period) out.key("period").point(*finish.period);
        if (finish.filter != Filter::linear)
            out.key("filter").string(filter_names[static_cast<std::size_t>(finish.filter)]);
        out.members(finish.unknown).end();
    }
    out.end();
}

void write_version_2_settings(const SceneSettings& settings, JsonWriter& out) {
    const SceneSettings usual;
    if (settings.frame) out.key("frame").point(*settings.frame);
    if (settings.grid != usual.grid) out.key("grid").number(settings.grid);
    if (settings.budget_mib != usual.budget_mib) out.key("budget_mib").number(settings.budget_mib);
    if (settings.over_budget != usual.over_budget)
        out.key("over_budget").string(over_budget_names.at(static_cast<std::size_t>(settings.over_budget)));
    if (!settings.antialias) out.key("antialias").boolean(false);
    if (!settings.sharp) out.key("sharp").boolean(false);
}

}  // namespace

std::string serialize_document(const Document& document, const WriteContext& context) {
    const SceneSettings& settings = document.settings;
    const int version = version_to_save(document);
    const bool raising = version > settings.version;
    JsonWriter out;
    out.begin_object(JsonWriter::Layout::line_each).key("version").number(version);
    out.key("clear_color").string(to_hex(settings.clear_color));
    if (version >= 2) write_version_2_settings(settings, out);
    if (settings.camera) {
        write_camera_keys(*settings.camera, out.key("camera").begin_object());
        out.members(settings.unknown_in_camera).end();
    }
    if (!settings.shots.empty()) write_shots(settings.shots, version, raising, out);
    if (!settings.finishes.empty()) write_finishes(settings.finishes, out, context);
    write_own_keys(settings.properties, settings.unknown, raising, KeyOwner::scene, out);
    write_prefabs(document, raising, out, context);
    out.key("layers").begin_array(JsonWriter::Layout::line_each);
    for (const Layer& layer : document.layers)
        write_whole_layer(layer, document.items, raising, out, context);
    return out.end().end().take() + '\n';
}

}  // namespace scenery
