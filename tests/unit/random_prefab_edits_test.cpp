#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "app/editor/commands/prefab_commands.h"
#include "app/editor/editor.h"
#include "materials/color.h"
#include "renderer/formats/files.h"
#include "renderer/formats/png_writer.h"
#include "renderer/formats/scene_file.h"
#include "renderer/geometry/path_data.h"
#include "renderer/operations/combining.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/prefabs.h"
#include "renderer/operations/scatter.h"
#include "renderer/scene/parts.h"
#include "tests/support/editing.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

constexpr std::string_view props_typed_by_hand = R"({"version": 2,
  "layers": [{"type": "surfaces", "surfaces": [
    {"type": "Instance", "prefab": "house", "position": [0.0, 0]}, // No id.
    {"type": "instance", "prefab": "house", "position": [200, 200], "rotation": 20,
     "overrides": {"s2": {"overrides": {"s1": {"tint": "#F00", "radius": 4.0}}}, "gone": {"visible": false}}},
    {"type": "instance", "prefab": "other", "position": [300, 0], "overrides": {"s1": {"finish": "OWN"}}},
    {"type": "text", "text": "Inn", "position": [20, 300], "align": "LEFT", "font_size": 90.0},
    {"type": "image", "image": "./dot.png", "size": [120, 120], "position": [50, 330]}
  ]}],
  "finishes": {"own": {"image": "dot.png"}},
  "prefabs": {
    // The one with windows.
    "house": {"note": 1.0, "items": [
      {"finish": "Own", "size": [200, 200]}, {"type": "instance", "prefab": "pane"},
      {"type": "group", "items": [{"type": "text", "text": "A", "position": [90, 150], "font_size": 80}]}
    ]},
    "other": {"file": "other.scene"},
    "pane": {"items": [{"finish": "paint", "size": [60, 60]}, {"type": "image", "image": "dot.png"}]}
  }})";

class PrefabShaker {
public:
    PrefabShaker(Editor& editor, unsigned seed) : editor_(editor), session_(editor.session), dice_(seed) {}

    /// Some edits are refused, which must change nothing either.
    void edit_at_random() {
        session_.messages.attempt([&] {
            const std::size_t kind = dice_.below(16);
            const std::optional<ItemId> item = any_item();
            if (!item || kind < 4) {
                add_something();
            } else if (kind < 6) {
                edit_names();
            } else if (kind < 8) {
                use_the_mouse();
            } else {
                edit(*item);
            }
        });
    }

private:
    /// On a layer, or in the prefab that is open.
    std::optional<ItemId> any_item() {
        std::vector<ItemId> all;
        const Parent top = session_.entered ? Parent(*session_.entered) : session_.document().layers[0].id;
        for_each_inside(session_.items(), top, [&](ItemId item) { all.push_back(item); });
        return all.empty() ? std::nullopt : std::optional(all[dice_.below(all.size())]);
    }

    std::string any_prefab() {
        const std::vector<std::string> names = prefab_names(session_.document());
        return names.empty() || dice_.below(9) == 0 ? "none such" : names[dice_.below(names.size())];
    }

    void add_something() {
        switch (dice_.below(4)) {
            case 0: add_surface(session_, wall_at(dice_.rect())); break;
            case 1: erase_stroke(session_, dice_.rect()); break;
            case 2: add_new_item(session_, {{"", InstanceItem{any_prefab()}, {dice_.point(0, 300)}}}); break;
            default:
                session_.run("Scatter", [&] {
                    scatter_dab(session_, ensure_parent_for_items(session_), dice_.point(0, 400), 60, 70,
                                {.prefabs = {any_prefab()}, .seed = dice_.below(99)});
                });
        }
    }

    void edit_names() {
        const std::string name = fmt::format("a \"{}\"", dice_.below(4));
        OwnFinish finish = session_.document().settings.finishes.front();
        finish.name = name;
        switch (dice_.below(3)) {
            case 0:
                session_.run("Rename prefab", [&] { rename_prefab(session_, any_prefab(), name); });
                break;
            case 1: session_.run("Remove prefab", [&] { remove_prefab(session_, any_prefab()); }); break;
            default: session_.run("Rename finish", [&] { replace_finish(session_, 0, finish); });
        }
    }

    void use_the_mouse() {
        constexpr std::array keys{"V",      "V",      "E",      "Esc",    "Ctrl+Z",       "Ctrl+Y", "Ctrl+D",
                                  "Ctrl+C", "Ctrl+V", "Ctrl+A", "Ctrl+G", "Ctrl+Shift+G", "Home",   "Delete"};
        editor_.key_down(*parse_shortcut(keys[dice_.below(keys.size())]));
        editor_.press(Button::left, {dice_.point(0, 500)});
        editor_.move({dice_.point(0, 500)});
        std::ignore = editor_.overlay();
        editor_.release(Button::left, {dice_.point(0, 500)});
    }

    void edit(ItemId item) {
        switch (dice_.below(8)) {
            case 0:
                make_prefab_of(session_, std::array{item, *any_item()}, fmt::format("p{}", dice_.below(6)));
                break;
            case 1: unlink_instances(session_, std::array{item}); break;
            case 2:
            case 3: edit_prefab_at(session_, item); break;
            case 4: leave_group(session_); break;
            case 5: delete_items(session_, std::array{item}); break;
            case 6: session_.run("Convert", [&] { convert_to_path(session_, std::array{item}); }); break;
            default: change_item(session_, item, [&](Item& changed) { change(changed); });
        }
    }

    void change(Item& item) {
        InstanceItem* instance = item.instance();
        if (instance && !instance->parts->list.empty()) {
            const Item& part = instance->parts->list[dice_.below(instance->parts->list.size())]->item;
            override_part(*instance, {part.id}, [&](Item& inner) { change(inner); });
            return;
        }
        item.placement.rotation = static_cast<double>(dice_.below(2)) * 30;
        if (item.paint()) item.paint()->tint = dice_.below(2) == 0 ? std::optional(white) : std::nullopt;
        if (item.text()) item.text()->set_lettering({fmt::format("No.\n{}", dice_.below(9))});
    }

    Editor& editor_;
    Session& session_;
    EditDice dice_;
};

void describe_parts(const Parts& parts, std::string& text) {
    for (const PartRef& part : parts.list) {
        const Item& item = part->item;
        text += fmt::format("\n{} {} {} {}", item.id, item.visible, item.placement.rotation, finish_of(item));
        if (item.paint())
            text += to_path_data(item.paint()->outline()) + to_hex(item.paint()->tint.value_or(Color{}));
        if (part->inside) describe_parts(*part->inside, text);
    }
}

/// The plain text, and what each instance shows.
std::string text_and_parts_of(const Document& document) {
    std::string text = serialize_document(document, WriteContext("/any.scene"));
    // A save keeps overrides in the order in which they were typed.
    for (std::size_t at = 0; (at = text.find("\"overrides\"", at)) != std::string::npos;)
        std::sort(&text[at], &text[text.find('\n', at)]);
    for_each_inside(document.items, document.layers[0].id, [&](ItemId item) {
        if (const InstanceItem* instance = document.items[item].instance())
            describe_parts(*instance->parts, text);
    });
    return text;
}

TEST(RandomPrefabEdits, InstancesAlwaysShowWhatTheSavedFileMeansAndUndoingAllGivesTheFirstFile) {
    const ScratchFolder folder;
    write_png(folder / "dot.png", Bitmap({32, 32}, white));
    folder.write("other.scene",
                 R"({"finishes": {"own": {"image": "dot.png"}}, "layers": [{"type": "surfaces", "surfaces": [
        {"finish": "wood", "position": [0, 0], "size": [90, 90]}, {"finish": "own", "position": [0, 90], "size": [90, 90]}]}]})");
    const std::filesystem::path file = folder.write("first.scene", std::string(props_typed_by_hand));
    std::set<std::string> kinds_undone;
    constexpr unsigned seeds = 8;
    // More with `--gtest_shuffle --gtest_repeat=N`.
    const unsigned first_seed =
        GTEST_FLAG_GET(shuffle) ? seeds * testing::UnitTest::GetInstance()->random_seed() : 0;
    for (unsigned seed = first_seed; seed < first_seed + seeds; ++seed) {
        SCOPED_TRACE(seed);
        Editor editor(Scene::load(file), {.camera = {{250, 250}, 1}, .width = 500, .height = 500});
        Session& session = editor.session;
        const auto reopens_equal = [&] {
            const std::string text = text_to_save(session.document(), file);
            ASSERT_EQ(text_and_parts_of(parse_document(text, file)), text_and_parts_of(session.document()))
                << text;
        };
        PrefabShaker shaker(editor, seed);
        for (int step = 0; step < 50; ++step) {
            shaker.edit_at_random();
            ASSERT_NO_FATAL_FAILURE(reopens_equal());
        }
        session.commit();
        const std::string last = text_and_parts_of(session.document());
        int steps = 0;
        for (; !session.undo_label().empty(); ++steps) {
            kinds_undone.emplace(session.undo_label());
            session.undo();
            ASSERT_NO_FATAL_FAILURE(reopens_equal());
        }
        ASSERT_EQ(text_to_save(session.document(), file), props_typed_by_hand);
        while (steps-- > 0) session.redo();
        ASSERT_EQ(text_and_parts_of(session.document()), last);
    }
    EXPECT_THAT(kinds_undone,
                testing::IsSupersetOf({"Make prefab", "Unlink", "Add instance", "Change instance", "Erase",
                                       "Scatter", "Rename prefab", "Rename finish"}));
}

TEST(RenamedPrefab, KeepsItsTextAndItsComments) {
    const auto text_for = [](std::string_view name) {
        return fmt::format(
            R"({{"version": 2, "layers": [], "prefabs": {{"{}": {{"items": [ /* Later. */ ]}}}}}})", name);
    };
    Document document = parse_document(text_for("old"), "/a.scene");
    transact(document, [](EditTarget& target) { rename_prefab(target, "old", "new"); });
    EXPECT_EQ(text_to_save(document, "/a.scene"), text_for("new"));
}

}  // namespace
}  // namespace scenery
