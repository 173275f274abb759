#include <fmt/core.h>
#include <scenery/maps.h>

#include "tests/gl/kept_test.h"
#include "tests/support/file_pack.h"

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
    FilePack pack;
    pack.add_folder("p", "tests/fixtures/tiles");
    pack.files["p/w.world"] = R"({"maps": [{"fileName": "a.tmx", "x": 50, "y": 20}]})";
    view.camera = {{150, 100}, 0.75};
    for (const char* keys : {R"(offsetx="60" offsety="50")", R"(parallaxx="0.5" parallaxy="0.5")"}) {
        pack.files["p/a.tmx"] =
            fmt::format(R"(<map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="5" source="sheet.tsj"/><layer width="2" height="1" {}><data encoding="csv">6,6</data></layer></map>)",
                        keys);
        for (const char* name : {"p/a.tmx", "p/w.world"}) {
            Scene scene = load_scene(name, pack.reader());
            come_to_rest(scene);
            const Bitmap before = host->read();
            set_tile(scene, {}, 0, {1, 0}, 0);
            frame(scene);
            const Bitmap after = settled_picture(scene);
            EXPECT_GT(largest_difference(after, before), 100) << name << keys;
            EXPECT_LE(largest_difference(after, fresh_picture(scene)), 1) << name << keys;
        }
    }
}

}  // namespace
}  // namespace scenery
