#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>

#include "app/editor/commands/layer_commands.h"
#include "renderer/geometry/limits.h"
#include "renderer/operations/arranging.h"
#include "renderer/operations/grouping.h"
#include "tests/support/editing.h"

namespace scenery {
namespace {

Rect rect_of_any_size(EditDice& dice) {
    return Rect::at(dice.point(-1e5, 1e5),
                    {std::exp2(dice.between(-2, 14)), std::exp2(dice.between(-2, 14))});
}

TEST(ItemTree, KeepsOrderPlacesAndBoundsAsAPlainListWould) {
    EditDice dice(3);
    Session session({}, {});
    const ItemId group = add_new_item(session, {{.content = GroupItem{}}});
    const ItemTree& tree = session.items();
    std::vector<ItemId> list;
    for (int step = 0; step < 6000; ++step) {
        const auto at = list.begin() + static_cast<std::ptrdiff_t>(dice.below(list.size() + 1));
        const std::size_t kind = at == list.end() ? 0 : dice.below(6);
        if (kind == 4) {
            delete_items(session, std::array{*at});
            list.erase(at);
        } else if (kind == 5) {
            change_item(session, *at, [&](Item& item) {
                item.placement.position = dice.point(-2e5, 2e5);
                item.visible = dice.below(2) == 0;
            });
        } else {
            const ItemId added = add_new_item(session, {wall_at(rect_of_any_size(dice), 7.0 * step)}, group);
            reparent_items(session, std::array{added},
                           {group, at == list.begin() ? std::nullopt : std::optional(*(at - 1))});
            list.insert(at, added);
        }
        if (step % 100 != 99) continue;

        ASSERT_EQ(tree.children(group), list);
        ASSERT_EQ(tree.own_bounds(group), tight_bounds(tree, group, {}));
        const std::size_t position = dice.below(list.size());
        ASSERT_EQ(tree.position(list[position]), position);
        for (const ItemId item : list) ASSERT_EQ(tree.find(tree[item].id), item);
        ASSERT_EQ(tree.children(group, position, 1), std::vector{list[position]});
        const Rect area = rect_of_any_size(dice).grown(5000);
        std::vector<ItemTree::Slot> walked;
        for (const ItemId item : list) {
            if (tree[item].visible && tight_bounds(tree, item, to_layer(tree, item))->overlaps(area))
                walked.push_back(item.index);
        }
        ASSERT_EQ(tree.overlapping(group, area), walked);
    }
    EXPECT_GT(list.size(), 2000);
}

TEST(ItemTree, AnyNumberOfItemsFitIntoOneGap) {
    Session session({}, {});
    const ItemId back = add_surface(session, wall_at({{0, 0}, {1, 1}}));
    std::vector<ItemId> list{back, add_surface(session, wall_at({{0, 0}, {1, 1}}))};
    for (int count = 0; count < 200; ++count) {
        list.insert(list.begin() + 1, add_surface(session, wall_at({{0, 0}, {1, 1}})));
        reparent_items(session, std::array{list[1]}, {session.items().parent(back), back});
    }
    EXPECT_EQ(session.items().children(session.items().parent(back)), list);
}

TEST(Handles, OutliveRenamingRegroupingAndUndoAndAreNeverReused) {
    Session session({}, {});
    const ItemId wall = add_surface(session, wall_at({{0, 0}, {10, 10}}, 0, "wall"));
    change_item(session, wall, [](Item& item) { item.id = "door"; });
    make_group(session, std::array{wall}, "house");
    add_layer(session, "front");
    move_layer(session, 1, 0);
    EXPECT_EQ(session.items().layer_of(wall), 1);
    EXPECT_EQ(session.items().find("door"), wall);
    EXPECT_EQ(session.items().find("wall"), std::nullopt);

    remove_layer(session, 1);
    const ItemId other = add_surface(session, wall_at({{0, 0}, {10, 10}}));
    add_surface(session, wall_at({{0, 0}, {10, 10}}));
    EXPECT_FALSE(session.items().contains(wall));
    for (int step = 0; step < 3; ++step) session.undo();
    EXPECT_EQ(session.items()[wall].id, "door");
    EXPECT_FALSE(session.items().contains(other));
}

TEST(Changes, AnEditSaysWhichLayerChangedAndWhere) {
    Session session({}, {});
    add_layer(session, "front");
    const Document& document = session.document();
    const LayerId front = document.layers[1].id;
    const ItemId group = add_new_item(session, {{.content = GroupItem{}, .placement = {{1000, 0}, 90}},
                                                {{wall_at({{0, 0}, {10, 20}}, 0, "wall")}}});
    const auto changes_of = [&](const auto& edit) {
        const std::uint64_t before = document.revision;
        edit();
        return changes_since(document, before);
    };
    const std::vector<Change> moved{{front, Rect{{980, 0}, {1000, 10}}}, {front, Rect{{980, 5}, {1000, 15}}}};
    EXPECT_EQ(changes_of([&] {
                  change_item(session, item_called(session, "wall"),
                              [](Item& wall) { wall.placement.position.x = 5; });
              }),
              moved);
    EXPECT_EQ(changes_of([&] { session.undo(); }), std::vector(moved.rbegin(), moved.rend()));
    EXPECT_EQ(changes_of([&] { set_layer_settings(session, 1, {.opacity = 0.5}); }),
              (std::vector<Change>{{front}}));
    EXPECT_EQ(changes_of([&] { set_clear_color(session, {}); }), std::vector<Change>(1));
    EXPECT_EQ(changes_of([] {}), std::vector<Change>());
    session.selection.insert(group);
    EXPECT_EQ(changes_of([&] {
                  for (int step = 0; step < 4100; ++step) nudge_selection(session, {1, 0});
              }),
              std::nullopt);
    EXPECT_EQ(changes_since(document, new_document().revision), std::nullopt);
}

TEST(Groups, MovingOneIsOneEditHoweverMuchItHolds) {
    Session session({}, {});
    for (int count = 0; count < 1000; ++count) add_surface(session, wall_at(Rect::at({count, 0}, {1, 1})));
    select_all(session);
    make_group(session, session.selection.list());
    int edits = 0;
    session.on_edit = [&](const Edit& /*edit*/) { ++edits; };
    nudge_selection(session, {0, 5});
    EXPECT_EQ(edits, 1);
    EXPECT_EQ(tight_bounds(session.items(), session.document().layers[0].id, {}), (Rect{{0, 5}, {1000, 6}}));
}

TEST(Groups, OneStepThatMovesAnItemAndThenGroupsItIsUndoneInOrder) {
    Session session({}, {});
    const std::array wall{add_surface(session, wall_at({{0, 0}, {10, 10}}))};
    const Document before = session.document();
    session.run("All", [&] {
        shift_items(session, wall, {5, 0});
        group_items(session, wall, "house");
        shift_items(session, wall, {0, 7});
    });
    const Document after = session.document();
    session.undo();
    EXPECT_TRUE(session.document() == before);
    session.redo();
    EXPECT_TRUE(session.document() == after);
}

TEST(Groups, NestNoDeeperThanAFileCanAndNeverInsideThemselves) {
    Session session({}, {});
    const ItemId wall = add_surface(session, wall_at({{0, 0}, {10, 10}}));
    session.selection.insert(wall);
    for (std::size_t depth = 0; depth < max_group_depth; ++depth)
        make_group(session, session.selection.list());
    const Document before = session.document();
    EXPECT_THAT([&] { make_group(session, session.selection.list()); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("limited to 50 levels")));
    EXPECT_THAT([&] { reparent_items(session, session.selection.list(), {session.items().parent(wall)}); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("inside itself")));
    EXPECT_TRUE(session.document() == before);
}

TEST(Placements, AnyTwoComposeIntoOne) {
    EditDice dice(1);
    const auto any = [&] {
        const auto factor = [&] { return dice.between(0.2, 3) * (dice.below(2) == 0 ? -1 : 1); };
        return Placement{dice.point(-100, 100),
                         dice.between(-180, 180),
                         {factor(), factor()},
                         dice.below(2) == 0 ? dice.between(-60, 60) : 0};
    };
    for (int round = 0; round < 500; ++round) {
        const Transform outer = any().transform();
        const Placement inner = any();
        const glm::dvec2 point = dice.point(-100, 100);
        const glm::dvec2 error =
            transformed(outer, inner).transform()(point) - outer(inner.transform()(point));
        ASSERT_LT(std::hypot(error.x, error.y), 1e-5);
    }
    EXPECT_EQ(transformed(Transform::of({0, 0}, 0, {-1, 1}), {{3, 4}, 30}),
              (Placement{{-3, 4}, -30, {-1, 1}}));
    EXPECT_EQ(transformed(Transform::of({0, 0}, 60, {2, 2}), {{0, 0}, 30}), (Placement{{0, 0}, 90, {2, 2}}));
}

}  // namespace
}  // namespace scenery
