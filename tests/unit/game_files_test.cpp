#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/colliders.h>
#include <scenery/maps.h>

#include "materials/color.h"
#include "renderer/formats/png_writer.h"
#include "tests/support/file_pack.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/terrain_files.h"

namespace scenery {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* system_font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";

auto diagnostic_saying(const char* text) {
    return testing::Property(&Diagnostic::text, HasSubstr(text));
}

std::string png_of_width(int width) {
    const ScratchFolder folder;
    write_png(folder / "a.png", Bitmap({width, 4}, white));
    return read_file(folder / "a.png");
}

std::string scene_of_items(const std::string& items, const std::string& keys = "") {
    return R"({"version": 2, )" + keys + R"("layers": [{"type": "surfaces", "surfaces": [)" + items + "]}]}";
}

double width_of_item(const Scene& scene, const char* id) {
    return scene.bounds(scene.find_item(id).value()).value().width;
}

TEST(PackedFiles, EachSceneHasItsOwnReaderAndNeverTheDisk) {
    const ScratchFolder folder;
    const std::string on_disk = folder.write("dot.png", png_of_width(9)).string();
    std::array<FilePack, 2> packs;
    std::vector<Scene> scenes;
    for (FilePack& pack : packs) {
        pack.files["art/dot.png"] = png_of_width(scenes.empty() ? 2 : 3);
        pack.files["levels/a.scene"] =
            scene_of_items(R"({"type": "image", "id": "dot", "image": "..\\art/dot.png"},
            {"type": "image", "image": ")" +
                           on_disk + R"("})");
        scenes.push_back(load_scene("./levels/a.scene", pack.reader()));
    }

    EXPECT_EQ(width_of_item(scenes[0], "dot"), 2);
    EXPECT_EQ(width_of_item(scenes[1], "dot"), 3);
    EXPECT_THAT(scenes[0].diagnostics(), ElementsAre(diagnostic_saying("reader does not have it")));
    EXPECT_THROW(scenes[0].add_prop(0, ImageProp{on_disk}), Error);
    EXPECT_THROW(std::ignore = load_scene("content/stages/village.scene", packs[0].reader()), Error);
}

TEST(PackedFiles, LaterEditsReadThroughIt) {
    FilePack pack{
        {{"art/dot.png", png_of_width(2)},
         {"art/wide.png", png_of_width(7)},
         {"art/sign.svg", R"(<svg width="9" height="9"><image href="wide.png"/></svg>)"},
         {"art/lamp.scene", scene_of_items(R"({"type": "image", "id": "bulb", "image": "dot.png"})")}}};
    Scene scene = empty_scene(pack.reader());
    const ItemId dot = scene.add_prop(0, ImageProp{"art/dot.png"});
    EXPECT_EQ(std::get<ImageProp>(scene.prop(dot)).image, "art/dot.png");
    EXPECT_EQ(scene.bounds(scene.import_svg(0, "art/sign.svg"))->width, 7);
    const InstanceProp lamp{scene.link_prefab("art/lamp.scene"), R"({"bulb": {"image": "art/wide.png"}})"};
    const ItemId instance = scene.add_prop(0, lamp);
    EXPECT_EQ(scene.bounds(instance)->width, 7);
    EXPECT_EQ(scene.prop(instance), Prop(lamp));
    if (std::filesystem::exists(system_font)) {
        pack.files["shop.ttf"] = read_file(system_font);
        EXPECT_NO_THROW(scene.add_prop(0, TextProp{"Inn", "shop.ttf"}));
        EXPECT_THROW(scene.add_prop(0, TextProp{"Inn", system_font}), Error);
    }

    const ScratchFolder folder;
    scene.save(folder / "a.scene");
    pack.files["a.scene"] = read_file(folder / "a.scene");
    EXPECT_THAT(load_scene("a.scene", pack.reader()).diagnostics(), IsEmpty());
}

TEST(PackedFiles, SoDoEditsInJsonWithPathsFromTheScene) {
    FilePack pack{{{"art/dot.png", png_of_width(2)}, {"levels/a.scene", scene_of_items("")}}};
    pack.add_folder("maps", "tests/fixtures/tiles");
    Scene scene = load_scene("levels/a.scene", pack.reader());
    const ItemId dot = scene.add_item(0, R"({"type": "image", "image": "../art/dot.png"})");
    EXPECT_THAT(scene.item_json(dot), HasSubstr(R"("../art/dot.png")"));
    scene.add_layer(1, R"({"type": "tilemap", "map": "../maps/objects.tmx"})");
    scene.change_layer(1, R"({"position": [5, 5]})");
    EXPECT_EQ(map_info(scene, {1}).name, "objects");
    scene.change_layer(1, R"({"map": "../maps/infinite.tmj"})");
    EXPECT_EQ(map_info(scene, {1}).name, "infinite");
    EXPECT_THAT(scene.layer_json(1), HasSubstr(R"("../maps/infinite.tmj")"));
}

TEST(PackedFiles, MapsAreWhatTheyAreOnTheDisk) {
    FilePack pack;
    pack.add_folder("p", "tests/fixtures/faults");
    pack.add_folder("p/tiles", "tests/fixtures/tiles");
    for (const std::string name : {"tiles/both.world", "tiles/world.ldtk", "tiled-class-defaults/m.tmx",
                                   "metatileset/map.tmx", "wrong-case/map.tmx", "drive-letter/map.tmx"}) {
        const Scene packed = load_scene("p/" + name, pack.reader());
        const Scene plain =
            Scene::load((name.starts_with("tiles/") ? "tests/fixtures/" : "tests/fixtures/faults/") + name);
        EXPECT_EQ(colliders(packed), colliders(plain)) << name;
        EXPECT_EQ(map_count(packed, 0), map_count(plain, 0)) << name;
        const auto severity = [](const auto& pair) {
            return std::get<0>(pair).severity == std::get<1>(pair).severity;
        };
        EXPECT_THAT(packed.diagnostics(), testing::Pointwise(testing::Truly(severity), plain.diagnostics()))
            << name;
    }
    EXPECT_THAT([&] { return load_scene("p/tiles/both.world", {pack.reader().read}); },
                testing::ThrowsMessage<Error>(HasSubstr("does not list folders")));
}

TEST(PackedFiles, TerrainMustBeBaked) {
    const FilePack pack{
        {{"a.terrain", baked_terrain({{40, 30}, {2, 2}}, rolling_hills)},
         {"a.scene",
          R"({"layers": [{"type": "terrain", "baked": "a.terrain"}, {"type": "terrain", "heights": "a.tif"}]})"}}};
    EXPECT_THAT(load_scene("a.terrain", pack.reader()).diagnostics(), IsEmpty());
    EXPECT_THAT(load_scene("a.scene", pack.reader()).diagnostics(),
                ElementsAre(diagnostic_saying("/layers/1/heights: a.tif: a game's reader cannot")));
}

TEST(PackedFiles, WhatTheReaderThrowsIsThatFilesError) {
    const FileReader broken{
        [](const std::string&) -> std::optional<std::string> { throw std::runtime_error("bad checksum"); }};
    EXPECT_THAT([&] { return load_scene("a.scene", broken); },
                testing::ThrowsMessage<Error>("a.scene: cannot read the file: bad checksum"));
    EXPECT_THROW(std::ignore = empty_scene({}), Error);
}

TEST(PackedFiles, OnlyWhatIsMarkedIsReloaded) {
    FilePack pack{{{"dot.png", png_of_width(2)},
                   {"a.scene", scene_of_items(R"({"type": "image", "id": "dot", "image": "dot.png"})")}}};
    Scene scene = load_scene("a.scene", pack.reader());
    Reloader reloader(scene);
    pack.files["dot.png"] = png_of_width(5);
    reloader.mark_changed("unused.png");
    EXPECT_THAT(reloader.reload(scene).files, IsEmpty());
    reloader.mark_changed("./dot.png");
    EXPECT_THAT(reloader.reload(scene).files, ElementsAre("dot.png"));
    EXPECT_EQ(width_of_item(scene, "dot"), 5);

    pack.files["a.scene"] = scene_of_items(R"({"type": "image", "id": "spot", "image": "dot.png"})");
    reloader.mark_changed("a.scene");
    EXPECT_THAT(reloader.reload(scene), testing::FieldsAre(ElementsAre("a.scene"), true, true, IsEmpty()));
    EXPECT_EQ(width_of_item(scene, "spot"), 5);
}

/// Each version of a file has another size, so that a coarse clock cannot hide the change.
class GameReload : public testing::Test {
protected:
    GameReload() {
        folder.write("dot.png", png_of_width(2));
        folder.write("lamp.scene", scene_of_items(R"({"finish": "wood", "size": [3, 3]})"));
        scene = Scene::load(write_scene("dot"));
    }

    std::filesystem::path write_scene(const std::string& id) const {
        return folder.write("a.scene",
                            scene_of_items(R"({"type": "group", "items": [{"type": "image", "id": ")" + id +
                                               R"(", "image": "dot.png"}]},
            {"type": "instance", "id": "lamp", "prefab": "lamp"})",
                                           R"("prefabs": {"lamp": {"file": "lamp.scene"}}, )"));
    }

    ScratchFolder folder;
    Scene scene;
};

TEST_F(GameReload, ImagesAndPrefabsFollowTheDiskAndEditsStay) {
    Reloader reloader(scene);
    const ItemId late = scene.add_prop(0, ImageProp{folder.write("late.png", png_of_width(1))});
    folder.write("late.png", png_of_width(40));
    EXPECT_THAT(reloader.reload(scene), testing::FieldsAre(testing::SizeIs(1), true, false, IsEmpty()));
    EXPECT_EQ(scene.bounds(late)->width, 40);

    folder.write("dot.png", png_of_width(500));
    folder.write("late.png", png_of_width(600));
    folder.write("lamp.scene", scene_of_items(R"({"finish": "wood", "size": [30, 3]})"));
    EXPECT_THAT(reloader.reload(scene), testing::FieldsAre(testing::SizeIs(3), true, false, IsEmpty()));
    EXPECT_EQ(width_of_item(scene, "dot"), 500);
    EXPECT_EQ(width_of_item(scene, "lamp"), 30);
    EXPECT_EQ(scene.bounds(late)->width, 600);
    EXPECT_FALSE(reloader.reload(scene).changed);
}

TEST_F(GameReload, WhatIsBrokenKeepsItsLastGoodContent) {
    Reloader reloader(scene);
    for (const char* name : {"dot.png", "lamp.scene", "a.scene"}) {
        folder.write(name, "{half");
        EXPECT_THAT(reloader.reload(scene), testing::FieldsAre(testing::SizeIs(1), false, false,
                                                               testing::Contains(diagnostic_saying(name))));
    }
    EXPECT_EQ(width_of_item(scene, "dot"), 2);
    EXPECT_EQ(width_of_item(scene, "lamp"), 3);
    EXPECT_THAT(scene.diagnostics(), IsEmpty());
    folder.write("dot.png", png_of_width(500));
    EXPECT_TRUE(reloader.reload(scene).changed);
    EXPECT_EQ(width_of_item(scene, "dot"), 500);
}

TEST_F(GameReload, TheScenesOwnFileReplacesAllAndNoOldHandleNamesAnything) {
    Reloader reloader(scene);
    const ItemId dot = *scene.find_item("dot");
    scene.add_surface(0, {.id = "mine", .finish = "wood", .size = {1, 1}});
    scene.save(folder / "a.scene");
    EXPECT_FALSE(reloader.reload(scene).changed);

    Reloader assets_only(scene, {.scene_file = false});
    write_scene("spot");
    EXPECT_THAT(assets_only.reload(scene).files, IsEmpty());
    EXPECT_THAT(reloader.reload(scene),
                testing::FieldsAre(testing::SizeIs(1), true, true, ElementsAre(diagnostic_saying("edits"))));
    EXPECT_FALSE(scene.contains(dot));
    EXPECT_FALSE(scene.find_item("mine"));
    EXPECT_EQ(width_of_item(scene, "spot"), 2);
    EXPECT_EQ(width_of_item(scene, "lamp"), 3);
}

TEST_F(GameReload, ATiledProjectIsWatchedToo) {
    std::filesystem::copy("tests/fixtures/faults/tiled-class-defaults", folder / "");
    scene = Scene::load(folder / "m.tmx");
    Reloader reloader(scene);
    std::string project = read_file(folder / "p.tiled-project");

    folder.write("p.tiled-project", project.substr(0, 20));
    EXPECT_THAT(reloader.reload(scene).problems, ElementsAre(diagnostic_saying("p.tiled-project")));
    EXPECT_EQ(tile_info(scene, {}, 1).properties, (Properties{{"friction", 0.1}}));
    folder.write("p.tiled-project", project.replace(project.find("0.1"), 3, "0.25"));
    EXPECT_TRUE(reloader.reload(scene).changed);
    EXPECT_EQ(tile_info(scene, {}, 1).properties, (Properties{{"friction", 0.25}}));
}

}  // namespace
}  // namespace scenery
