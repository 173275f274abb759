// A game draws between the layers of a map, and among items and tiles by their feet.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <glm/common.hpp>
#include <regex>

#include "renderer/formats/files.h"
#include "tests/gl/kept_test.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

/// Ground, then 300 tile objects and a layer of cells to walk among, then roofs in a group.
Scene map_to_walk_in() {
    EditDice dice(4);
    const auto cells = [&](const char* name, std::size_t one_in) {
        std::string data;
        for (int cell = 0; cell < 80 * 80; ++cell)
            data +=
                fmt::format("{}{}", cell == 0 ? "" : ",", dice.below(one_in) == 0 ? 1 + dice.below(3) : 0);
        return fmt::format(
            R"({{"type": "tilelayer", "name": "{}", "width": 80, "height": 80, "data": [{}]}})", name, data);
    };
    std::string objects;
    for (int count = 0; count < 300; ++count) {
        objects += fmt::format(R"({}{{"gid": {}, "x": {}, "y": {}, "width": 24, "height": 40}})",
                               count == 0 ? "" : ",", 1 + dice.below(3), 400 + dice.below(480),
                               400 + dice.below(480));
    }
    const std::string ground = cells("ground", 1);
    const std::string fences = cells("fences", 9);
    const ScratchFolder folder;
    Scene scene = Scene::load(folder.write(
        "walk.tmj",
        fmt::format(
            R"({{"orientation": "orthogonal", "width": 80, "height": 80, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{{"firstgid": 1, "source": "{}"}}], "layers": [{},
            {{"type": "objectgroup", "name": "props", "offsety": 8, "objects": [{}]}}, {},
            {{"type": "group", "name": "above", "layers": [{}]}}]}})",
            absolute_path("tests/fixtures/tiles/sheet.tsj").string(), ground, objects, fences,
            cells("roofs", 12))));
    scene.change_layer(0, R"({"position": [-640, -640]})");
    return scene;
}

Scene town_to_walk_in(int walls) {
    Scene scene = little_town(walls, false);
    scene.group(scene.items_in({0, -60, 10, 10}), "block");
    scene.sort_by_feet(scene.items(0));
    return scene;
}

class SplitViews : public KeptTest {
protected:
    /// Draws the views from `first` on, `count` of them, over the clear colour.
    Bitmap draw_split(const Scene& scene, std::span<const ViewSplit> splits, Renderer& with, Pacing pacing,
                      std::size_t first = 0, std::size_t count = SIZE_MAX) {
        std::vector<View> views = split_view(view, splits);
        views.push_back(view);
        views.back().end_layer = 0;
        host->bind({view.width, view.height});
        with.prepare(scene, views, pacing);
        with.draw(views.size() - 1);
        for (std::size_t index = first; index + 1 < views.size() && index - first < count; ++index)
            with.draw(index);
        return host->read();
    }

    Bitmap part_of(const Scene& scene, const std::vector<ViewSplit>& splits, std::size_t part) {
        return draw_split(scene, splits, renderer, Pacing::settled, part, 1);
    }

    Bitmap picture_hiding(const Scene& scene, std::vector<std::string> names) {
        view.hidden_layers = std::move(names);
        Bitmap result = fresh_picture(scene);
        view.hidden_layers.clear();
        return result;
    }

    /// Two characters walk, the camera pans, and `edit` runs now and then. Each view by itself must come out
    /// as from a renderer that keeps nothing.
    void walk(Scene& scene, const std::string& map_layer, const std::function<void()>& edit) {
        Renderer forgetful(loader(), {.pictures_budget_bytes = 0});
        std::vector<ViewSplit> splits{{0, map_layer, -40 / view.camera.zoom},
                                      {0, map_layer, 60 / view.camera.zoom}};
        std::uint64_t patched = 0;
        for (int step = 0; step < 36; ++step) {
            *splits[dice.below(2)].feet += dice.between(-5, 5) / view.camera.zoom;
            if (step % 4 == 0) view.camera = panned(view.camera, glm::round(dice.point(-6, 6)));
            if (step % 6 == 5) edit();
            const std::size_t part = step % 3;
            const Bitmap kept =
                draw_split(scene, splits, renderer, step == 0 ? Pacing::settled : Pacing::lockstep, part, 1);
            patched += renderer.stats().pictures.patched > 0 ? 1 : 0;
            ASSERT_LE(
                largest_difference(kept, draw_split(scene, splits, forgetful, Pacing::settled, part, 1)), 3)
                << "step " << step;
        }
        if (!keeps_small_scenes()) return;
        EXPECT_GT(patched, 7) << "so the kept pictures were put to the test";
    }

    EditDice dice{8};
};

TEST_F(SplitViews, DrawTheLayersOfAMapOnEitherSide) {
    const Scene scene = map_to_walk_in();
    const std::vector<ViewSplit> splits{{0, "props"}, {0, "above"}};
    for (const double zoom : {2.0, 0.25}) {
        view.camera.zoom = zoom;
        EXPECT_LE(largest_difference(part_of(scene, splits, 0),
                                     picture_hiding(scene, {"props", "fences", "roofs"})),
                  2);
        EXPECT_LE(
            largest_difference(draw_split(scene, splits, renderer, Pacing::settled), fresh_picture(scene)),
            6);
    }
    view.camera.zoom = 2;
    EXPECT_LE(largest_difference(part_of(scene, splits, 1), picture_hiding(scene, {"ground", "roofs"})), 1);
    EXPECT_LE(
        largest_difference(part_of(scene, splits, 2), picture_hiding(scene, {"ground", "props", "fences"})),
        1);
}

TEST_F(SplitViews, SplitEachLevelOfAProject) {
    const ScratchFolder folder;
    const std::filesystem::path fixture = "tests/fixtures/faults/ldtk-parallax-world";
    folder.write("t.png", read_file(fixture / "t.png"));
    const std::string with_backgrounds = std::regex_replace(
        read_file(fixture / "p.ldtk"), std::regex(R"("layerInstances")"), R"("__bgColor": "#8040c0", $&)");
    const Scene scene = Scene::load(folder.write("p.ldtk", with_backgrounds));
    view.camera = scene.fit(view.width, view.height);
    const Bitmap behind = part_of(scene, {{0, "L"}}, 0);
    EXPECT_LE(largest_difference(behind, picture_hiding(scene, {"L"})), 1);
    EXPECT_GT(largest_difference(behind, fresh_picture(scene)), 20);
}

TEST_F(SplitViews, LeaveAMapOfAWorldThatLacksTheNameBehind) {
    const Scene scene = Scene::load("tests/fixtures/tiles/both.world");
    view.camera.zoom = 1;
    const Bitmap behind = part_of(scene, {{0, "things"}}, 0);
    EXPECT_LE(largest_difference(behind, picture_hiding(scene, {"things"})), 1);
    EXPECT_GT(largest_difference(behind, fresh_picture(scene)), 20);
}

TEST_F(SplitViews, DrawTheItemsWhoseFeetLieBetweenThemEvenFromFarOut) {
    for (const auto& [walls, zoom] : {std::pair(300, 1.0), {5000, 0.1}}) {
        Scene scene = town_to_walk_in(walls);
        view.camera.zoom = zoom;
        come_to_rest(scene);
        EXPECT_EQ(renderer.stats().pictures.regions_visible > 0, zoom < 1);
        const double on_a_line = scene.feet(scene.items(0)[walls / 2]);
        const Bitmap between = part_of(scene, {{0, "", on_a_line - 50}, {0, "", on_a_line}}, 1);
        std::vector<ItemId> others = scene.items(0);
        std::erase_if(others, [&](ItemId item) {
            return scene.feet(item) > on_a_line - 50 && scene.feet(item) <= on_a_line;
        });
        scene.remove(others);
        EXPECT_LE(largest_difference(between, fresh_picture(scene)), 1);
    }
}

TEST_F(SplitViews, DrawTheTilesWhoseFeetLieBetweenThemAndBuildNothing) {
    const ScratchFolder folder;
    const auto map_of = [&](const char* objects) {
        Scene scene = Scene::load(folder.write(
            "m.tmx", fmt::format(
                         R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
            <tileset firstgid="1" source="{}"/><objectgroup name="props" offsety="5" draworder="index">{}</objectgroup></map>)",
                         absolute_path("tests/fixtures/tiles/sheet.tsj").string(), objects)));
        scene.change_layer(0, R"({"position": [0, -40], "scale": 2})");
        return scene;
    };
    // Their feet are at 30, 70, 50 and 10.
    const Scene scene = map_of(R"(<object gid="1" x="0" y="30"/><object gid="2" x="4" y="50"/>
        <object gid="3" x="8" y="40"/><object gid="2" x="12" y="20"/>)");
    const Bitmap between = part_of(scene, {{0, "props", 10}, {0, "props", 50}}, 1);
    const std::uint64_t builds = renderer.stats().tiles.builds;
    EXPECT_GT(largest_difference(between, part_of(scene, {{0, "props", 9}, {0, "props", 49}}, 1)), 20);
    EXPECT_EQ(renderer.stats().tiles.builds, builds);
    EXPECT_EQ(largest_difference(
                  between,
                  fresh_picture(map_of(R"(<object gid="1" x="0" y="30"/><object gid="3" x="8" y="40"/>)"))),
              0);
}

TEST_F(SplitViews, KeepTheRightPicturesOfItemsAsCharactersWalk) {
    Scene scene = town_to_walk_in(600);
    const ItemId moved = scene.items(scene.find_item("block").value()).front();
    // It takes its whole group from one view to another.
    walk(scene, "", [&, down = false]() mutable {
        scene.set_position(moved, {0, (down = !down) ? 400.0 : 0});
    });
}

TEST_F(SplitViews, KeepTheRightPicturesOfTilesAsCharactersWalk) {
    Scene scene = map_to_walk_in();
    for (const char* layer : {"props", "fences"}) {
        walk(scene, layer, [] {});
        const std::vector<ViewSplit> splits{{0, layer, -20}, {0, layer, 30}};
        EXPECT_LE(
            largest_difference(draw_split(scene, splits, renderer, Pacing::settled), fresh_picture(scene)),
            1);
    }
}

TEST_F(SplitViews, LeaveAFarLayerItsRegionsAndOtherLayersTheirPictures) {
    Scene scene = little_town(5000, false);
    scene.insert_layer(1);
    for (int count = 0; count < 1000; ++count) scene.add_surface(1, {.finish = "paint", .size = {9, 9}});
    view.camera.zoom = 0.1;
    use({.pictures_budget_bytes = 8 << 20});
    const std::vector<ViewSplit> splits(8, {1, "", 0});
    for (int step = 0; step < 4; ++step) {
        scene.set_positions(scene.items(1), std::vector(1000, Vec2{10.0 * step, 0}));
        draw_split(scene, splits, renderer, step == 0 ? Pacing::settled : Pacing::one_bake_per_frame);
        EXPECT_GT(renderer.stats().pictures.regions_visible, 0);
        EXPECT_EQ(renderer.stats().pictures.regions_pending, 0);
    }
}

TEST_F(SplitViews, KeepAPictureOfPartOfALayerBesideOneWithParallax) {
    Scene scene = town_to_walk_in(600);
    const char* mist = R"({"type": "surfaces", "parallax": 0.37, "surfaces": [
        {"finish": "paint", "tint": "#fff8", "size": [50, 50]}]})";
    scene.add_layer(0, mist);
    scene.add_layer(2, mist);
    Renderer forgetful(loader(), {.pictures_budget_bytes = 0});
    for (int step = 0; step < 8; ++step) {
        view.camera = panned(view.camera, {3, 1});
        const std::vector<ViewSplit> splits{{1, "", -10.0 + step}};
        const Pacing pacing = step == 0 ? Pacing::settled : Pacing::one_bake_per_frame;
        const Bitmap kept = draw_split(scene, splits, renderer, pacing, step % 2, 1);
        ASSERT_LE(
            largest_difference(kept, draw_split(scene, splits, forgetful, Pacing::settled, step % 2, 1)), 3);
    }
    if (!keeps_small_scenes()) return;
    EXPECT_GT(renderer.stats().pictures.patched, 0);
}

TEST_F(SplitViews, ItemsThatMoveAllOverAFarLayerAreNeverLeftRough) {
    Scene scene = little_town(10'000, false);
    std::vector<ItemId> items = scene.items(0);
    items.resize(500);
    view = {.camera = {.zoom = 0.1}, .width = 400, .height = 400};
    come_to_rest(scene);
    for (const ItemId item : items) scene.set_position(item, to_vec2(dice.point(-1500, 1500)));
    frame(scene);
    EXPECT_EQ(renderer.stats().pictures.regions_visible, 0);
    const Bitmap at_rest = settled_picture(scene);
    EXPECT_GT(renderer.stats().pictures.regions_visible, 0);
    EXPECT_LE(share_off(at_rest, fresh_picture(scene), 3), 0.001);
}

TEST_F(SplitViews, AreRefusedWhereTheSceneHasNoSuchPlace) {
    const Scene scene = Scene::load("tests/fixtures/v1/every_layer.scene");
    const auto expect_refusal = [&](const ViewSplit& split, const char* message) {
        EXPECT_THAT([&] { part_of(scene, {split}, 0); },
                    testing::ThrowsMessage<Error>(testing::HasSubstr(message)));
    };
    expect_refusal({4, "gird"}, R"(layer 4 "inline": it has no layer "gird")");
    expect_refusal({5, "grid"}, R"(it has no layer "grid")");
    expect_refusal({4, "", 0}, "in a named layer of a map");
    expect_refusal({6, "", 0}, "there is no layer 6");
    expect_refusal({5, "", NAN}, "feet");
}

}  // namespace
}  // namespace scenery
