#include "tests/fuzz/exercise.h"

#include <scenery/colliders.h>

#include <cstdlib>
#include <fstream>

#include "renderer/formats/scene_file.h"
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
    if (document.source.imported) return;
    const std::string saved = serialize_document(document, file);
    if (serialize_document(parse_document(saved, file), file) != saved) std::abort();
}

}  // namespace scenery
