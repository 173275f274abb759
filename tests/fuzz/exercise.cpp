#include "tests/fuzz/exercise.h"

#include <scenery/colliders.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "renderer/formats/scene_file.h"
#include "renderer/formats/svg_file.h"
#include "renderer/plan/draw_list.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

void exercise_file(const std::filesystem::path& file, const std::uint8_t* bytes, std::size_t count) {
    std::ofstream(file, std::ios::binary)
        .write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
    Scene scene;
    try {
        scene = Scene::load(file);
        std::ignore = colliders(scene);
    } catch (const Error&) {
        return;
    }
    const Document& document = SceneAccess::document(scene);
    std::ignore = scene.diagnostics();
    for (const Camera& camera :
         {scene.camera(64, 48), scene.fit(64, 48), scene.camera_at(1).value_or(Camera{})}) {
        std::ignore = plan_view(
            document, {.camera = camera, .width = 64, .height = 48, .time = 1.5, .show_shapes = true}, 0);
    }
    if (document.source.imported && !is_svg_file(file)) return;
    const auto plain = [&](const Document& each) { return serialize_document(each, WriteContext(file)); };
    if (plain(parse_document(plain(document), file)) != plain(document)) std::abort();
    if (document.source.imported) return;
    if (text_to_save(document, file) != document.source.first_text->text.unpacked()) std::abort();

    // Edits that a save has to work into the text as it is spelled.
    Document edited = document;
    edited.settings.clear_color.r ^= 1;
    std::ranges::reverse(edited.layers);
    for (Layer& layer : edited.layers) layer.settings.visible = !layer.settings.visible;
    if (plain(parse_document(text_to_save(edited, file), file)) != plain(edited)) std::abort();
}

}  // namespace scenery
