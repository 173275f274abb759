#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/colliders.h>
#include <scenery/maps.h>

#include "renderer/formats/json_properties.h"
#include "tests/support/file_pack.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

auto map_call_fails_with(const char* message) {
    return testing::ThrowsMessage<Error>(HasSubstr(message));
}

/// The tile fixtures, and maps beside them whose sheet has the numbers 11 to 14.
class MapApi : public testing::Test {
protected:
    MapApi() { pack.add_folder("maps", "tests/fixtures/tiles"); }

    void write_map(const std::string& name, const std::string& body,
                   const std::string& header = R"(orientation="orthogonal")") {
        pack.files["maps/" + name] = fmt::format(
            R"(<map {} width="3" height="2" tilewidth="16" tileheight="16"><tileset firstgid="11" source="sheet.tsj"/>
            <tileset firstgid="1" source="shapes.tsx"/>{}</map>)",
            header, body);
    }

    static std::string ground(const std::string& cells, const std::string& keys = "") {
        return fmt::format(
            R"(<layer name="ground" width="3" height="2" {}><data encoding="csv">{}</data></layer>)", keys,
            cells);
    }

    [[nodiscard]] Scene open(const std::string& name) const {
        return load_scene("maps/" + name, pack.reader());
    }

    [[nodiscard]] Scene open_placed(const std::string& name, const std::string& keys) {
        pack.files["maps/placed.scene"] =
            fmt::format(R"({{"layers": [{{"type": "tilemap", "map": "{}", {}}}]}})", name, keys);
        return open("placed.scene");
    }

    FilePack pack;
};

TEST_F(MapApi, AMapAndItsLayersSayWhatTheirAuthorDid) {
    write_map("a.tmx",
              R"(<properties><property name="music" value="cave.ogg"/></properties>
        <group name="house"><properties><property name="warm" type="bool" value="true"/></properties>)" +
                  ground("0,0,0,0,0,0", R"(class="Floor" visible="0")") +
                  R"(<objectgroup name="things"/></group><imagelayer name="sky"/>)",
              R"(orientation="orthogonal" class="Cave")");
    const Scene scene = open_placed("a.tmx", R"("position": [100, 0], "scale": 2)");

    EXPECT_EQ(map_info(scene, {}),
              (MapInfo{"a", "Cave", {{"music", "cave.ogg"}}, {100, 0, 96, 64}, 3, 2, {32, 32}}));
    const Properties warm{{"warm", true}};
    EXPECT_THAT(map_layers(scene, {}),
                ElementsAre(MapLayerInfo{"ground", {"house"}, MapLayerKind::tiles, "Floor", warm, false},
                            MapLayerInfo{"things", {"house"}, MapLayerKind::objects, "", warm},
                            MapLayerInfo{"sky", {}, MapLayerKind::image}));
    EXPECT_EQ(find_map_layer(scene, {}, "house/things"), 1);
    EXPECT_EQ(find_map_layer(scene, {}, "sky"), 2);
    EXPECT_EQ(find_map_layer(scene, {}, "house"), std::nullopt);
}

TEST_F(MapApi, ObjectsComeInWorldUnitsWithWhatTheirTemplatesAndTilesSay) {
    write_map("a.tmx",
              R"(<objectgroup name="things" offsetx="5"><object id="7" template="crate.tx" x="0" y="16"/>
        <object id="8" gid="2147483649" x="32" y="32"/><object id="9" name="spawn" type="Hero" x="4" y="8" visible="0"><point/></object>
        <object id="10" x="10" y="10" width="8" height="4" rotation="90"><text>Hello</text></object></objectgroup>)");
    const std::vector<MapObject> objects =
        map_objects(open_placed("a.tmx", R"("position": [100, 0], "scale": 2)"), {});

    ASSERT_EQ(objects.size(), 4);
    EXPECT_THAT(objects[0], testing::FieldsAre("7", "crate", "", Properties{{"mass", 3.0}},
                                               MapObjectKind::tile, 0, true, Vec2{110, 32}, Vec2{64, 32}, 0,
                                               Box{110, 0, 64, 32}, testing::SizeIs(4), "", 2));
    EXPECT_EQ(objects[1].tile, 1 | tile_flipped_x);
    EXPECT_EQ(objects[1].type, "slope");
    EXPECT_EQ(objects[1].properties.at("friction"), PropertyValue(0.5));
    EXPECT_THAT(objects[2], testing::FieldsAre("9", "spawn", "Hero", Properties{}, MapObjectKind::point, 0,
                                               false, Vec2{118, 16}, Vec2{}, 0, Box{118, 16, 0, 0},
                                               ElementsAre(Vec2{118, 16}), "", 0));
    EXPECT_THAT(objects[3],
                testing::FieldsAre("10", "", "", Properties{}, MapObjectKind::text, 0, true, Vec2{130, 20},
                                   Vec2{16, 8}, 90, Box{122, 20, 8, 16}, testing::SizeIs(4), "Hello", 0));
}

TEST_F(MapApi, EachLdtkLevelIsAMapWithEntitiesFieldsAndValues) {
    std::string& text = pack.files["maps/world.ldtk"];
    text.insert(text.find(R"("defUid": 5)"), R"("iid": "d-1", "__tags": ["exit"], "fieldInstances": [
        {"__identifier": "key", "__value": null}, {"__identifier": "way", "__value": [{"cx": 1, "cy": 2}]}], )");
    text.insert(text.find(R"("identifier": "Cave")"),
                R"("fieldInstances": [{"__identifier": "dark", "__value": true}], )");
    Scene scene = open("world.ldtk");

    ASSERT_EQ(map_count(scene, 0), 2);
    EXPECT_EQ(map_at(scene, 0, {-10, 70}), (MapId{0, 1}));
    EXPECT_EQ(map_at(scene, 0, {-10, 10}), std::nullopt);
    EXPECT_EQ(map_info(scene, {0, 1}),
              (MapInfo{"Cave", "", {{"dark", true}}, {-32, 64, 32, 32}, 2, 2, {16, 16}}));
    EXPECT_EQ(cell_to_world(scene, {0, 1}, 1, {1, 0}), (Vec2{-4, 72}));
    EXPECT_EQ(world_to_cell(scene, {0, 1}, 1, {-4, 72}), (MapCell{1, 0}));
    const Properties fields{
        {"__tags[]", 1.0}, {"__tags[0]", "exit"}, {"way[]", 1.0}, {"way[0].cx", 1.0}, {"way[0].cy", 2.0}};
    EXPECT_THAT(map_objects(scene, {}),
                ElementsAre(testing::FieldsAre("d-1", "Door", "Door", fields, MapObjectKind::entity, 3, true,
                                               Vec2{56, 48}, Vec2{16, 32}, 0, Box{48, 16, 16, 32},
                                               testing::SizeIs(4), "", 0)));
    const std::size_t walls = *find_map_layer(scene, {}, "Walls");
    EXPECT_EQ(get_tile(scene, {}, walls, {2, 1}), 2);
    EXPECT_EQ(get_tile(scene, {}, walls, {4, 0}), 0);
    EXPECT_THAT([&] { set_tile(scene, {}, walls, {2, 1}, 0); }, map_call_fails_with("cannot be set"));
}

TEST_F(MapApi, ACellsMiddleIsInThatCellOnEveryGrid) {
    for (const char* grid : {R"("orthogonal")", R"("isometric")", R"("staggered" staggeraxis="x")",
                             R"("hexagonal" hexsidelength="6")", R"("oblique" skewx="12")"}) {
        write_map("a.tmx", ground("0,0,0,0,0,0", R"(offsetx="40" offsety="-9")"),
                  fmt::format("orientation={}", grid));
        const Scene scene =
            open_placed("a.tmx", R"("position": [7, 3], "rotation": 30, "cell_size": [8, 20])");
        for (int index = 0; index < 25; ++index) {
            const MapCell cell{index % 5 - 2, index / 5 - 2};
            EXPECT_EQ(world_to_cell(scene, {}, 0, cell_to_world(scene, {}, 0, cell)), cell) << grid;
        }
    }
    write_map("a.tmx", ground("0,0,0,0,0,0", R"(offsetx="40")"));
    EXPECT_EQ(cell_to_world(open("a.tmx"), {}, 0, {1, 0}), (Vec2{64, 8}));
}

TEST_F(MapApi, TilesGoByTheMapsOwnNumbersAndBodiesFollow) {
    write_map("a.tmx", ground("12,12,12,0,0,0"));
    Scene scene = open("a.tmx");
    EXPECT_EQ(get_tile(scene, {}, 0, {1, 0}), 12);
    EXPECT_EQ(tile_info(scene, {}, 1 | tile_flipped_y).type, "slope");
    EXPECT_EQ(tile_info(scene, {}, 13), (TileInfo{"", {{"one_way", true}}}));
    ASSERT_EQ(colliders(scene).size(), 1);

    set_tile(scene, {}, 0, {1, 0}, 0);
    EXPECT_EQ(colliders(scene).size(), 2);
    set_tile(scene, {}, 0, {2, 1}, 1 | tile_flipped_x);
    EXPECT_EQ(get_tile(scene, {}, 0, {2, 1}), 1 | tile_flipped_x);
    EXPECT_THAT(colliders(scene), testing::Contains(testing::Field(&Body::name, "ramp")));
    const std::vector<TileChange> changes = changed_tiles(scene, {});
    EXPECT_THAT(changes, ElementsAre(TileChange{0, {1, 0}, 0}, TileChange{0, {2, 1}, 1 | tile_flipped_x}));

    Scene next_day = open("a.tmx");
    set_tiles(next_day, {}, changes);
    EXPECT_EQ(colliders(next_day), colliders(scene));
}

TEST_F(MapApi, BadArgumentsChangeNothing) {
    write_map("a.tmx", ground("12,12,12,0,0,0") + R"(<objectgroup name="things"/>)");
    Scene scene = open("a.tmx");
    const auto setting = [&](TileChange bad) {
        return [&scene, bad] { set_tiles(scene, {}, std::array{TileChange{0, {0, 0}, 0}, bad}); };
    };
    EXPECT_THAT(setting({0, {1, 1}, 7}), map_call_fails_with("the map has no tile 7"));
    EXPECT_THAT(setting({0, {3, 1}, 12}), map_call_fails_with("cell (3, 1): it is outside the map"));
    EXPECT_THAT(setting({1, {0, 0}, 12}), map_call_fails_with("no tile layer"));
    EXPECT_THAT(setting({2, {0, 0}, 12}), map_call_fails_with("no layer 2"));
    EXPECT_THAT(changed_tiles(scene, {}), testing::IsEmpty());
    EXPECT_THAT([&] { return map_info(scene, {0, 1}); }, map_call_fails_with("no map 1"));
    EXPECT_THAT([&] { return get_tile(scene, {}, 1, {}); }, map_call_fails_with("has no cells"));
    EXPECT_THAT([&] { return world_to_cell(scene, {}, 0, {NAN, 0}); }, map_call_fails_with("finite"));
    EXPECT_THAT([] { return map_layers(Scene(), {}); }, map_call_fails_with("no tile map"));
    EXPECT_THAT([&] { return map_layers(open_placed("gone.tmx", R"("scale": 1)"), {}); },
                map_call_fails_with("maps/gone.tmx"));
}

TEST_F(MapApi, OneMapOfAWorldChangesAndOnlyInItsOwnLayer) {
    write_map("a.tmx", ground("12,12,12,0,0,0"));
    pack.files["maps/w.world"] =
        R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "a.tmx", "x": 100, "y": 0}]})";
    pack.files["maps/w.scene"] =
        R"({"layers": [{"type": "tilemap", "map": "w.world", "scale": 2}, {"type": "tilemap", "map": "w.world"}]})";
    Scene scene = open("w.scene");
    const MapId right = *map_at(scene, 0, {240, 10});
    EXPECT_EQ(map_info(scene, right).bounds, (Box{200, 0, 96, 64}));

    set_tile(scene, right, 0, world_to_cell(scene, right, 0, {240, 10}), 0);
    EXPECT_THAT(changed_tiles(scene, right), ElementsAre(TileChange{0, {1, 0}, 0}));
    for (const MapId other : {MapId{0, 0}, MapId{1, 1}}) EXPECT_EQ(get_tile(scene, other, 0, {1, 0}), 12);
    EXPECT_EQ(colliders(scene).size(), 5);
}

TEST_F(MapApi, ASaveKeepsInlineCellsAndWarnsOfAMapsOwn) {
    write_map("a.tmx", ground("12,12,12,0,0,0"));
    pack.files["maps/a.scene"] = R"({"layers": [{"type": "tilemap", "map": "a.tmx"},
        {"type": "tilemap", "tileset": "sheet.tsj", "layers": [{"data": [[1]]}]}]})";
    Scene scene = open("a.scene");
    set_tile(scene, {0}, 0, {1, 0}, 0);
    set_tile(scene, {1}, 0, {-4, 2}, 3);
    const ScratchFolder folder;
    scene.save(folder / "saved.scene");

    EXPECT_THAT(scene.diagnostics(),
                ElementsAre(testing::Field(&Diagnostic::message, HasSubstr("maps/a.tmx is not written"))));
    pack.files["maps/a.scene"] = read_file(folder / "saved.scene");
    EXPECT_EQ(get_tile(open("a.scene"), {1}, 0, {-4, 2}), 3);
    set_tile(scene, {0}, 0, {1, 0}, 12);
    scene.save(folder / "saved.scene");
    EXPECT_THAT(scene.diagnostics(), testing::IsEmpty());
}

TEST_F(MapApi, AReloadKeepsTheCellsThatWereSetOrSaysThatTheyAreLost) {
    pack.files["maps/w.world"] = R"({"maps": [{"fileName": "a.tmx", "x": 0, "y": 0}]})";
    for (const char* name : {"a.tmx", "w.world"}) {
        write_map("a.tmx", ground("12,12,12,0,0,0"));
        Scene scene = open(name);
        Reloader reloader(scene);
        set_tile(scene, {}, 0, {1, 0}, 13);
        const auto reload_with = [&](const std::string& body) {
            write_map("a.tmx", body);
            reloader.mark_changed("maps/a.tmx");
            return reloader.reload(scene).problems;
        };

        EXPECT_THAT(reload_with(R"(<objectgroup name="new"/>)" + ground("12,12,12,1,0,0")),
                    testing::IsEmpty());
        EXPECT_EQ(get_tile(scene, {}, 1, {0, 1}), 1);
        EXPECT_THAT(changed_tiles(scene, {}), ElementsAre(TileChange{1, {1, 0}, 13}));
        EXPECT_THAT(reload_with(""),
                    ElementsAre(testing::Field(&Diagnostic::message, HasSubstr("(1) are lost"))));
    }
}

TEST(FoldedProperties, OnlyWhatALengthMarksIsAList) {
    const auto json = [](const Properties& properties) {
        JsonWriter out;
        write_folded(properties, out);
        return out.take();
    };
    EXPECT_EQ(json({{"a[]", 3.0},
                    {"a[0][]", 1.0},
                    {"a[0][0]", true},
                    {"a[2].b.c", "x"},
                    {"a[2].d[]", 0.0},
                    {"a2", 1.0}}),
              R"({"a": [[true], null, {"b.c": "x", "d": []}], "a2": 1})");
    EXPECT_EQ(json({{"a[0]", 1.0},
                    {"b[]", "two"},
                    {"c[]", 1e6},
                    {"d[]", 0.0},
                    {"d[0]", 1.0},
                    {"e", 1.0},
                    {"e[]", 0.0}}),
              R"({"a[0]": 1, "b[]": "two", "c[]": 1000000, "d": [], "d[0]": 1, "e": 1, "e[]": 0})");
}

}  // namespace
}  // namespace scenery
