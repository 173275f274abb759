// A picture never depends on how the camera, or the scene, came to be where it is.

#include <fmt/core.h>

#include <glm/common.hpp>

#include "renderer/formats/scene_file.h"
#include "renderer/scene/tiles/tile_map.h"
#include "tests/gl/kept_test.h"
#include "tests/support/tile_scenes.h"

namespace scenery {
namespace {

struct HistoryCase {
    const char* name;
    Scene (*make)();
    double zoom;
    DrawingAim host = DrawingAim::speed;
    Pacing pacing = Pacing::one_bake_per_frame;
    bool split_quads = false;
    /// Of a patched picture. Where edges of two layers cross, drawing them apart blends them otherwise.
    double share_far_off = 0;
};

void PrintTo(const HistoryCase& given, std::ostream* out) {
    *out << given.name;
}

Scene every_layer() {
    return Scene::load("tests/fixtures/v1/every_layer.scene");
}

/// A sky that scrolls, a far town, and a near one in front.
Scene towns_with_parallax() {
    Scene scene = little_town(300, true);
    Document& document = SceneAccess::document(scene);
    const Scene layers = every_layer();
    for (Layer layer : SceneAccess::document(layers).layers) {
        auto* backdrop = std::get_if<BackdropLayer>(&layer.content);
        if (!backdrop) continue;
        backdrop->scroll = {5, 0};
        layer.settings.parallax = {0.3, 0.3};
        apply(document, InsertLayer{0, std::move(layer)});
    }
    scene.insert_layer(scene.layer_count(), {.name = "near", .parallax = {2, 2}});
    EditDice dice(3);
    for (int wall = 0; wall < 300; ++wall) {
        scene.add_surface(scene.layer_count() - 1, {.finish = "paint",
                                                    .tint = Color{90, 40, 200, 160},
                                                    .position = to_vec2(dice.point(-500, 500)),
                                                    .size = to_vec2(dice.point(5, 50))});
    }
    return scene;
}

class Histories : public KeptTest, public testing::WithParamInterface<HistoryCase> {
protected:
    void take_a_step(Session& session) {
        const Document& document = session.document();
        Camera& camera = view.camera;
        const glm::dvec2 place = viewport_of(view).to_world(dice.point(0, 150));
        switch (dice.below(16)) {
            case 0: camera.zoom = GetParam().zoom * std::exp2(dice.between(-1, 1)); break;
            case 1: camera = panned(camera, dice.point(-30, 30)); break;
            case 2: view.time += dice.between(0, 1); break;
            case 3: session.undo(); break;
            case 4: session.redo(); break;
            case 5:
                erase_stroke(session, Rect::at(place, dice.point(2, 30) / camera.zoom));
                session.commit();
                break;
            case 6:
            case 7: move_an_item_near(session, place); break;
            case 8: change_a_layer(session, dice.below(document.layers.size()), place); break;
            case 9:
                if (dice.below(4) == 0)
                    session.replace(std::move(SceneAccess::document(reloaded = GetParam().make())));
                break;
            default: camera = panned(camera, glm::round(dice.point(-20, 20)));
        }
    }

    void move_an_item_near(Session& session, glm::dvec2 place) {
        const ItemTree& items = session.document().items;
        for (const Layer& layer : session.document().layers) {
            if (!layer.holds_items() || layer.settings.locked) continue;
            const auto near = items.overlapping(layer.id, Rect::at(place, glm::dvec2(20 / view.camera.zoom)));
            if (near.empty() || items[items.handle(near.back())].locked) continue;
            const glm::dvec2 travel = dice.point(-15, 15) / view.camera.zoom;
            return change_item(session, items.handle(near.back()),
                               [&](Item& item) { item.placement.position += travel; });
        }
    }

    void change_a_layer(Session& session, std::size_t index, glm::dvec2 place) {
        const Layer& layer = session.document().layers[index];
        if (const auto* map = std::get_if<TilemapLayer>(&layer.content); map && is_inline(*map))
            return session.perform("Paint", PaintCells{index, 0, {{cell_under(*map, place), 1}}});
        LayerSettings settings = layer.settings;
        settings.opacity = settings.opacity == 1 ? 0.6 : 1;
        session.perform("Fade", SetLayerSettings{index, settings});
    }

    EditDice dice{16};
    Scene reloaded;
};

TEST_P(Histories, EndInThePictureOfAFreshRenderer) {
    const HistoryCase& given = GetParam();
    use({.split_quads = given.split_quads}, given.host);
    Session session(given.make(), view);
    view.camera = {session.scene().camera(view.width, view.height).center, given.zoom};
    int steps_that_kept_most = 0;
    for (int step = 0; step < 70; ++step) {
        SCOPED_TRACE(fmt::format("step {}", step));
        take_a_step(session);
        // Some steps come while the last is still being drawn.
        frame(session.scene(), given.pacing);
        steps_that_kept_most += share_drawn() < 0.5 || renderer.stats().pictures.patched > 0 ? 1 : 0;
        if (dice.below(4) == 0) continue;

        const Bitmap expected = fresh_picture(session.scene());
        const Bitmap patched = settled_picture(session.scene(), given.pacing);
        ASSERT_LE(share_off(patched, expected, 3), given.share_far_off);
        ASSERT_LE(share_off(patched, expected, 1), 0.001 + 50 * given.share_far_off);
        if (dice.below(5) != 0) continue;
        while (renderer.stats().pictures.patched > 0) frame(session.scene(), given.pacing);
        ASSERT_LE(largest_difference(host->read(), expected), 1);
    }
    if (!keeps_small_scenes()) return;
    EXPECT_GT(steps_that_kept_most, 10) << "so the kept pictures were put to the test";
}

INSTANTIATE_TEST_SUITE_P(
    Of, Histories,
    testing::Values(
        HistoryCase{"Walls", [] { return little_town(300, false); }, 1},
        HistoryCase{"SmoothWallsInSplitQuads", [] { return little_town(300, true); }, 1, DrawingAim::speed,
                    Pacing::one_bake_per_frame, true},
        HistoryCase{"ManySmoothWallsWithDepth", [] { return little_town(3000, true); }, 0.4,
                    DrawingAim::few_calls},
        HistoryCase{"AFarCityInLockstep", [] { return little_town(5000, false); }, 0.05, DrawingAim::speed,
                    Pacing::lockstep},
        HistoryCase{"AFarCity", [] { return little_town(5000, true); }, 0.1},
        HistoryCase{"TownsWithParallax", towns_with_parallax, 1, DrawingAim::speed,
                    Pacing::one_bake_per_frame, false, 0.001},
        HistoryCase{"EveryLayer", every_layer, 2},
        HistoryCase{"TilesWithDepthInLockstep", [] { return painted_square(1); }, 1.3, DrawingAim::few_calls,
                    Pacing::lockstep},
        HistoryCase{"Tiles", [] { return Scene::load("content/stages/village.scene"); }, 0.5},
        HistoryCase{"Street", [] { return Scene::load("content/stages/fps.scene"); }, 0.5},
        HistoryCase{"Shapes", [] { return Scene::load("tests/fixtures/v2/every_shape.scene"); }, 2},
        HistoryCase{"Props", [] { return Scene::load("tests/fixtures/v2/every_prop.scene"); }, 2},
        HistoryCase{"NestedGroups", [] { return Scene::load("tests/fixtures/v2/every_nesting.scene"); }, 2}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace scenery
