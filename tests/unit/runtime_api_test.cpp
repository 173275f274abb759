#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <scenery/scene.h>
#include <scenery/view.h>

#include "renderer/scene/scene_access.h"
#include "tests/support/editing.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

auto fails_saying(const char* message) {
    return testing::ThrowsMessage<Error>(HasSubstr(message));
}

std::vector<std::string> ids_in(const Scene& scene, const std::vector<ItemId>& items) {
    std::vector<std::string> ids;
    for (const ItemId item : items) ids.push_back(scene.item(item).id);
    return ids;
}

ItemId add_block(Scene& scene, const std::string& id, const Box& box) {
    return scene.add_shape(
        0, {.id = id, .finish = "paint", .position = {box.x, box.y}, .size = {box.width, box.height}}, {});
}

TEST(RuntimeApi, FindsItemsByNameAndByPropertyAtAnyDepth) {
    Scene scene;
    scene.add_item(0, R"({"type": "group", "id": "room", "properties": {"loot": 0}, "items": [
        {"id": "a", "name": "coin", "finish": "paint", "size": [1, 1], "properties": {"loot": 5.0}},
        {"id": "b", "name": "Coin", "finish": "paint", "size": [1, 1], "properties": {"loot": "5"}}]})");
    scene.add_layer(1, R"({"type": "surfaces", "visible": false, "surfaces": [
        {"id": "c", "name": "coin", "type": "text", "text": "c"}]})");
    EXPECT_THAT(ids_in(scene, scene.find_items_named("coin")), ElementsAre("a", "c"));
    EXPECT_THAT(ids_in(scene, scene.find_items_with("loot")), ElementsAre("room", "a", "b"));
    EXPECT_THAT(ids_in(scene, scene.find_items_with("loot", 5.0)), ElementsAre("a"));
    EXPECT_THAT(ids_in(scene, scene.find_items_with("loot", "5")), ElementsAre("b"));
    EXPECT_THAT(scene.find_items_with("coin"), IsEmpty());
}

TEST(RuntimeApi, PicksByOutlinesAndTrimsWhereParallaxHasThem) {
    Scene scene;
    const ItemId ring = scene.add_item(0, R"({"finish": "paint", "fill_rule": "evenodd",
        "path": "M0 0 H100 V100 H0 Z M20 20 H80 V80 H20 Z",
        "trims": [{"finish": "grass", "width": 10, "align": "outside", "facing": [-30, 30]}]})");
    scene.add_layer(1, R"({"type": "surfaces", "parallax": 0.5})");
    const ItemId moon = scene.add_item(1, R"({"finish": "paint", "shape": "ellipse", "size": [40, 40]})");
    EXPECT_THAT(scene.items_at({10, 20}), ElementsAre(moon, ring));
    EXPECT_THAT(scene.items_at({520, 20}, 0, {1000, 0}), ElementsAre(moon));
    EXPECT_THAT(scene.items_in({0, 0, 4, 4}), ElementsAre(ring));
    EXPECT_THAT(scene.items_in({500, 0, 8, 8}, {1000, 0}), ElementsAre(moon));
    EXPECT_THAT(scene.items_in({40, 40, 30, 25}), IsEmpty());
    EXPECT_THAT(scene.items_in({50, -30, 20, 21}), ElementsAre(ring));
    EXPECT_THAT(scene.items_in({101, 40, 20, 20}), IsEmpty());
    EXPECT_THAT(scene.items_in({90, 50, 0, 0}), ElementsAre(ring));
    EXPECT_THAT(scene.items_at({60, -14}, 3), IsEmpty());
    EXPECT_THAT(scene.items_at({60, -14}, 5), ElementsAre(ring));
    EXPECT_THAT(
        [&] {
            std::ignore = scene.items_in({0, 0, -1, 1});
        },
        fails_saying("items_in: expected a size"));
}

TEST(RuntimeApi, ABoxPicksWhatThePointsInItDo) {
    for (const char* name : {"every_prop", "every_shape", "every_nesting"}) {
        const Scene scene = Scene::load(fmt::format("tests/fixtures/v2/{}.scene", name));
        EditDice dice(5);
        std::size_t by_points = 0;
        std::size_t by_boxes = 0;
        for (int round = 0; round < 150; ++round) {
            const Rect box = Rect::at(dice.point(0, 300), dice.point(1, 14));
            const std::vector<ItemId> picked =
                scene.items_in({box.min.x, box.min.y, box.size().x, box.size().y});
            std::set<ItemId> hit;
            for (int sample = 0; sample < 200; ++sample) {
                for (const ItemId item : scene.items_at(to_vec2(box.min + dice.point(0, 1) * box.size())))
                    hit.insert(item);
            }
            ASSERT_THAT(picked, testing::IsSupersetOf(hit)) << name << ", round " << round;
            by_points += hit.size();
            by_boxes += picked.size();
        }
        EXPECT_GT(by_points, 30) << name;
        EXPECT_LE(by_boxes, by_points + by_points / 12) << name;
    }
}

TEST(RuntimeApi, PicksNoClearPixelNorTheGapInALetter) {
    Scene scene;
    const ItemId disc = scene.add_item(
        0, R"({"type": "image", "image": "tests/fixtures/v2/prop.png", "region": [0, 0, 32, 32]})");
    const ItemId letter =
        scene.add_item(0, R"({"type": "text", "text": "O", "font_size": 200, "position": [0, 400]})");
    const Box box = scene.bounds(letter).value();
    const Vec2 middle{box.x + box.width / 2, box.y + box.height / 2};
    EXPECT_THAT(scene.items_at({16, 16}), ElementsAre(disc));
    EXPECT_THAT(scene.items_in({-5, -5, 7, 7}), IsEmpty());
    EXPECT_THAT(scene.items_at(middle, 20), IsEmpty());
    EXPECT_THAT(scene.items_at({box.x + 3, middle.y}), ElementsAre(letter));
    const ItemId instance = scene.make_prefab(scene.items(0), "both");
    EXPECT_THAT(scene.items_at(middle), IsEmpty());
    EXPECT_THAT(scene.items_in({10, 10, 2, 2}), ElementsAre(instance));
}

TEST(RuntimeApi, EveryLayerAndItemComesBackFromItsJson) {
    for (const char* file :
         {"v1/every_layer", "v2/every_key", "v2/every_prop", "v2/every_shape", "v2/every_nesting"}) {
        SCOPED_TRACE(file);
        Scene scene = Scene::load(fmt::format("tests/fixtures/{}.scene", file));
        for (std::size_t layer = 0; layer < scene.layer_count(); ++layer) {
            const std::string json = scene.layer_json(layer);
            const LayerType type = scene.layer_type(layer);
            scene.remove_layer(layer);
            scene.add_layer(layer, json);
            if (type != LayerType::surfaces) scene.change_layer(layer, json);
            for (const ItemId item : scene.items(layer)) {
                const std::string keys = scene.item_json(item);
                if (scene.type_of(item) != ItemType::group) scene.change_item(item, keys);
                scene.remove({&item, 1});
                scene.add_item(layer, keys);
            }
            EXPECT_EQ(scene.layer_type(layer), type);
            EXPECT_EQ(scene.layer_json(layer), json);
        }
        EXPECT_THAT(scene.diagnostics(), IsEmpty());
    }
}

TEST(RuntimeApi, ChangesOnlyTheKeysThatAreGiven) {
    Scene scene = Scene::load("tests/fixtures/v1/every_layer.scene");
    const std::vector<Layer>& layers = SceneAccess::document(scene).layers;
    const ItemId wall = scene.find_item("wall").value();
    std::vector<Diagnostic> warnings;
    scene.change_item(wall, R"({"tint": null, "radius": 4, "colour": 1})", &warnings);
    EXPECT_EQ(scene.item_json(wall),
              R"({"id": "wall", "finish": "brick", "kind": "wall", "position": [0, 0], )"
              R"("size": [60, 50], "radius": 4, "colour": 1})");

    EXPECT_EQ(scene.layer_type(0), LayerType::backdrop);
    scene.change_layer(0, R"({"scroll": null, "opacity": 1, "position": [7, 8], "speed": 2})", &warnings);
    EXPECT_THAT(scene.layer_json(0),
                testing::AllOf(HasSubstr(R"("position": [7, 8])"), HasSubstr(R"("repeat": "x")"),
                               testing::Not(HasSubstr("scroll"))));
    ASSERT_EQ(warnings.size(), 2);
    EXPECT_THAT(warnings[1].text(), HasSubstr(R"(change_layer: /speed: warning: unknown key "speed")"));

    const auto ground = std::get<TerrainLayer>(layers[2].content).source;
    scene.change_layer(2, R"({"sun": {"azimuth": 10}})");
    EXPECT_EQ(std::get<TerrainLayer>(layers[2].content).source, ground);
    scene.change_layer(2, R"({"height_scale": 1})");
    EXPECT_NE(std::get<TerrainLayer>(layers[2].content).source, ground);

    const auto tiles = [&] { return std::get<TilemapLayer>(layers[4].content); };
    const auto map = tiles().map;
    scene.change_layer(4, R"({"rotation": 5})");
    EXPECT_EQ(tiles().map, map);
    scene.change_layer(4, R"({"spacing": 1})");
    EXPECT_EQ(cell_at(tiles(), 0, {1, 0}), 2);
    scene.change_layer(4, R"({"layers": [{"data": [[0, 3]]}]})");
    EXPECT_EQ(cell_at(tiles(), 0, {1, 0}), 3);
}

TEST(RuntimeApi, BadJsonSaysWhereAndChangesNothing) {
    Scene scene = Scene::load("tests/fixtures/v1/every_layer.scene");
    const ItemId wall = scene.find_item("wall").value();
    const auto all_of_it = [&] {
        std::string text;
        for (std::size_t layer = 0; layer < scene.layer_count(); ++layer) text += scene.layer_json(layer);
        return text;
    };
    const std::string before = all_of_it();
    const auto add = [&](const char* json) { return [=, &scene] { scene.add_item(5, json); }; };
    const auto add_layer = [&](const char* json) { return [=, &scene] { scene.add_layer(1, json); }; };
    const auto change_layer = [&](std::size_t layer, const char* json) {
        return [=, &scene] { scene.change_layer(layer, json); };
    };
    EXPECT_THAT(add(R"({"finish": )"), fails_saying("add_item: line 1"));
    EXPECT_THAT(add("[]"), fails_saying("expected an object"));
    EXPECT_THAT(add(R"({"type": "group", "items": [{"finish": "brick", "size": 3}]})"),
                fails_saying("/items/0/size"));
    EXPECT_THAT(add(R"({"type": "group", "items": [{"id": "rug", "type": "group"}]})"),
                fails_saying(R"(the id "rug")"));
    EXPECT_THAT(add(R"({"type": "image", "image": "lost.png"})"), fails_saying("lost.png"));
    EXPECT_THAT(add(R"({"type": "instance", "prefab": "oak"})"), fails_saying(R"(no prefab called "oak")"));
    EXPECT_THAT([&] { scene.add_item(0, R"({"type": "group"})"); }, fails_saying("is a backdrop"));
    EXPECT_THAT([&] { scene.change_item(wall, R"({"type": "text"})"); },
                fails_saying("cannot become a text"));
    EXPECT_THAT(add_layer(R"({"type": "tilemap", "map": "lost.tmx"})"), fails_saying("add_layer: /map: "));
    EXPECT_THAT(add_layer(R"({"type": "terrain", "heights": "lost.tif"})"), fails_saying("lost.tif"));
    EXPECT_THAT(add_layer(R"({"type": "surfaces", "surfaces": [{"id": "rug", "type": "group"}]})"),
                fails_saying("rug"));
    EXPECT_THAT(change_layer(0, R"({"name": "x", "image": "lost.png"})"), fails_saying("lost.png"));
    EXPECT_THAT(change_layer(0, R"({"opacity": 2})"), fails_saying("change_layer: /opacity"));
    EXPECT_THAT(change_layer(0, R"({"type": "terrain"})"), fails_saying("cannot change its type"));
    EXPECT_THAT(change_layer(5, R"({"surfaces": []})"), fails_saying("add and remove them"));
    EXPECT_THAT(change_layer(6, "{}"), fails_saying("there is no layer 6"));
    EXPECT_THAT(
        [&] {
            scene.set_positions(scene.items(5), std::array<Vec2, 3>{{{1, 1}, {2, 2}, {NAN, 0}}});
        },
        fails_saying("position"));
    EXPECT_THAT([&] { scene.set_positions(scene.items(5), {}); }, fails_saying("each of 3 items, found 0"));
    EXPECT_EQ(all_of_it(), before);
}

TEST(RuntimeApi, AVersion1ScenesOwnKeysStayItsOwn) {
    const ScratchFolder folder;
    Scene scene =
        Scene::load(folder.write("old.scene", R"({"layers": [{"type": "surfaces", "body": "hot", "surfaces": [
        {"id": "a", "finish": "brick", "position": [0, 0], "size": [9, 9], "type": "lava"}]}]})"));
    const ItemId item = scene.find_item("a").value();
    scene.change_item(item, scene.item_json(item));
    scene.change_layer(0, R"({"opacity": 0.5})");
    scene.save(folder / "new.scene");
    const Scene saved = Scene::load(folder / "new.scene");
    EXPECT_EQ(saved.item(saved.find_item("a").value()).properties, (Properties{{"type", "lava"}}));
    EXPECT_EQ(saved.layer(0).properties, (Properties{{"body", "hot"}}));
}

TEST(RuntimeApi, WalkersStaySortedByTheirFeetWithFewEdits) {
    Scene scene;
    EditDice dice(2);
    std::vector<ItemId> walkers;
    for (int count = 0; count < 300; ++count) {
        const ItemId item =
            add_block(scene, "", {dice.between(0, 400), dice.between(0, 400), 30, dice.between(5, 60)});
        if (count % 6 == 0) walkers.push_back(item);
    }
    scene.sort_by_feet(scene.items(0));
    for (int step = 0; step < 40; ++step) {
        for (const ItemId walker : walkers)
            scene.set_position(walker, to_vec2(to_glm(scene.item(walker).position) + dice.point(-20, 20)));
        scene.sort_by_feet(walkers);
        ASSERT_TRUE(
            std::ranges::is_sorted(scene.items(0), {}, [&](ItemId item) { return scene.feet(item); }));
        const std::uint64_t revision = SceneAccess::document(scene).revision;
        scene.sort_by_feet(walkers);
        ASSERT_EQ(SceneAccess::document(scene).revision, revision);
    }
}

TEST(RuntimeApi, AmongUnsortedPropsThoseThatOverlapAWalkerDecide) {
    Scene scene;
    add_block(scene, "fence", {0, 0, 50, 20});
    add_block(scene, "tree", {0, 0, 50, 100});
    for (const char* id : {"far", "farther", "farthest"}) add_block(scene, id, {500, 0, 10, 10});
    const ItemId hero = add_block(scene, "hero", {10, 10, 10, 40});
    scene.sort_by_feet({&hero, 1});
    EXPECT_THAT(ids_in(scene, scene.items(0)),
                ElementsAre("fence", "hero", "tree", "far", "farther", "farthest"));
}

TEST(RuntimeApi, GoesFromScreenToWorldAndBack) {
    View view{.camera = {{100, 50}, 2}, .width = 400, .height = 200, .crop = Crop{5, 5, 9, 9}, .target_x = 7};
    EXPECT_EQ(screen_to_world(view, {0, 0}), (Vec2{0, 0}));
    EXPECT_EQ(screen_to_world(view, {220, 100}, {0.5, 0}), (Vec2{60, 0}));
    EXPECT_EQ(world_to_screen(view, {60, 0}, {0.5, 0}), (Vec2{220, 100}));
    view.parallax = false;
    EXPECT_EQ(screen_to_world(view, {220, 100}, {0.5, 0}), (Vec2{110, 50}));
    view.camera.zoom = 0;
    EXPECT_THAT([&] { std::ignore = screen_to_world(view, {}); }, fails_saying("zoom"));
}

TEST(RuntimeApi, TheManualsExamplesWork) {
    Scene scene = Scene::load("tests/fixtures/v1/every_layer.scene");
    scene.insert_layer(0);
    const scenery::ItemId coin =
        scene.add_item(0, R"({"finish": "metal", "shape": "ellipse", "size": [30, 30]})");
    scene.change_item(coin, R"({"tint": "#fc3", "properties": {"loot": 5}})");
    scene.add_layer(0, R"({"type": "backdrop", "image": "sheet.png", "repeat": "x", "parallax": 0.5})");
    scene.change_layer(0, R"({"scroll": [8, 0]})");
    const View view;
    const Vec2 mouse{638, 375};
    const scenery::Vec2 point = scenery::screen_to_world(view, mouse);
    const std::vector<scenery::ItemId> under =
        scene.items_at(point, 3 / view.camera.zoom, view.camera.center);
    EXPECT_THAT(under, ElementsAre(scene.find_item("wall"), coin));
    EXPECT_THAT(scene.find_items_with("loot"), ElementsAre(coin));
}

TEST(RuntimeApi, SplitsMustRunFromBackToFront) {
    const auto split = [](std::vector<ViewSplit> splits) {
        return [=] { std::ignore = split_view({.first_layer = 1, .end_layer = 3}, splits); };
    };
    EXPECT_NO_THROW(split({{1}, {1, "", 5}, {1, "", 5}, {2, "roofs"}, {3}})());
    EXPECT_THAT(split({{1, "", 5}, {1, "", 4}}), fails_saying("split 1: "));
    EXPECT_THAT(split({{2, "roofs"}, {2}}), fails_saying("back to front"));
    EXPECT_THAT(split({{0}}), fails_saying("inside the view"));
    EXPECT_THAT(split({{3, "", 0}}), fails_saying("inside the view"));
}

}  // namespace
}  // namespace scenery
