#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/colliders.h>

#include "app/editor/maps/tile_bodies.h"
#include "renderer/formats/files.h"
#include "renderer/formats/png_writer.h"
#include "tests/support/editor_test.h"

namespace scenery {
namespace {

using testing::HasSubstr;

class TileBodies : public EditorTest {
protected:
    TileBodies() { write_png(folder / "t.png", Bitmap({16, 16}, white)); }

    /// A row of the tiles 1, 1, 2 and 3, each 4 wide.
    void open_with(const std::string& tileset_keys) {
        editor.files.open(folder.write("a.scene", R"({"layers": [{"type": "tilemap", )" + tileset_keys +
                                                      R"(, "layers": [{"data": [[1, 1, 2, 3]]}]}]})"));
    }

    void set(std::vector<TileCell> cells, BodyKind kind) {
        set_body_of_tiles(editor.session, {}, cells, kind);
    }
    std::optional<BodyKind> body_of(std::vector<TileCell> cells) {
        return body_of_tiles(*map_of(editor.session, {}).map, cells);
    }

    std::vector<Body> saved_bodies() {
        run("file.save");
        editor.files.open(folder / "a.scene");
        return colliders(editor.session.scene());
    }
};

TEST_F(TileBodies, TilesOfABareImageBecomeSolidAndOneWay) {
    open_with(R"("tileset": "t.png", "tile_size": [4, 4])");
    set({3}, BodyKind::one_way);
    set({1, 0}, BodyKind::solid);
    EXPECT_EQ(body_of({1, 0}), BodyKind::solid);
    EXPECT_EQ(body_of({2}), BodyKind::none);
    EXPECT_EQ(body_of({1, 3}), std::nullopt);

    std::vector<Body> bodies = saved_bodies();
    ASSERT_EQ(bodies.size(), 2U);
    std::ranges::sort(bodies, {}, &Body::kind);
    EXPECT_EQ(std::tuple(bodies[0].kind, bodies[0].position, bodies[0].size),
              std::tuple(BodyKind::solid, Vec2{0, 0}, Vec2{8, 4}));
    EXPECT_EQ(std::tuple(bodies[1].kind, bodies[1].position, bodies[1].size),
              std::tuple(BodyKind::one_way, Vec2{12, 0}, Vec2{4, 4}));

    set({1, 3}, BodyKind::none);
    EXPECT_THAT(colliders(editor.session.scene()), testing::IsEmpty());
    editor.session.undo();
    EXPECT_EQ(colliders(editor.session.scene()).size(), 2U);
}

TEST_F(TileBodies, AShapeThatWasDrawnInTiledIsKept) {
    folder.write("t.tsx", R"(<tileset tilewidth="4" tileheight="4"><image source="t.png"/>)"
                          R"(<tile id="1" type="slope"><objectgroup><object id="1" x="0" y="4">)"
                          R"(<polygon points="0,0 4,0 4,-4"/></object></objectgroup></tile></tileset>)");
    open_with(R"("tileset": "t.tsx")");
    set({2}, BodyKind::one_way);
    set({1, 2}, BodyKind::sensor);
    const std::vector<Body> bodies = saved_bodies();
    ASSERT_EQ(bodies.size(), 2U);
    EXPECT_EQ(std::ranges::count(bodies, BodyKind::sensor, &Body::kind), 2);
    EXPECT_EQ(std::ranges::count(bodies, BodyShape::polygon, &Body::shape), 1);
    EXPECT_THAT(read_file(folder / "t.tsx"),
                testing::ContainsRegex(R"(<tile id="0".*<tile id="1" type="slope")"));
    EXPECT_THAT(read_file(folder / "t.tsx"), testing::Not(HasSubstr("one_way")));
}

TEST_F(TileBodies, ATilesetInTheOldJsonFormIsRefused) {
    folder.write("t.json",
                 R"({"tilewidth": 4, "tileheight": 4, "image": "t.png", "tiles": {"1": {"type": "a"}}})");
    open_with(R"("tileset": "t.json")");
    editor.session.messages.attempt([&] { set({1}, BodyKind::solid); });
    EXPECT_THAT(said_in(editor.session, Tone::error), HasSubstr("before Tiled 1.2"));
    EXPECT_FALSE(editor.session.modified());
}

}  // namespace
}  // namespace scenery
