#include <gtest/gtest.h>

#include "app/editor/commands/layer_commands.h"
#include "app/editor/outliner_rows.h"
#include "app/editor/property_text.h"
#include "tests/support/editing.h"

namespace scenery {
namespace {

class Outlining : public testing::Test {
protected:
    Outlining() {
        for (const char* id : {"a", "b", "c", "d", "e"})
            add_surface(session, wall_at({{0, 0}, {1, 1}}, 0, id));
        make_group(session, items_called(session, {"c"}), "inner");
        make_group(session, items_called(session, {"b", "inner", "d"}), "outer");
        add_layer(session, "Front");
    }

    /// A row is its id or name, after a dot for each level.
    std::string listed(std::size_t first = 0, std::size_t count = 100) {
        rows.update();
        std::string text;
        for (const OutlinerRow& row : rows.slice(first, count)) {
            text += std::string(row.depth, '.') +
                    (row.item ? session.items()[*row.item].id
                              : session.document().layers[row.layer].settings.name) +
                    ' ';
        }
        return text;
    }

    void drop(std::string_view id, std::string_view on, double fraction) {
        const OutlinerRow row = rows.slice(*rows.reveal(item_called(session, on)), 1).front();
        reparent_items(session, items_called(session, {id}), rows.gap_at(row, fraction));
    }

    Session session{{}, {}};
    OutlinerRows rows{session};
};

TEST_F(Outlining, ListsWhatIsOpenFrontFirstFromAnyRow) {
    EXPECT_EQ(listed(), "Front surfaces ");
    EXPECT_EQ(rows.reveal(item_called(session, "c")), 6);
    EXPECT_EQ(listed(), "Front surfaces .e .outer ..d ..inner ...c ..b .a ");
    EXPECT_EQ(listed(3, 5), ".outer ..d ..inner ...c ..b ");
    EXPECT_EQ(rows.reveal(item_called(session, "a")), 8);
    rows.set_open(item_called(session, "outer"), false);
    EXPECT_EQ(listed(), "Front surfaces .e .outer .a ");
    delete_items(session, items_called(session, {"outer"}));
    EXPECT_EQ(listed(), "Front surfaces .e .a ");
}

TEST_F(Outlining, ASearchLooksInsideShutGroupsAndFollowsEdits) {
    listed();
    rows.search("ER");
    EXPECT_EQ(listed(), "outer inner ");
    change_item(session, item_called(session, "c"), [](Item& item) { item.notes.edit().name = "Bakery"; });
    EXPECT_EQ(listed(), "outer inner c ");
    rows.search("fro");
    EXPECT_EQ(listed(), "Front ");
    rows.search("brick");
    EXPECT_EQ(listed(), "e d c b a ");
}

TEST_F(Outlining, ADropGoesAboveBelowOrIntoARow) {
    drop("a", "d", 0.1);
    drop("e", "b", 0.9);
    EXPECT_EQ(listed(), "Front surfaces .outer ..a ..d ..inner ..b ..e ");
    drop("a", "inner", 0.5);
    drop("b", "outer", 0.1);
    rows.reveal(item_called(session, "c"));
    EXPECT_EQ(listed(), "Front surfaces .b .outer ..d ..inner ...a ...c ..e ");
}

TEST(PropertyText, WhatIsTypedComesBackAndTextStaysText) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"true", "true"},       {"1.50", "1.50"},
        {"-3", "-3"},           {"door", R"("door")"},
        {"007", R"("007")"},    {"1,5", R"("1,5")"},
        {"", R"("")"},          {"null", R"("null")"},
        {"[1]", R"("[1]")"},    {"1 // two", R"("1 // two")"},
        {R"("12")", R"("12")"}, {"1e999", R"("1e999")"}};
    for (const auto& [typed, json] : cases) {
        EXPECT_EQ(typed_property(typed), json);
        EXPECT_EQ(property_as_typed(json), typed);
    }
}

}  // namespace
}  // namespace scenery
