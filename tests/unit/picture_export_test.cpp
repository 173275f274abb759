#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "app/editor/commands/layer_commands.h"
#include "tests/support/editor_test.h"

namespace scenery {
namespace {

using testing::HasSubstr;

class ExportSuggestions : public EditorTest {
protected:
    ExportSuggestions() {
        editor.files.open(folder.write("a.scene", R"({"version": 2, "grid": 50,
            "shots": [{"time": 0}, {"time": 3}], "layers": [
            {"type": "surfaces", "name": "rooms", "surfaces": [{"finish": "stone", "position": [-18, 7], "size": [200, 90]}],
             "animate": {"opacity": [{"time": 0, "value": 1}, {"time": 6, "value": 0.5}]}},
            {"type": "surfaces", "name": "secret", "surfaces": [{"finish": "wood", "position": [200, 0], "size": [50, 50]}]}]})"));
        suggest();
    }

    void suggest() { editor.picture_export.suggest(editor.session, editor.timeline, 30); }
    [[nodiscard]] std::string command() const {
        return plan_export(editor.session, choices, "a.png").command;
    }

    ExportChoices& choices = editor.picture_export.choices;
};

TEST_F(ExportSuggestions, AFilmLastsAsLongAsTheTimelineUntilTheUserSaysOtherwise) {
    EXPECT_EQ(choices.seconds, (TimeRange{0, 6}));
    choices.seconds.end = 8;
    choices.fps = 12;
    suggest();
    EXPECT_EQ(std::pair(choices.seconds.end, choices.fps), std::pair(8.0, 12.0));
    editor.timeline.loop = TimeRange{1, 2};
    suggest();
    EXPECT_EQ(choices.seconds, (TimeRange{1, 2}));
}

TEST_F(ExportSuggestions, TheCellFollowsTheScenesGrid) {
    change_scene(
        editor.session, "Change grid", [](SceneSettings& next) { next.grid = 70; }, Phase::done);
    suggest();
    EXPECT_EQ(std::pair(choices.grid.cell, choices.units_an_inch), std::pair(70.0, 70.0));
}

TEST_F(ExportSuggestions, APictureWithAGridHasWholeCellsAndKeepsThemWithoutALayer) {
    choices.area = ExportArea::everything;
    EXPECT_THAT(command(), HasSubstr("--region=-18,0,268,97"));
    choices.has_grid = true;
    choices.left_out = {"secret", "gone"};
    suggest();
    EXPECT_THAT(command(), testing::EndsWith("--region=-50,0,300,100 --hide-layer secret --grid 50"));
}

}  // namespace
}  // namespace scenery
