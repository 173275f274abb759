#include "renderer/c/open_scene.h"

namespace scenery::c {
namespace {

/// The parts that a callback has given.
struct Buffer {
    static constexpr std::string_view kind = "buffer";

    std::vector<std::string> parts;
};

/// What `fill(handle)` adds to a buffer.
template <typename Fill>
std::vector<std::string> parts_from(const Fill& fill) {
    const auto buffer = std::make_shared<Buffer>();
    const SceneryBuffer handle = new_handle(buffer);
    try {
        fill(handle);
    } catch (...) {
        Handles<Buffer>::all().take(handle);
        throw;
    }
    Handles<Buffer>::all().take(handle);
    return std::move(buffer->parts);
}

FileReader reader_of(const SceneryFileReader& game) {
    if (!game.read) refuse_null("the reader's read");
    FileReader reader;
    reader.read = [game](const std::string& name) -> std::optional<std::string> {
        bool exists = false;
        std::string bytes;
        for (const std::string& part :
             parts_from([&](SceneryBuffer out) { exists = game.read(game.user, name.c_str(), out); }))
            bytes += part;
        return exists ? std::optional(std::move(bytes)) : std::nullopt;
    };
    if (!game.list) return reader;
    reader.list = [game](const std::string& folder) {
        return parts_from([&](SceneryBuffer out) { game.list(game.user, folder.c_str(), out); });
    };
    return reader;
}

}  // namespace

OpenScene::OpenScene(Scene opened)
    : scene(std::move(opened)), reloader(scene), salt_(next_handle() * 0x9e3779b1U) {}

SceneryItem OpenScene::handle_of(std::optional<ItemId> item) const {
    if (!item || *item == ItemId()) return 0;
    return SceneryItem{item->generation ^ salt_} << 32 | (item->index + 1);
}

ItemId OpenScene::item(SceneryItem handle) const {
    const ItemId item{static_cast<std::uint32_t>(handle) - 1,
                      static_cast<std::uint32_t>(handle >> 32) ^ salt_};
    if (!scene.contains(item)) refuse_handle("item", handle);
    return item;
}

std::vector<ItemId> OpenScene::items(const SceneryItem* handles, std::size_t count) const {
    std::vector<ItemId> all;
    for (const SceneryItem handle : required_list(handles, count, "items")) all.push_back(item(handle));
    return all;
}

}  // namespace scenery::c

using namespace scenery;
using namespace scenery::c;

SceneryStatus scenery_buffer_add(SceneryBuffer buffer, const void* bytes, size_t size) {
    return with<Buffer>(buffer, [&](Buffer& open) {
        const std::span part = required_list(static_cast<const char*>(bytes), size, "bytes");
        open.parts.emplace_back(part.begin(), part.end());
    });
}

SceneryStatus scenery_scene_create(const SceneryFileReader* reader, SceneryScene* scene) {
    return guarded([&] {
        SceneryScene& out = required(scene, "scene");
        out = new_handle(std::make_shared<OpenScene>(reader ? empty_scene(reader_of(*reader)) : Scene()));
    });
}

SceneryStatus scenery_scene_load(const char* file, const SceneryFileReader* reader, SceneryScene* scene) {
    return guarded([&] {
        SceneryScene& out = required(scene, "scene");
        const std::string name = required_text(file, "file");
        out = new_handle(
            std::make_shared<OpenScene>(reader ? load_scene(name, reader_of(*reader)) : Scene::load(name)));
    });
}

SceneryStatus scenery_scene_destroy(SceneryScene scene) {
    return destroy<OpenScene>(scene);
}

SceneryStatus scenery_scene_save(SceneryScene scene, const char* file) {
    return with_scene(scene, [&](const OpenScene& open) { open.scene.save(required_text(file, "file")); });
}

SceneryStatus scenery_scene_diagnostics(SceneryScene scene, const SceneryDiagnostic** list, size_t* count) {
    return with_scene(scene, [&](const OpenScene& open) {
        std::vector<Diagnostic> all = open.scene.diagnostics();
        all.insert(all.end(), open.warnings.begin(), open.warnings.end());
        Result result;
        result.give(result.diagnostics(all), all.size(), list, count);
    });
}

SceneryStatus scenery_scene_properties(SceneryScene scene, const SceneryProperties** properties) {
    return with_scene(scene, [&](const OpenScene& open) {
        Result result;
        result.give_one(result.properties(open.scene.properties()), properties);
    });
}

SceneryStatus scenery_scene_reload(SceneryScene scene, const SceneryReloaded** what) {
    return with_scene(scene, [&](OpenScene& open) {
        const Reloaded done = open.reloader.reload(open.scene);
        if (!what) return;
        Result result;
        result.give_one<SceneryReloaded>(
            {done.changed, done.whole_scene, result.diagnostics(done.problems), done.problems.size()}, what);
    });
}

SceneryStatus scenery_scene_watch(SceneryScene scene, bool scene_file) {
    return with_scene(
        scene, [&](OpenScene& open) { open.reloader = Reloader(open.scene, {.scene_file = scene_file}); });
}

SceneryStatus scenery_scene_mark_changed(SceneryScene scene, const char* file) {
    return with_scene(scene,
                      [&](OpenScene& open) { open.reloader.mark_changed(required_text(file, "file")); });
}
