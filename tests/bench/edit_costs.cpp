// Times edits through the editor's own commands, and prints JSON. Its argument is a scene to group and drag.

#include <fmt/core.h>

#include <cstdio>

#include "app/editor/commands/item_commands.h"
#include "app/editor/editor.h"
#include "app/editor/outliner_rows.h"
#include "app/editor/tools/handles.h"
#include "app/platform/headless_context.h"
#include "app/platform/offscreen.h"
#include "renderer/formats/json_writer.h"
#include "renderer/operations/erase.h"
#include "tests/bench/timing.h"

namespace scenery {
namespace {

Surface brick_at(double x, double y) {
    return {.finish = "brick", .position = {x, y}, .size = {100, 100}};
}

Scene stacked_surfaces(int count) {
    Scene scene;
    for (int made = 0; made < count; ++made) scene.add_surface(0, brick_at(0, 0));
    return scene;
}

Scene a_surface_a_layer(int count) {
    Scene scene;
    for (int made = 0; made < count; ++made) {
        scene.insert_layer(made + 1);
        scene.add_surface(made + 1, brick_at(made * 150.0, 0));
    }
    return scene;
}

Scene rows_of_surfaces(int count) {
    Scene scene;
    for (int made = 0; made < count; ++made) {
        const std::div_t place = std::div(made, 300);
        scene.add_surface(0, brick_at(place.rem * 150.0, place.quot * 150.0));
    }
    return scene;
}

void cut_and_commit(Session& session) {
    session.begin_stroke();
    erase_area(session, {{40, 40}, {60, 60}}, session.viewpoint());
    session.end_stroke();
    session.commit();
}

void nudge_all(Session& session) {
    nudge_selection(session, {20, 0});
}

void group_all(Session& session) {
    make_group(session, session.selection.list());
}

void ungroup_all(Session& session) {
    dissolve_groups(session, session.selection.list());
}

void delete_all(Session& session) {
    delete_items(session, session.selection.list());
}

void undo_last(Session& session) {
    session.undo();
}

/// All is selected, and then `before` runs, before `work` is timed.
struct TenfoldCase {
    std::string_view name;
    int small;
    Scene (*make)(int count);
    void (*work)(Session&);
    void (*before)(Session&) = nullptr;

    [[nodiscard]] double time(int count) const {
        Session session(make(count), {});
        select_all(session);
        if (before) before(session);
        return milliseconds_of([&] { work(session); });
    }
};

void time_tenfold(JsonWriter& out) {
    const std::array cases{
        TenfoldCase{"One cut through 10,000 stacked surfaces, committed, over one through 1,000", 1000,
                    stacked_surfaces, cut_and_commit},
        TenfoldCase{"Moving a selection over 5,000 layers, over one over 500", 500, a_surface_a_layer,
                    nudge_all},
        TenfoldCase{"Grouping 100,000 surfaces over 10,000", 10'000, rows_of_surfaces, group_all},
        TenfoldCase{"Ungrouping them", 10'000, rows_of_surfaces, ungroup_all, group_all},
        TenfoldCase{"Moving them", 10'000, rows_of_surfaces, nudge_all},
        TenfoldCase{"Deleting them", 10'000, rows_of_surfaces, delete_all},
        TenfoldCase{"Undoing that", 10'000, rows_of_surfaces, undo_last, delete_all}};
    out.key("tenfold").begin_object();
    for (const TenfoldCase& each : cases) {
        std::vector<double> small;
        std::vector<double> large;
        for (int round = 0; round < 7; ++round) {
            small.push_back(each.time(each.small));
            large.push_back(each.time(10 * each.small));
        }
        out.key(each.name).point({median_of(small), median_of(large)});
    }
    out.end();
}

/// The pointer's move, its overlay and the frame; and, in turns with that, the same frame with no move.
glm::dvec2 time_group_drag(const std::filesystem::path& file, bool all_in_view) {
    Scene scene = Scene::load(file);
    const ItemId group = scene.group(scene.items(0));
    View view{.width = 1920, .height = 1080};
    view.camera = all_in_view ? scene.fit(view.width, view.height) : scene.camera(view.width, view.height);
    Editor editor(std::move(scene), view);
    editor.session.selection.insert(group);
    const HeadlessContext context;
    Offscreen offscreen(HeadlessContext::loader());
    Renderer renderer(HeadlessContext::loader());
    const auto draw = [&](Pacing pacing) {
        offscreen.draw(renderer, editor.session.scene(), editor.session.view, pacing);
        offscreen.gl().Finish();
    };
    draw(Pacing::settled);

    const Box first =
        editor.session.scene().bounds(editor.session.items().children(group, 0, 1).at(0)).value();
    const glm::dvec2 grip =
        editor.session.viewport().to_pixel({first.x + first.width / 2, first.y + first.height / 2});
    editor.press(Button::left, {grip});
    std::vector<double> dragging;
    std::vector<double> plain;
    for (int step = 1; step <= 61; ++step) {
        dragging.push_back(milliseconds_of([&] {
            editor.move({grip + glm::dvec2(10 + 2 * step, step)});
            std::ignore = editor.overlay();
            draw(Pacing::one_bake_per_frame);
        }));
        draw(Pacing::settled);
        plain.push_back(milliseconds_of([&] { draw(Pacing::settled); }));
    }
    if (editor.session.undo_label() != "Move")
        throw Error(file.string(), "", "the drag did not move the group");
    return {median_of(dragging), median_of(plain)};
}

void time_outliner(JsonWriter& out) {
    Session session(rows_of_surfaces(1'000'000), {});
    const ItemId middle = session.items().children(session.document().layers[0].id, 500'000, 1).at(0);
    OutlinerRows rows(session);
    const std::size_t row = rows.reveal(middle).value();
    const auto screen = [&] {
        rows.update();
        std::ignore = rows.slice(rows.searching() ? 0 : row, 40);
    };
    out.key("outliner").begin_array().number(milliseconds_of(screen));
    delete_items(session, std::array{middle});
    out.number(milliseconds_of(screen));
    rows.search("77777");
    out.number(milliseconds_of(screen)).end();
}

}  // namespace
}  // namespace scenery

int main(int count, char** arguments) try {
    using namespace scenery;
    if (count != 2) throw Error("", "", "usage: edit_costs SCENE");
    JsonWriter out;
    time_tenfold(out.begin_object());
    out.key("drags").begin_object();
    out.key("close up").point(time_group_drag(arguments[1], false));
    out.key("all in view").point(time_group_drag(arguments[1], true)).end();
    time_outliner(out);
    fmt::print("{}\n", out.end().take());
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
