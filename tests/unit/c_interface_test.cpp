#include <gmock/gmock.h>
#include <scenery/scenery_c.h>

#include <fstream>
#include <map>
#include <memory>
#include <thread>

namespace scenery {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The one output of a call that must succeed.
template <typename Output, typename Call, typename... Arguments>
Output c_get(Call call, Arguments... arguments) {
    Output output{};
    EXPECT_EQ(call(arguments..., &output), SCENERY_OK) << scenery_last_error();
    return output;
}

template <typename Value, typename Call, typename... Arguments>
std::shared_ptr<const Value> c_result(Call call, Arguments... arguments) {
    return {c_get<const Value*>(call, arguments...), scenery_free};
}

/// Only of values that point to nothing.
template <typename Value, typename Call, typename... Arguments>
std::vector<Value> c_list(Call call, Arguments... arguments) {
    const Value* list = nullptr;
    const auto count = c_get<std::size_t>(call, arguments..., &list);
    std::vector<Value> copy(list, list + count);
    EXPECT_EQ(scenery_free(list), SCENERY_OK);
    return copy;
}

class CInterface : public testing::Test {
protected:
    void TearDown() override { EXPECT_EQ(scenery_scene_destroy(scene), SCENERY_OK); }

    [[nodiscard]] SceneryItem add(const char* json) const {
        return c_get<SceneryItem>(scenery_add_item, scene, 0, json);
    }
    [[nodiscard]] std::vector<SceneryItem> items() const {
        return c_list<SceneryItem>(scenery_layer_items, scene, 0);
    }
    [[nodiscard]] auto info(SceneryItem item) const {
        return c_result<SceneryItemInfo>(scenery_item_info, scene, item);
    }

    SceneryScene scene = c_get<SceneryScene>(scenery_scene_create, nullptr);
};

TEST_F(CInterface, FindsPicksAndReadsItems) {
    const SceneryItem house = add(R"({"type": "group", "id": "house", "position": [100, 0]})");
    const auto door = c_get<SceneryItem>(
        scenery_add_item_to_group, scene, house,
        R"({"finish": "wood", "name": "door", "size": [20, 40], "properties": {"key": "gold", "open": true, "hp": 3}})");
    EXPECT_EQ(c_get<SceneryItem>(scenery_find_item, scene, "house"), house);
    EXPECT_THAT(c_list<SceneryItem>(scenery_group_items, scene, house), ElementsAre(door));
    EXPECT_THAT(c_list<SceneryItem>(scenery_find_items_named, scene, "door"), ElementsAre(door));
    EXPECT_THAT(c_list<SceneryItem>(scenery_find_items_with, scene, "key", R"("gold")"), ElementsAre(door));
    EXPECT_THAT(c_list<SceneryItem>(scenery_find_items_with, scene, "hp", "4"), ElementsAre());
    EXPECT_THAT(c_list<SceneryItem>(scenery_items_at, scene, SceneryVec2{110, 5}, 0, SceneryVec2{}),
                ElementsAre(door));
    EXPECT_THAT(c_list<SceneryItem>(scenery_items_in, scene, SceneryBox{0, 0, 99, 99}, SceneryVec2{}),
                ElementsAre());

    const auto read = info(door);
    ASSERT_EQ(scenery_remove_items(scene, &house, 1), SCENERY_OK);
    EXPECT_STREQ(read->name, "door");
    EXPECT_EQ(std::tie(read->group, read->bounds.x, read->feet), std::tuple(house, 100, 40));
    EXPECT_STREQ(scenery_find_property(read->properties, "key")->text, "gold");
    EXPECT_EQ(scenery_find_property(read->properties, "open")->type, SCENERY_BOOLEAN);
    EXPECT_EQ(scenery_find_property(read->properties, "hp")->number, 3);
    EXPECT_EQ(scenery_find_property(read->properties, "colour"), nullptr);
}

TEST_F(CInterface, ChangesSortsCutsAndCombinesItems) {
    const SceneryItem first = add(R"({"finish": "wood", "size": [100, 100], "body": "one_way"})");
    const auto second = c_get<SceneryItem>(scenery_duplicate_item, scene, first, SceneryVec2{50, -10});
    ASSERT_EQ(scenery_sort_by_feet(scene, &second, 1), SCENERY_OK);
    EXPECT_THAT(items(), ElementsAre(second, first));
    ASSERT_EQ(scenery_restack(scene, &second, 1, SCENERY_TO_FRONT), SCENERY_OK);
    EXPECT_THAT(items(), ElementsAre(first, second));
    EXPECT_EQ(c_get<SceneryItem>(scenery_combine, scene, items().data(), 2, SCENERY_UNITE), first);
    ASSERT_EQ(scenery_change_item(scene, first, R"({"name": "deck"})"), SCENERY_OK);
    EXPECT_THAT(c_result<char>(scenery_item_json, scene, first).get(), HasSubstr(R"("name": "deck")"));
    ASSERT_EQ(scenery_erase_path(scene, "M20 20 h10 v10 h-10 Z", nullptr), SCENERY_OK);

    const SceneryBody* bodies = nullptr;
    ASSERT_EQ(c_get<std::size_t>(scenery_bodies, scene, nullptr, &bodies), 1U);
    EXPECT_EQ(std::tie(bodies->shape, bodies->kind, bodies->item, bodies->point_count, bodies->hole_count),
              std::tuple(SCENERY_SHAPE_POLYGON, SCENERY_ONE_WAY, first, 8U, 1U));
    EXPECT_EQ(bodies->holes[0].count, 4U);
    EXPECT_EQ(scenery_free(bodies), SCENERY_OK);
    EXPECT_EQ(scenery_free(bodies), SCENERY_BAD_HANDLE);
}

TEST_F(CInterface, RefusesWhatIsStaleOrWrongAndSaysWhyOnThatThread) {
    const SceneryItem crate = add(R"({"finish": "wood", "size": [1, 1], "postion": [5, 5]})");
    const SceneryDiagnostic* warnings = nullptr;
    ASSERT_EQ(c_get<std::size_t>(scenery_scene_diagnostics, scene, &warnings), 1U);
    EXPECT_THAT(warnings->text, HasSubstr("postion"));
    scenery_free(warnings);

    const auto other = c_get<SceneryScene>(scenery_scene_create, nullptr);
    ASSERT_EQ(scenery_add_item(other, 0, R"({"finish": "wood", "size": [1, 1]})", nullptr), SCENERY_OK);
    EXPECT_EQ(scenery_set_position(other, crate, {}), SCENERY_BAD_HANDLE);
    EXPECT_EQ(scenery_renderer_destroy(other), SCENERY_BAD_HANDLE);
    EXPECT_EQ(scenery_scene_destroy(other), SCENERY_OK);
    EXPECT_EQ(scenery_scene_destroy(other), SCENERY_BAD_HANDLE);

    SceneryItem untouched = 7;
    EXPECT_EQ(scenery_find_item(scene, "ghost", &untouched), SCENERY_NOT_FOUND);
    EXPECT_EQ(scenery_restack(scene, &crate, 1, 99), SCENERY_BAD_ARGUMENT);
    EXPECT_EQ(scenery_add_item(scene, 0, R"({"finish": "wood", "size": [-1, 1]})", &untouched),
              SCENERY_FAILED);
    std::thread([] { EXPECT_STREQ(scenery_last_error(), ""); }).join();
    EXPECT_THAT(scenery_last_error(), HasSubstr("/size"));
    EXPECT_EQ(untouched, 7U);

    ASSERT_EQ(scenery_remove_items(scene, &crate, 1), SCENERY_OK);
    EXPECT_TRUE(scenery_has_item(scene, add(R"({"finish": "wood", "size": [1, 1]})")));
    EXPECT_FALSE(scenery_has_item(scene, crate));
}

TEST_F(CInterface, EditsLayersAndGoesBetweenScreenAndWorld) {
    ASSERT_EQ(scenery_add_layer(scene, 0, R"({"type": "backdrop", "image": "content/art/sky.png"})"),
              SCENERY_OK);
    ASSERT_EQ(scenery_change_layer(scene, 0, R"({"name": "sky", "parallax": 0.5})"), SCENERY_OK);
    ASSERT_EQ(scenery_move_layer(scene, 0, 1), SCENERY_OK);
    const auto sky = c_result<SceneryLayerInfo>(scenery_layer_info, scene,
                                                c_get<std::size_t>(scenery_find_layer, scene, "sky"));
    EXPECT_EQ(sky->type, SCENERY_LAYER_BACKDROP);

    auto view = c_get<SceneryView>(scenery_scene_view, scene, 200, 100);
    view.center = {1000, 0};
    view.zoom = 2;
    EXPECT_EQ(c_get<SceneryVec2>(scenery_screen_to_world, &view, SceneryVec2{120, 50}, nullptr).x, 1010);
    EXPECT_EQ(c_get<SceneryVec2>(scenery_world_to_screen, &view, SceneryVec2{510, 0}, &sky->parallax).x, 120);
    ASSERT_EQ(scenery_remove_layer(scene, 1), SCENERY_OK);
    EXPECT_EQ(c_get<std::size_t>(scenery_layer_count, scene), 1U);
}

using CPack = std::map<std::string, std::string>;

/// A byte at a time.
bool read_from_pack(void* user, const char* name, SceneryBuffer out) {
    const CPack& pack = *static_cast<const CPack*>(user);
    if (!pack.contains(name)) return false;
    for (const char byte : pack.at(name)) scenery_buffer_add(out, &byte, 1);
    return true;
}

TEST_F(CInterface, ReadsAPackedMapSetsItsTilesAndReloadsIt) {
    std::ifstream sheet("content/art/village.png", std::ios::binary);
    CPack pack{{"sheet.png", {std::istreambuf_iterator(sheet), {}}}, {"maps/a.tmx", R"(
        <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
          <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../sheet.png"/><tile id="2" type="lava"/></tileset>
          <group name="low"><layer name="floor" width="2" height="1"><data encoding="csv">1,2</data></layer></group>
          <objectgroup name="things"><object id="5" name="spawn" x="8" y="4"><point/></object></objectgroup>
        </map>)"}};
    const SceneryFileReader reader{&pack, read_from_pack, nullptr};
    scenery_scene_destroy(scene);
    scene = c_get<SceneryScene>(scenery_scene_load, "maps/a.tmx", &reader);

    const auto map = c_get<SceneryMap>(scenery_map_at, scene, 0, SceneryVec2{1, 1});
    EXPECT_STREQ(c_result<SceneryMapInfo>(scenery_map_info, scene, map)->layers[0].path, "low/floor");
    const auto floor = c_get<std::size_t>(scenery_find_map_layer, scene, map, "floor");
    const auto cell = c_get<SceneryCell>(scenery_world_to_cell, scene, map, floor, SceneryVec2{20, 3});
    EXPECT_EQ(c_get<SceneryVec2>(scenery_cell_to_world, scene, map, floor, cell).x, 24);
    EXPECT_EQ(c_get<std::uint32_t>(scenery_get_tile, scene, map, floor, cell), 2U);
    ASSERT_EQ(scenery_set_tile(scene, map, floor, cell, 3), SCENERY_OK);
    EXPECT_EQ(c_list<SceneryTileChange>(scenery_changed_tiles, scene, map).at(0).tile, 3U);
    EXPECT_STREQ(c_result<SceneryTileInfo>(scenery_tile_info, scene, map, 3)->type, "lava");

    std::string& text = pack["maps/a.tmx"];
    text.replace(text.find("spawn"), 5, "exit");
    ASSERT_EQ(scenery_scene_mark_changed(scene, "maps/a.tmx"), SCENERY_OK);
    EXPECT_TRUE(c_result<SceneryReloaded>(scenery_scene_reload, scene)->changed);
    const SceneryMapObject* objects = nullptr;
    ASSERT_EQ(c_get<std::size_t>(scenery_map_objects, scene, map, &objects), 1U);
    EXPECT_STREQ(objects->name, "exit");
    EXPECT_EQ(std::tie(objects->kind, objects->position.x), std::tuple(SCENERY_OBJECT_POINT, 8));
    scenery_free(objects);
}

}  // namespace
}  // namespace scenery
