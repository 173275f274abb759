#include <gtest/gtest.h>

#include <glm/geometric.hpp>

#include "app/editor/commands/pivot_commands.h"
#include "renderer/scene/tree_queries.h"
#include "tests/support/editor_test.h"

namespace scenery {
namespace {

class Pivot : public EditorTest {
protected:
    /// A wall of 40 x 20 at (100, 200), with those keys too.
    ItemId open(const std::string& keys) {
        editor.files.open(
            folder.write("a.scene", R"({"version": 2, "layers": [{"type": "surfaces", "surfaces": [
            {"id": "sail", "finish": "brick", "position": [100, 200], "size": [40, 20], )" +
                                        keys + "}]}]}"));
        return item_called(session, "sail");
    }

    glm::dvec2 where_at(double time, glm::dvec2 of_sail) {
        editor.timeline.scrub(time);
        return tidied(to_layer(session.items(), item_called(session, "sail"))(of_sail));
    }

    Session& session = editor.session;
    const std::string spins =
        R"("animate": {"loop": true, "rotation": [{"time": 0, "value": 0}, {"time": 2, "value": 360}]})";
};

TEST_F(Pivot, AShapeThatSwungRoundItsCornerSpinsInPlace) {
    const ItemId sail = open(spins);
    EXPECT_EQ(pivot_of(session, sail), glm::dvec2(0));
    EXPECT_EQ(where_at(1, {20, 10}), glm::dvec2(80, 190));

    set_pivot(session, sail, {0.5, 0.5});
    EXPECT_EQ(pivot_of(session, *session.selection.begin()), glm::dvec2(0.5));
    for (const double time : {0.0, 0.5, 1.0, 3.0}) EXPECT_EQ(where_at(time, {20, 10}), glm::dvec2(120, 210));
    EXPECT_EQ(where_at(3, {0, 0}), glm::dvec2(140, 220));

    session.undo();
    EXPECT_FALSE(session.modified());
    EXPECT_EQ(where_at(1, {20, 10}), glm::dvec2(80, 190));
}

TEST_F(Pivot, AGroupIsNotWrappedAgain) {
    set_pivot(session, open(spins), {0.5, 0.5});
    const ItemId group = *session.selection.begin();
    set_pivot(session, group, {0.5, 1});
    EXPECT_EQ(lineage(session.items(), item_called(session, "sail")).size(), 2U);
    EXPECT_EQ(where_at(1, {20, 20}), glm::dvec2(120, 220));
    EXPECT_EQ(where_at(1, {20, 0}), glm::dvec2(120, 240));
}

TEST_F(Pivot, ATurnedAndScaledItemStaysWhereItWasAtItsKeysOfPosition) {
    const ItemId sail = open(R"("scale": [2, -1], "opacity": 0.5, "animate": {
        "position": [{"time": 0, "value": [0, 0]}, {"time": 1, "value": [50, 70]}],
        "rotation": [{"time": 0, "value": 30}, {"time": 1, "value": 100}]})");
    const std::array before{where_at(0, {7, 3}), where_at(1, {7, 3})};
    set_pivot(session, sail, {1, 0.5});
    for (const int time : {0, 1}) EXPECT_LT(glm::distance(where_at(time, {7, 3}), before.at(time)), 1e-6);
    EXPECT_EQ(session.items()[sail].opacity * session.items()[*session.selection.begin()].opacity, 0.5);
}

TEST_F(Pivot, ALockedItemIsRefused) {
    const ItemId sail = open(R"("locked": true)");
    EXPECT_THROW(set_pivot(session, sail, {0.5, 0.5}), Error);
    EXPECT_FALSE(session.modified());
}

}  // namespace
}  // namespace scenery
