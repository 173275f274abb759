#include <fmt/core.h>

#include "cache/worker_pool.h"
#include "materials/style_key.h"
#include "renderer/formats/file_versions.h"
#include "renderer/formats/files.h"
#include "renderer/formats/finish_expansion.h"
#include "renderer/formats/items.h"
#include "renderer/formats/key_reader.h"
#include "renderer/formats/layers.h"
#include "renderer/formats/prefabs.h"
#include "renderer/formats/properties.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/scene_versions.h"
#include "renderer/formats/svg_file.h"
#include "renderer/formats/terrain_layer.h"
#include "renderer/formats/tilemap_layer.h"
#include "renderer/geometry/limits.h"

#include <glm/common.hpp>

namespace scenery {
namespace {

int read_scene_version(JsonObject& root) {
    const std::optional<JsonNode> version = root.find("version");
    const auto number = static_cast<int>(version ? version->integer(1, INT32_MAX) : 1);
    if (number <= scene_format_version) return number;
    version->fail(fmt::format(
        "this scene is version {}, and this release of Scenery reads up to version {}; use a newer one",
        version->json(), scene_format_version));
}

Camera read_camera_keys(JsonObject& object) {
    Camera camera;
    if (const auto center = object.find("center")) camera.center = to_vec2(center->point());
    if (const auto zoom = object.find("zoom")) camera.zoom = zoom->number(Camera::min_zoom, Camera::max_zoom);
    return camera;
}

std::vector<Shot> read_shots(const JsonNode& node, ReadContext& context) {
    std::vector<Shot> shots;
    for (const JsonNode item : node.items()) {
        context.attempt([&] {
            JsonObject object(item);
            Shot shot{object["time"].number(0, max_seconds), read_camera_keys(object),
                      default_shot_ease(context.version)};
            if (context.version >= 2) {
                KeyReader read(object, false);
                read.optional("ease", shot.ease, one_of<Ease>(ease_names));
                read.optional("properties", shot.properties, read_properties);
            }
            shot.unknown = context.unknown_keys(object, KeyOwner::shot);
            shots.push_back(std::move(shot));
        });
    }
    std::ranges::stable_sort(shots, {}, &Shot::time);
    return shots;
}

glm::ivec2 read_frame(const JsonNode& node) {
    const glm::dvec2 size = node.extent();
    if (size != glm::floor(size) || std::max(size.x, size.y) > max_picture_side)
        node.fail_expecting(fmt::format("[width, height] in whole pixels, up to {}", max_picture_side));
    return size;
}

void read_own_finish(const JsonNode& node, ReadContext& context, std::vector<OwnFinish>& finishes) {
    if (const auto other = resolve_finish(node.key(), finishes);
        other && !is_free_finish_name(node.key(), finishes)) {
        node.fail(fmt::format("there is already a finish called {}; choose another name",
                              quoted_briefly(other->name)));
    }
    if (finishes.size() == max_finishes)
        node.fail(fmt::format("more than the limit of {} finishes", max_finishes));
    // Listed before it is read, so that a mistake in it is not reported again for each of its surfaces.
    OwnFinish& finish = finishes.emplace_back(OwnFinish{node.key(), std::make_shared<ImageAsset>()});
    JsonObject object(node);
    if (context.version < 2 || object.find("image")) {
        finish.image = context.image(object["image"]);
    } else if (const auto prefab = object.find("prefab")) {
        finish.prefab = prefab->string();
        finish.image.reset();
    } else {
        node.fail(R"(a finish has either "image" or "prefab")");
    }
    if (const auto period = object.find("period")) {
        finish.period = period->extent();
        if (std::min(finish.period->x, finish.period->y) < min_scale)
            period->fail_expecting(fmt::format("at least {}", min_scale));
    }
    if (const auto filter = finish.image ? object.find("filter") : std::nullopt)
        finish.filter = read_filter(*filter);
    finish.unknown = context.unknown_keys(object);
}

SceneSettings read_scene_settings(JsonObject& root, ReadContext& context) {
    SceneSettings settings = SceneSettings::defaults(context.version);
    const auto read = [&](std::string_view key, const auto& reader) {
        if (const auto node = root.find(key)) context.attempt([&] { reader(*node); });
    };
    read("clear_color", [&](const JsonNode& node) { settings.clear_color = node.color(); });
    read("camera", [&](const JsonNode& node) {
        JsonObject object(node);
        settings.camera = read_camera_keys(object);
        settings.unknown_in_camera = context.unknown_keys(object);
    });
    read("shots", [&](const JsonNode& node) { settings.shots = read_shots(node, context); });
    read("finishes", [&](const JsonNode& node) {
        for (const JsonNode member : node.members()) {
            context.attempt([&] { read_own_finish(member, context, settings.finishes); });
        }
    });
    if (context.version < 2) return settings;
    read("frame", [&](const JsonNode& node) { settings.frame = read_frame(node); });
    read("grid", [&](const JsonNode& node) { settings.grid = node.number(min_grid, max_grid); });
    read("budget_mib", [&](const JsonNode& node) { settings.budget_mib = node.number(0, max_budget_mib); });
    read("over_budget", [&](const JsonNode& node) {
        settings.over_budget = static_cast<OverBudget>(node.choice(over_budget_names));
    });
    read("antialias", [&](const JsonNode& node) { settings.antialias = node.boolean(); });
    read("sharp", [&](const JsonNode& node) { settings.sharp = node.boolean(); });
    read("properties", [&](const JsonNode& node) { settings.properties = read_properties(node); });
    return settings;
}

void make_prefab_finishes(JsonObject& root, ReadContext& context, Document& document) {
    Expander expander(document);
    for (const Diagnostic& refusal : expand_finishes(document, expander)) {
        Diagnostic placed = root.node().diagnostic(Severity::error, refusal.message);
        placed.location = refusal.location;
        context.report(std::move(placed));
    }
}

/// Returns whether it made up any id.
bool read_scene(const JsonDocument& json, ReadContext& context, Document& document) {
    JsonObject root(json.root());
    context.version = read_scene_version(root);
    document.settings = read_scene_settings(root, context);
    const JsonNode layers = root["layers"];
    if (layers.items().size() > max_layers)
        layers.fail(fmt::format("more than the limit of {} layers", max_layers));
    ItemReader items(layers, context, document);
    if (const auto prefabs = context.version >= 2 ? root.find("prefabs") : std::nullopt)
        context.attempt([&] { read_prefabs(*prefabs, context, items, document); });
    if (!context.saving()) make_prefab_finishes(root, context, document);
    for (const JsonNode item : layers.items()) {
        // A layer that cannot be read keeps its place, so that later layers are reported by the right index.
        Layer& layer = document.layers.emplace_back();
        document.items.set_layer_index(layer.id, document.layers.size() - 1);
        context.attempt([&] {
            JsonObject object(item);
            const auto read_surfaces = [&] { items.read_list(object, "surfaces", layer.id); };
            read_layer(object, context, read_surfaces, layer);
        });
    }
    document.settings.unknown = context.unknown_keys(root, KeyOwner::scene);
    return items.made_up_any_id();
}

void read_first_text(std::string text, ReadContext& context, Document& document) {
    Job<std::pair<FileVersion, PackedText>> packing(
        Lane::helper, [&] { return std::pair(version_of(text), PackedText(text)); });
    const JsonDocument json(text, display_name(context.file()));
    auto [version, packed] = packing.get();
    // Before the items take their memory.
    std::string().swap(text);
    const bool lacks_ids = read_scene(json, context, document);
    note_version(document.source, context.file(), version);
    document.source.first_text = std::make_shared<const FirstText>(FirstText{
        std::move(packed), context.assets().files.real(context.file()), context.references(), lacks_ids});
}

void read_any_file(ReadContext& context, Document& document) {
    const auto import = [&](LayerContent content) {
        document.layers.push_back({{.name = context.file().stem().string()}, std::move(content)});
        document.source.imported = true;
    };
    if (is_svg_file(context.file())) {
        document = open_svg(context.file(), context.assets());
        for (Diagnostic& warning : document.source.warnings) context.report(std::move(warning));
    } else if (auto terrain = open_as_terrain(context.file(), context)) {
        import(std::move(*terrain));
    } else if (auto map = open_as_tilemap(context.file(), context)) {
        document.settings.clear_color = background_of(*map).value_or(document.settings.clear_color);
        import(std::move(*map));
    } else {
        read_first_text(context.assets().files.read(context.file()), context, document);
    }
}

/// The document as far as `read` gets, with its errors left among its warnings.
template <typename Read>
Document read_leniently(ReadContext context, const Read& read) {
    // A map or a terrain is drawn as it always was, and as a scene it needs nothing new.
    Document document{.settings = SceneSettings::defaults(1)};
    document.source.reader = context.assets().files.reader();
    context.attempt([&] { read(context, document); });
    document.source.file = context.file();
    document.source.warnings = context.take_diagnostics();
    return document;
}

Document without_errors(Document document) {
    const auto error = std::ranges::find(document.source.warnings, Severity::error, &Diagnostic::severity);
    if (error != document.source.warnings.end()) throw Error(*error);
    return document;
}

/// Such a finish is drawn, but only as its mean colour.
void warn_of_large_finishes(const Document& document, std::vector<Diagnostic>& diagnostics) {
    if (document.settings.over_budget == OverBudget::coarse) return;
    const std::size_t budget = document.settings.budget_bytes();
    for (const OwnFinish& finish : document.settings.finishes) {
        const Finish resolved = *resolve_finish(finish.name, {&finish, 1});
        const std::size_t bytes = resolved.style_key({}, Kind::wall).bytes();
        if (!resolved.usable() || bytes <= budget) continue;
        diagnostics.push_back({Severity::warning, document.source.file.string(),
                               "/finishes/" + finish.name + (finish.image ? "/image" : "/prefab"),
                               fmt::format("it takes {} MiB, and the styles' budget is {} MiB; shrink it, or "
                                           "draw with --over-budget coarse or a larger --budget-mib",
                                           bytes >> 20, budget >> 20)});
    }
}

}  // namespace

Document load_document(const std::filesystem::path& file, const FileSource& files) {
    if (files.is_disk()) check_reachable(file);
    return without_errors(
        read_leniently(ReadContext(file, std::make_shared<AssetCache>(files)), read_any_file));
}

Document parse_document(std::string text, const std::filesystem::path& file,
                        std::shared_ptr<AssetCache> cache) {
    return without_errors(
        read_leniently(ReadContext(file, std::move(cache)), [&](ReadContext& context, Document& document) {
            read_first_text(std::move(text), context, document);
        }));
}

Document parse_again(std::string_view text, const std::filesystem::path& file, const FirstText* first,
                     const FileSource& files) {
    return without_errors(read_leniently(
        ReadContext::for_saving(file, first, files), [&](ReadContext& context, Document& document) {
            read_scene(JsonDocument(text, display_name(context.file())), context, document);
        }));
}

std::vector<Diagnostic> check_document(const std::filesystem::path& file) {
    check_reachable(file);
    const Document document = read_leniently(ReadContext(file), read_any_file);
    for (const Layer& layer : document.layers) {
        if (const auto* terrain = std::get_if<TerrainLayer>(&layer.content)) verify_files(*terrain);
    }
    std::vector<Diagnostic> diagnostics = document.source.warnings;
    std::ranges::move(asset_problems(document, {.whole_worlds = true}), std::back_inserter(diagnostics));
    warn_of_large_finishes(document, diagnostics);
    return diagnostics;
}

}  // namespace scenery
