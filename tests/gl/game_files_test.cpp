#include <fmt/core.h>
#include <scenery/maps.h>

#include "tests/gl/kept_test.h"
#include "tests/support/file_pack.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

using GameFiles = KeptTest;

TEST_F(GameFiles, APackedSceneLooksAsItDoesFromTheDisk) {
    FilePack pack;
    pack.add_folder("p", "tests/fixtures");
    for (const std::string name : {"tiles/both.world", "faults/img-exif/s.scene"}) {
        const Scene plain = Scene::load("tests/fixtures/" + name);
        const Scene packed = load_scene("p/" + name, pack.reader());
        view.camera = plain.fit(view.width, view.height);
        frame(packed);  // A world's maps are read on a worker.
        EXPECT_LE(largest_difference(settled_picture(packed), fresh_picture(plain)), 1) << name;
    }
}

TEST_F(GameFiles, AKeptPictureFollowsATileThatIsSetInAnImportedMap) {
    const ScratchFolder folder;
    folder.write("w.world", R"({"maps": [{"fileName": "a.tmx", "x": -90, "y": -70}]})");
    view = {.camera = {{40, 40}}, .width = 400, .height = 300};
    for (const char* keys : {R"(offsetx="90" offsety="70")", R"(parallaxx="-0.5" parallaxy="-0.5")"}) {
        folder.write(
            "a.tmx",
            fmt::format(R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="5" source="{}"/><layer width="2" height="1" {}><data encoding="csv">6,6</data></layer></map>)",
                        absolute_path("tests/fixtures/tiles/sheet.tsj").string(), keys));
        for (const char* name : {"a.tmx", "w.world"}) {
            // Enough behind it that a picture is worth keeping.
            Scene scene = little_town(600, false);
            scene.add_layer(1,
                            fmt::format(R"({{"type": "tilemap", "map": "{}"}})", (folder / name).string()));
            come_to_rest(scene);
            const Bitmap before = host->read();
            set_tile(scene, {1}, 0, {1, 0}, 0);
            frame(scene);
            const Bitmap after = host->read();
            EXPECT_GT(largest_difference(after, before), 100) << name << keys;
            EXPECT_LE(largest_difference(after, fresh_picture(scene)), 4) << name << keys;
        }
    }
}

}  // namespace
}  // namespace scenery
