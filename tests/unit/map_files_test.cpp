#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/editor/commands/layer_commands.h"
#include "app/editor/editor.h"
#include "app/editor/files/hot_reload.h"
#include "app/editor/maps/map_layer_commands.h"
#include "app/editor/maps/tile_commands.h"
#include "renderer/formats/files.h"
#include "renderer/formats/png_writer.h"
#include "renderer/formats/tilemap_layer.h"
#include "renderer/scene/tiles/map_world.h"
#include "tests/support/editor_test.h"

namespace scenery {
namespace {

using testing::HasSubstr;

std::string map_of_cells(std::string_view cells) {
    return R"(<map orientation="orthogonal" width="3" height="1" tilewidth="4" tileheight="4">)"
           R"(<tileset firstgid="1" source="t.tsx"/><layer name="ground" width="3" height="1">)"
           R"(<data encoding="csv">)" +
           std::string(cells) + "</data></layer></map>";
}

class MapFiles : public EditorTest {
protected:
    MapFiles() {
        draw_sheet(white);
        folder.write("t.tsx", tileset);
        editor.dialogs.attended = true;
        editor.files.open(file);
    }

    void draw_sheet(Color color) const { write_png(folder / "t.png", Bitmap({16, 16}, color)); }
    void paint(int x, TileCell tile) { paint_cells(editor.session, {}, std::array{CellPaint{{x, 0}, tile}}); }
    [[nodiscard]] static std::vector<TileCell> row(const Editor& of, TileTarget target = {}) {
        return stamp_of_cells(*map_of(of.session, target).map, 0, {{0, 0}, {3, 1}}).cells;
    }
    [[nodiscard]] std::vector<TileCell> row() const { return row(editor); }

    std::string tileset = R"(<tileset tilewidth="4" tileheight="4"><image source="t.png"/></tileset>)";
    std::filesystem::path file = folder.write("a.tmx", map_of_cells("1,1,1"));
};

TEST_F(MapFiles, OurOwnSaveKeepsTheHistoryAndTiledsEndsIt) {
    paint(0, 2);
    run("file.save");
    pass(1);
    EXPECT_EQ(editor.title(), "a.tmx - Scenery");
    EXPECT_EQ(editor.session.undo_label(), "Paint");

    folder.write("a.tmx", map_of_cells("3,3,3"));
    pass(1);
    EXPECT_THAT(row(), testing::ElementsAre(3, 3, 3));
    EXPECT_EQ(editor.session.undo_label(), "");
    EXPECT_THAT(said_in(editor.session, Tone::warning), HasSubstr("history starts again"));
    paint(1, 4);
    run("file.save");
    EXPECT_EQ(read_file(file), map_of_cells("3,4,3"));
}

TEST_F(MapFiles, AChangeUnderUnsavedEditsAsksAndIsKeptBesideTheFile) {
    paint(0, 2);
    folder.write("a.tmx", map_of_cells("3,3,3"));
    pass(1);
    EXPECT_EQ(editor.name_of_changed_file(), "a.tmx");
    run("file.save");
    answer("Cancel");
    EXPECT_EQ(read_file(file), map_of_cells("3,3,3"));
    run("file.save");
    answer("Save");
    EXPECT_EQ(read_file(file), map_of_cells("2,1,1"));
    EXPECT_EQ(read_file(folder / "a.conflict-1.tmx"), map_of_cells("3,3,3"));
    EXPECT_FALSE(editor.changed_on_disk());
}

TEST_F(MapFiles, ReloadTakesTheOtherVersionAndIgnoreSavesWithoutAsking) {
    paint(0, 2);
    folder.write("a.tmx", map_of_cells("3,3,3"));
    pass(1);
    run("file.reload");
    EXPECT_THAT(row(), testing::ElementsAre(3, 3, 3));
    EXPECT_FALSE(editor.session.modified() || editor.changed_on_disk());

    paint(0, 2);
    folder.write("a.tmx", map_of_cells("4,4,10"));
    pass(1);
    run("file.ignore");
    run("file.save");
    EXPECT_EQ(read_file(file), map_of_cells("2,3,3"));
}

TEST_F(MapFiles, ANewPictureLosesNoEditAndShowsAfterUndoToo) {
    paint(0, 2);
    set_map_layer(editor.session, {}, {"soil"});
    paint(1, 3);
    draw_sheet({255, 0, 0, 255});
    pass(1);
    EXPECT_THAT(row(), testing::ElementsAre(2, 3, 1));
    EXPECT_EQ(map_of(editor.session, {}).map->layers[0]->name(), "soil");
    run("edit.undo");
    run("edit.undo");
    EXPECT_EQ((*map_of(editor.session, {}).map->tiles)[1].image->bitmap.pixels[0].g, 0);
    run("file.save");
    EXPECT_EQ(read_file(file), map_of_cells("2,1,1"));
}

TEST_F(MapFiles, AReloadThatWouldLosePaintedTilesIsHeldBack) {
    paint(0, 16);
    run("file.save");
    write_png(folder / "t.png", Bitmap({16, 8}, white));
    pass(1);
    EXPECT_THAT(said_in(editor.session, Tone::warning), HasSubstr("stays as it was"));
    run("file.save");
    EXPECT_EQ(read_file(file), map_of_cells("16,1,1"));
}

TEST_F(MapFiles, AWorldKeepsAnEditedMapAndEndsTheHistoryWhenItsListChanges) {
    folder.write("b.tmx", map_of_cells("4,4,4"));
    editor.files.open(folder.write("w.world", R"({"maps": [{"fileName": "a.tmx"}]})"));
    set_map_layer(editor.session, {}, {"soil"});
    folder.write("w.world", R"({"maps": [{"fileName": "b.tmx", "x": 1}]})");
    pass(1);
    EXPECT_THAT(row(), testing::ElementsAre(1, 1, 1));

    paint(0, 2);
    folder.write("w.world", R"({"maps": [{"fileName": "b.tmx"}, {"fileName": "a.tmx"}]})");
    pass(1);
    run("edit.undo");
    run("file.save");
    EXPECT_EQ(read_file(folder / "b.tmx"), map_of_cells("4,4,4"));
    EXPECT_THAT(read_file(file), testing::AllOf(HasSubstr("soil"), HasSubstr("2,1,1")));
}

TEST_F(MapFiles, AMapOfAWorldThatChangesJustAfterItIsReadIsReadAgain) {
    editor.files.open(
        folder.write("w.world", R"({"maps": [{"fileName": "a.tmx", "width": 48, "height": 16}]})"));
    const std::int64_t opened = stamp_time_now();
    ASSERT_EQ(world_maps_read(editor.session.document()), 0U);
    std::get<TilemapLayer>(editor.session.document().layers[0].content).map->world->load(0);
    while (stamp_of(folder.write("a.tmx", map_of_cells("4,4,4"))).modified < opened) continue;
    pass(1);
    EXPECT_THAT(row(), testing::ElementsAre(4, 4, 4));
}

TEST_F(MapFiles, TheEditsOfAWorldAndItsTilesetAreRecovered) {
    editor.files.open(folder.write("w.world", R"({"maps": [{"fileName": "a.tmx"}]})"));
    paint(2, 5);
    add_terrain_set(editor.session, {}, terrain_layouts()[0], 1, "sea");
    auto crashed = std::make_unique<Editor>(Scene(), View{}, folder / "other");
    crashed->files.open(folder / "w.world");
    paint_cells(crashed->session, {}, std::array{CellPaint{{0, 0}, 7}});
    add_terrain_set(crashed->session, {}, terrain_layouts()[0], 1, "lava");
    crashed->files.keep_unsaved_work();
    crashed.reset();

    Editor next(Scene(), {}, folder / "other");
    ASSERT_TRUE(next.files.offer_recovery());
    next.dialogs.answer(0);
    EXPECT_EQ(read_file(folder / "t.tsx"), tileset);
    next.run(action("file.save"));
    EXPECT_EQ(next.title(), "w.world - Scenery");
    EXPECT_EQ(read_file(file), map_of_cells("7,1,1"));
    EXPECT_THAT(read_file(folder / "t.tsx"), HasSubstr("lava"));

    run("file.save");
    EXPECT_THAT(editor.dialogs.question().value().text, HasSubstr("a.tmx, t.tsx"));
}

TEST_F(MapFiles, AMapThatIsAddedAgainHasTheEditsAndThenNeedsAScene) {
    paint(0, 2);
    add_layer(editor.session, "again", with_source({}, {.map = file}));
    paint_cells(editor.session, {1}, std::array{CellPaint{{1, 0}, 3}});
    EXPECT_THAT(row(), testing::ElementsAre(2, 3, 1));
    run("file.save");
    editor.dialogs.choose_file(folder / "both");
    EXPECT_EQ(editor.title(), "both.scene - Scenery");
    EXPECT_EQ(read_file(file), map_of_cells("2,3,1"));
}

TEST_F(MapFiles, SaveAsKeepsAMapsNameAMapsAndADeletedOneIsWrittenAgain) {
    std::filesystem::remove(file);
    run("file.save");
    EXPECT_EQ(read_file(file), map_of_cells("1,1,1"));
    run("file.save_as");
    editor.dialogs.choose_file(folder / "pond.tmj");
    EXPECT_EQ(editor.title(), "pond.tmj - Scenery");
    EXPECT_EQ(read_file(folder / "pond.tmj").front(), '{');
}

}  // namespace
}  // namespace scenery
