#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/editor/commands/prefab_commands.h"
#include "app/editor/editor.h"
#include "app/editor/outliner_rows.h"
#include "materials/color.h"
#include "renderer/formats/png_writer.h"
#include "renderer/formats/safe_file.h"
#include "renderer/geometry/limits.h"
#include "renderer/scene/parts.h"
#include "tests/support/editing.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

using testing::HasSubstr;

/// Pixels and world units coincide. The library has a `post` of 20 x 40, and a `gate` of two posts.
class PropTools : public testing::Test {
protected:
    PropTools() {
        write_file(folder / "library.scene", R"({"version": 2, "layers": [], "prefabs": {
            "post": {"items": [{"id": "pole", "finish": "paint", "position": [-10, -40], "size": [20, 40]}]},
            "gate": {"items": [{"type": "instance", "prefab": "post", "position": [-30, 0]},
                               {"type": "instance", "prefab": "post", "position": [30, 0]}]}}})");
        write_png(folder / "leaf.png", Bitmap({40, 20}, white));
        editor.assets.open_library(folder / "library.scene");
        editor.assets.finish_reading_library();
    }

    void keys(std::initializer_list<std::string_view> names) {
        for (const std::string_view name : names) editor.key_down(parse_shortcut(name).value());
    }

    void drag(glm::dvec2 from, glm::dvec2 to, Modifiers held = {}) {
        editor.press(Button::left, {from, held});
        editor.release(Button::left, {to, held});
    }

    void click(glm::dvec2 at) { drag(at, at); }

    void double_click(glm::dvec2 at) {
        click(at);
        editor.press(Button::left, {at});
        editor.double_click({at});
        editor.release(Button::left, {at});
    }

    void write(glm::dvec2 at, std::string_view text) {
        keys({"T"});
        click(at);
        editor.type(text);
    }

    void drop_leaf(glm::dvec2 at) {
        editor.drop(std::array{folder / "leaf.png"}, at);
        editor.files.finish_loading();
    }

    [[nodiscard]] const Item& selected() const { return tree[*session.selection.begin()]; }
    [[nodiscard]] const std::string& typed() const { return selected().text()->lettering->text; }
    [[nodiscard]] std::size_t steps() const { return session.history().undo.steps().size(); }

    ScratchFolder folder;
    Editor editor{{}, {.camera = {{640, 360}, 1}}};
    Session& session = editor.session;
    const ItemTree& tree = session.items();
};

TEST_F(PropTools, AStampThatIsLargerThanTheViewSaysSo) {
    editor.stamp_asset({"post"}, {{100, 100}});
    EXPECT_EQ(said_in(editor.session, Tone::info), "");
    editor.options.stamp_scale = 100;
    editor.stamp_asset({"post"}, {{100, 100}});
    EXPECT_THAT(said_in(editor.session, Tone::info), HasSubstr("larger than the view"));
}

TEST_F(PropTools, TheCaretStepsOverWholeCharactersAndLines) {
    write({100, 100}, "caf\u00e9\r\nbar");
    keys({"Up", "End", "Backspace", "R", "Space", "Delete"});
    EXPECT_EQ(typed(), "cafbar");
    keys({"Enter", "Left", "Shift+Left", "Shift+Left"});
    EXPECT_EQ(editor.marked_text(), "af");
    editor.type("\u00f6");
    keys({"Down", "Home", "Delete", "Esc"});
    EXPECT_EQ(typed(), "c\u00f6\nar");
    EXPECT_EQ(editor.tool(), ToolKind::select);
    EXPECT_EQ(steps(), 1);
}

TEST_F(PropTools, ATextThatIsLeftEmptyGoes) {
    write({100, 100}, "");
    keys({"Ctrl+K"});
    EXPECT_FALSE(session.edited());

    write({100, 100}, "Inn");
    click({500, 500});
    double_click({110, 90});
    keys({"Backspace", "Esc"});
    EXPECT_EQ(tree.size(), 0);
    keys({"Ctrl+Z"});
    EXPECT_EQ(tree.size(), 1);
}

TEST_F(PropTools, TypingWarnsOnceOfMissingGlyphsAndKeepsTheTextPastALimit) {
    write({100, 100}, "\u6f22");
    editor.type("\u5b57");
    EXPECT_THAT(said_in(session, Tone::warning), HasSubstr("U+6F22"));
    EXPECT_EQ(session.messages.all().size(), 1);
    editor.type(std::string(max_text_characters, 'x'));
    EXPECT_THAT(said_in(session, Tone::error), HasSubstr("limited"));
    EXPECT_EQ(typed(), "\u6f22\u5b57");
}

TEST_F(PropTools, DroppedImagesAreOneStepAndABrokenOneIsNamed) {
    write_file(folder / "torn.png", "no picture");
    editor.drop(std::array{folder / "leaf.png", folder / "torn.png", folder / "leaf.png"}, {{300, 200}});
    editor.files.finish_loading();
    EXPECT_EQ(session.selection.size(), 2);
    EXPECT_EQ(tight_bounds(tree, session.document().layers[0].id, {}), (Rect{{250, 190}, {350, 210}}));
    EXPECT_EQ(steps(), 1);
    EXPECT_THAT(said_in(session, Tone::error), HasSubstr("torn.png"));
}

TEST_F(PropTools, ACornerKeepsTheShapeOfAnImageAndSizesTheLettersOfAText) {
    drop_leaf({120, 110});
    drag({140, 120}, {180, 121});
    EXPECT_EQ(selected().image()->size, glm::dvec2(80, 40));
    drag({180, 140}, {200, 140}, {.shift = true});
    EXPECT_EQ(selected().image()->size, glm::dvec2(100, 40));

    write({400, 400}, "Inn");
    keys({"Esc"});
    const Rect box = selected().text()->face.rect().moved({400, 400});
    drag(box.max, box.max + box.size());
    EXPECT_NEAR(selected().text()->lettering->format.font_size, 64, 2);
    EXPECT_EQ(selected().placement.scale, glm::dvec2(1));
}

TEST_F(PropTools, AStampBringsItsPrefabsAndUndoTakesThemAway) {
    editor.choose_asset({"gate"}, false);
    editor.move({{300, 200}});
    EXPECT_EQ(editor.overlay().ghost->corners[0], glm::dvec2(260, 160));
    click({300, 200});
    EXPECT_EQ(selected().placement.position, glm::dvec2(300, 200));
    EXPECT_EQ(editor.assets.list(AssetSource::scene).size(), 2);
    EXPECT_EQ(editor.assets.search("GAT").size(), 1);
    keys({"Ctrl+Z"});
    EXPECT_TRUE(editor.assets.list(AssetSource::scene).empty());
}

TEST_F(PropTools, InstancesFollowADragInAnOpenPrefabWhichTheOutlinerLists) {
    editor.stamp_asset({"gate"}, {{600, 200}});
    const ItemId other = *session.selection.begin();
    editor.stamp_asset({"gate"}, {{300, 200}});
    double_click({330, 180});
    double_click({330, 180});
    ASSERT_EQ(tree.open_prefabs().size(), 2);
    OutlinerRows rows(session);
    EXPECT_EQ(rows.slice(*rows.reveal(*session.selection.begin()), 1)[0].depth, 3);

    editor.press(Button::left, {{330, 180}});
    editor.move({{330, 130}});
    EXPECT_EQ(tree[other].instance()->parts->bounds->min.y, -90);
    editor.release(Button::left, {{330, 130}});
    keys({"Esc", "Esc"});
    EXPECT_TRUE(tree.open_prefabs().empty());
}

TEST_F(PropTools, APrefabCannotBeStampedIntoItself) {
    editor.stamp_asset({"post"}, {{300, 200}});
    keys({"Enter"});
    editor.choose_asset({"gate"}, false);
    click({400, 200});
    EXPECT_THAT(said_in(session, Tone::error), HasSubstr("cycle"));
    EXPECT_EQ(steps(), 1);
}

TEST_F(PropTools, AScatterStrokeIsOneStepThatItsSeedRepeats) {
    editor.choose_asset({"post"}, false);
    editor.choose_asset({"gate"}, true);
    const auto stroke = [&] {
        drag({100, 300}, {900, 300});
        std::vector<Placement> placed;
        for (const ItemId item : selected_items(session)) placed.push_back(tree[item].placement);
        keys({"Ctrl+Z"});
        return placed;
    };
    const std::vector<Placement> first = stroke();
    EXPECT_GT(first.size(), 15);
    EXPECT_EQ(tree.size(), 0);
    EXPECT_EQ(stroke(), first);
    ++editor.options.scatter.seed;
    EXPECT_NE(stroke(), first);
}

TEST_F(PropTools, AShapeIsFilledOrLinedBySpacingOrByCount) {
    const ItemId field = add_surface(session, wall_at({{0, 0}, {400, 200}}));
    const auto scattered = [&](std::string_view how) {
        session.selection.assign(std::array{field});
        editor.run(action(how));
        return session.selection.size();
    };
    editor.assets.chosen = {{"post"}};
    editor.options.scatter.spacing = 100;
    EXPECT_EQ(scattered("props.scatter_inside"), 8);
    EXPECT_EQ(scattered("props.scatter_along"), 12);
    editor.options.scatter.count = 5;
    EXPECT_EQ(scattered("props.scatter_inside"), 5);
}

TEST_F(PropTools, RandomInputUndoesToNothing) {
    const std::vector<std::string_view> shortcuts{"V",
                                                  "V",
                                                  "N",
                                                  "R",
                                                  "D",
                                                  "T",
                                                  "A",
                                                  "Shift+A",
                                                  "E",
                                                  "W",
                                                  "Enter",
                                                  "Enter",
                                                  "Esc",
                                                  "Delete",
                                                  "Left",
                                                  "End",
                                                  "Ctrl+A",
                                                  "Ctrl+Z",
                                                  "Ctrl+Y",
                                                  "Ctrl+G",
                                                  "Ctrl+K",
                                                  "Ctrl+K",
                                                  "Ctrl+X",
                                                  "Ctrl+V",
                                                  "Ctrl+D",
                                                  "Shift+H",
                                                  "Alt+U",
                                                  "Shift+D",
                                                  "Ctrl+Shift+G",
                                                  "Ctrl+Shift+K",
                                                  "Ctrl+Shift+C"};
    editor.options.show_fragments = editor.options.show_periods = editor.options.show_hidden = true;
    editor.options.scatter.spacing = 80;
    OutlinerRows rows(session);
    const auto drag_a_row = [&](EditDice& dice) {
        rows.update();
        const OutlinerRow row = rows.slice(dice.below(rows.size()), 1)[0];
        const Gap gap = rows.gap_at(row, dice.between(0, 1));
        session.messages.attempt([&] { reparent_items(session, session.selection.list(), gap); });
    };
    for (unsigned seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        EditDice dice(seed);
        for (int step = 0; step < 300; ++step) {
            const glm::dvec2 at = glm::dvec2(dice.below(5), dice.below(5)) * 30.0 + 200.0;
            const std::vector<Asset> offered = editor.assets.search("");
            switch (dice.below(12)) {
                case 0: editor.choose_asset(offered[dice.below(offered.size())], dice.below(3) == 0); break;
                case 1: editor.typing() ? editor.type("ab") : drop_leaf(at); break;
                case 2: drag_a_row(dice); break;
                case 3: drag(at, at + dice.point(-60, 60), {.shift = dice.below(5) == 0}); break;
                case 4: click(at); break;
                case 5: keys({"Esc", "V"}); [[fallthrough]];
                case 6: double_click(at); break;
                default: keys({shortcuts[dice.below(shortcuts.size())]});
            }
            std::ignore = editor.overlay();
            EXPECT_FALSE(editor.hint().empty());
            for (const ItemId item : session.selection) EXPECT_TRUE(rows.reveal(item));
        }
        editor.set_tool(ToolKind::place);
        while (!session.undo_label().empty()) session.undo();
        EXPECT_EQ(tree.size() + tree.child_count(prefab_shelf), 0);
    }
}

}  // namespace
}  // namespace scenery
