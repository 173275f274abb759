#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "app/editor/commands/layer_commands.h"
#include "app/editor/commands/pose_commands.h"
#include "app/editor/editor.h"
#include "app/editor/maps/map_layer_commands.h"
#include "app/editor/maps/tile_commands.h"
#include "app/editor/timeline_rows.h"
#include "materials/color.h"
#include "renderer/formats/files.h"
#include "renderer/formats/images.h"
#include "renderer/formats/png_writer.h"
#include "renderer/formats/scene_file.h"
#include "renderer/formats/terrain_layer.h"
#include "renderer/formats/tilemap_layer.h"
#include "tests/support/editing.h"
#include "tests/support/scratch_folder.h"

namespace scenery {
namespace {

/// Every kind of thing, spelled as the writer never would. FOLDER stands for its own.
constexpr std::string_view scene_typed_by_hand = R"(// The street.
{ "mine": {"big": 12345678901234567890123, "one": 1.0, "\u00e9": [ -0, 1E2 ]},
	"layers": [
		{"image": "FOLDER/sheet.png", "type": "Backdrop", "scale": [2.0, 2.0], "opacity": 1.0, "tint": null},
		// The houses.
		{"type": "surfaces", "name": "street", "parallax": 1, "surfaces": [
			{"size": [1e2, 80.0], "position": [0, 0], "finish": "BRICK", "tint": "#F80"}, // No id.
			{"id": "s2", "finish": "wood", "position": [90, 50.50], "size": [200, 200], "rotation": 0},
			/* A door. */ {"id": "", "finish": "Own", "position": [ 250 , 250 ], "size": [100, 150], "hp": 1.50, "type": "door", "scale": [1, 2]}
			,{"id": null, "finish": "paint", "position": [300, 0], "size": [150, 150], "kind": "WALL"}
		]},
		{"type": "tilemap", "tileset": ".\\sheet.png", "tile_size": 16, "margin": 0, "layers": [
			{"name": "ground", "data": [[1, 2.0, 0], // Short rows.
			                            [], [0, 0, 0, 4, 99]]},
			{"chunks": [{"at": [-3, -3], "data": [[1, 1, 1, 1, 1]], "biome": 7},
			            {"data": [[2], [0]], "at": [-2, -3]}], "opacity": 0.50}
		]},
		{"type": "surfaces", "surfaces": [ /* Later. */ ]},
		{"type": "terrain", "heights": "./gone.tif", "height_scale": 1.0, "sun": {"shadows": false, "note": 0.10}},
		{"type": "surfaces"}
	],
	"shots": [{"time": 4.0, "zoom": 2}, {"time": 0, "center": [1.0, 2.0], "cue": "go"}],
	"finishes": {"own": {"image": "../art/own.png", "period": [64.0, 64]}, "spare": {"image": "sheet.png"}},
	"camera": {}
} // The end.)";

void use_a_tool_at_random(Editor& editor, EditDice& dice) {
    constexpr std::array keys{
        "V",      "V",      "R",       "E",      "Shift+E",  "Enter",  "Esc",          "Ctrl+Z", "Ctrl+Y",
        "Ctrl+D", "Ctrl+C", "Ctrl+V",  "PageUp", "PageDown", "Home",   "End",          "Delete", "Left",
        "B",      "U",      "Shift+B", "Ctrl+A", "Ctrl+X",   "Ctrl+G", "Ctrl+Shift+G", "Shift+H"};
    const auto pointer = [&] {
        return Pointer{dice.point(0, 500), {dice.below(5) == 0, dice.below(5) == 0, dice.below(5) == 0}};
    };
    const auto key = [&] { editor.key_down(*parse_shortcut(keys[dice.below(keys.size())])); };
    key();
    editor.press(Button::left, pointer());
    if (dice.below(3) == 0) editor.double_click(pointer());
    editor.move(pointer());
    if (dice.below(4) == 0) key();
    std::ignore = editor.overlay();
    editor.release(Button::left, pointer());
    key();
}

/// Changes one thing about a layer.
struct ContentShaker {
    EditDice& dice;
    const ScratchFolder& folder;

    void operator()(SurfacesLayer& /*layer*/) const {}

    void operator()(BackdropLayer& layer) const {
        switch (dice.below(4)) {
            case 0: layer.scale = dice.below(2) == 0 ? glm::dvec2(3) : dice.point(0, 4); break;
            case 1: layer.region = IntRect::at(dice.point(0, 8), dice.point(0, 8)); break;
            case 2: layer.image = load_image_asset(folder / "art/own.png"); break;
            default: layer.scroll = dice.point(-3e12, 3e12);
        }
    }

    void operator()(TilemapLayer& layer) const {
        switch (dice.below(4)) {
            case 0: layer.source.tile_size = glm::ivec2(dice.point(12, 17)); break;
            case 1: layer.source.margin = static_cast<int>(dice.below(2)); break;
            case 2: layer.map = with_map_layer(layer.map, {}, NewMapLayer::tiles, "more").map; break;
            default: layer.position = dice.point(-50, 50);
        }
    }

    void operator()(TerrainLayer& layer) const {
        switch (dice.below(3)) {
            case 0: layer.sun.azimuth = dice.between(-900, 900); break;
            case 1: layer.inputs.height_scale = dice.between(0, 2); break;
            default: layer.scale = dice.between(0, 2);
        }
    }
};

void edit_layers_at_random(Session& session, EditDice& dice, const ScratchFolder& folder, Phase phase) {
    const std::vector<Layer>& layers = session.document().layers;
    const std::size_t index = dice.below(layers.size());
    Layer layer = layers[index];
    switch (dice.below(12)) {
        case 0: add_layer(session, "more"); break;
        case 1: add_backdrop(session, load_image_asset(folder / "scenes/sheet.png")); break;
        case 2:
            add_layer(session, "tiles",
                      with_source({}, {.tileset = folder / "scenes/sheet.png", .tile_size = glm::ivec2(16)}));
            break;
        case 3: add_layer(session, "land", load_terrain_layer(folder / "gone.terrain")); break;
        case 4: remove_layer(session, index); break;
        case 5: move_layer(session, index, dice.below(layers.size())); break;
        case 6:
            layer.settings.name = dice.below(2) == 0 ? "" : "a \"b\" // \\ \xc3\xa9";
            layer.settings.locked = dice.below(4) == 0;
            set_layer_settings(session, index, layer.settings, phase);
            break;
        case 7:
            layer.settings.parallax = dice.point(0, 2);
            layer.settings.opacity = dice.between(0, 2);
            set_layer_settings(session, index, layer.settings, phase);
            break;
        default:
            std::visit(ContentShaker{dice, folder}, layer.content);
            set_layer_content(session, index, layer.content, phase);
    }
}

/// Leaves the playhead where it has keyed, so that later edits meet items in their poses.
void animate_at_random(Editor& editor, EditDice& dice, Phase phase) {
    Session& session = editor.session;
    const std::vector<TimelineRow> rows = timeline_rows(session);
    editor.timeline.scrub(static_cast<double>(dice.below(4)));
    if (!rows.empty() && dice.below(2) == 0) {
        const std::vector<KeyRef> keys = keys_in(session.document(), rows[dice.below(rows.size())]);
        editor.keys.pick(std::span(keys).first(dice.below(keys.size() + 1)));
        if (dice.below(3) == 0) return editor.keys.remove();
        return editor.keys.drag(dice.between(-2, 2), dice.below(2) == 0, phase);
    }
    std::vector<Parent> owners = selected_owners(session);
    const Channel channel =
        owners.empty() ? Channel::color : all_channels.at(dice.below(all_channels.size()));
    if (owners.empty() && !session.document().layers.empty()) owners = {session.document().layers.front().id};
    change_animations(session, "Key", owners, [&](Parent /*owner*/, Animation& animation) {
        KeyValue value(dice.point(0, 1), 0, 0);
        if (channel == Channel::rotation || channel == Channel::opacity) value.y = 0;
        animation.put(channel,
                      {session.view.time,
                       channel == Channel::color ? KeyValue(static_cast<double>(dice.below(256))) : value});
    });
}

void edit_settings_at_random(Editor& editor, EditDice& dice, const ScratchFolder& folder, Phase phase) {
    if (dice.below(2) == 0) return animate_at_random(editor, dice, phase);
    Session& session = editor.session;
    const SceneSettings settings = session.document().settings;
    const std::size_t shot = dice.below(settings.shots.size() + 1);
    const std::size_t finish = dice.below(settings.finishes.size() + 1);
    const bool removes = dice.below(2) == 0;
    if (const std::size_t kind = dice.below(8); kind == 0) {
        set_clear_color(session, {std::uint8_t(dice.below(256))}, phase);
    } else if (kind == 1) {
        store_camera(session, session.view.camera);
    } else if (kind < 5 && shot == settings.shots.size()) {
        editor.timeline.add_shot();
    } else if (kind < 5) {
        removes ? editor.timeline.delete_shot(shot)
                : editor.timeline.set_shot(shot, static_cast<double>(dice.below(6)), {{}, 3}, phase);
    } else if (finish == settings.finishes.size()) {
        add_image_finish(session, load_image_asset(folder / "art/own.png"));
    } else if (removes) {
        remove_own_finish(session, finish);
    } else {
        OwnFinish renamed = settings.finishes[finish];
        renamed.name = fmt::format("finish {}", dice.below(4));
        set_own_finish(session, finish, renamed, phase);
    }
}

std::vector<ItemId> all_items(const Document& document) {
    std::vector<ItemId> all;
    for (const Layer& layer : document.layers)
        for_each_inside(document.items, layer.id, [&](ItemId item) { all.push_back(item); });
    return all;
}

void change_at_random(Item& item, EditDice& dice) {
    if (dice.below(2) == 0) {
        item.id = fmt::format("s{}", 1 + dice.below(9));
        item.notes.edit().unknown = {{"hp", "2.0"}};
        if (item.surface())
            item.content = SurfaceItem{"carpet", {}, Kind::background, false, {80, 80}, {1, 2}};
        return;
    }
    item.placement = {dice.point(0, 100), dice.between(-90, 90), dice.point(-2, 2)};
    item.notes.edit().name = "a \"b\"";
    item.notes.edit().properties = {{"type", "1.50"}};
    item.opacity = dice.between(0, 1);
    item.visible = dice.below(5) > 0;
    item.locked = dice.below(5) == 0;
}

void edit_surfaces_at_random(Session& session, EditDice& dice, Phase phase) {
    const std::vector<ItemId> all = all_items(session.document());
    const std::size_t kind = all.empty() ? 0 : dice.below(14);
    const auto any = [&] { return all[dice.below(all.size())]; };
    const std::vector some = kind == 0 ? all : std::vector{any(), any(), any()};
    select_items(session, some);
    session.end(Phase::live);
    const auto tint = [&](Item& item) {
        if (item.surface()) item.surface()->tint = Color{std::uint8_t(dice.below(256))};
    };
    const std::vector<Layer>& layers = session.document().layers;
    const Parent around = kind == 0 ? Parent() : session.items().parent(some[0]);
    switch (kind) {
        case 0:
            add_surface(session, wall_at(dice.rect(), dice.below(2) == 0 ? dice.between(0, 360) : 0));
            break;
        case 1: erase_stroke(session, dice.rect()); break;
        case 2: delete_items(session, std::array{any()}); break;
        case 3:
            reparent_items(session, some, Gap::on_top(session.items(), layers[dice.below(layers.size())].id));
            break;
        case 4: restack_selection(session, static_cast<Restack>(dice.below(4))); break;
        case 5:
        case 6: change_item(session, any(), [&](Item& item) { change_at_random(item, dice); }); break;
        case 7:
        case 8: make_group(session, some); break;
        case 9: dissolve_groups(session, std::array{as_item(around).value_or(some[0])}); break;
        case 10: reparent_items(session, std::array{any()}, {around, some[0]}); break;
        case 11:
            align_selection(session, static_cast<Axis>(dice.below(2)), static_cast<Edge>(dice.below(3)));
            break;
        default: change_selection(session, "Tint", tint, phase);
    }
}

void paint_at_random(Session& session, EditDice& dice, Phase phase) {
    std::vector<CellPaint> cells(1 + dice.below(12));
    const double lowest = dice.below(3) == 0 ? -5 : 0;
    for (CellPaint& paint : cells)
        paint = {dice.point(lowest, 6), TileCell(dice.below(5)) | (dice.below(4) == 0 ? flip_vertical : 0)};
    if (const auto layer = layer_for_tiles(session))
        paint_cells(session, {*layer, dice.below(2)}, cells, phase);
}

void edit_at_random(Editor& editor, EditDice& dice, const ScratchFolder& folder) {
    Session& session = editor.session;
    const Phase phase = dice.below(2) == 0 ? Phase::live : Phase::done;
    // Some edits are refused, which must change nothing either.
    session.messages.attempt([&] {
        if (session.document().layers.empty()) add_layer(session, "only");
        switch (dice.below(11)) {
            case 0:
            case 1: edit_layers_at_random(session, dice, folder, phase); break;
            case 2: edit_settings_at_random(editor, dice, folder, phase); break;
            case 3:
            case 9:
            case 10:
            case 4: edit_surfaces_at_random(session, dice, phase); break;
            case 5: paint_at_random(session, dice, phase); break;
            default: use_a_tool_at_random(editor, dice);
        }
    });
}

/// The plain text, and then the cells as the document itself answers for them.
std::string meaning_of(const Document& document) {
    std::string meaning = serialize_document(document, WriteContext("/any.scene"));
    // A save that raises the version adds these, and once reopened they stand among the unknown keys.
    for (const std::string_view line : {"  \"antialias\": false,\n", "  \"sharp\": false,\n"}) {
        if (const std::size_t at = meaning.find(line); at != std::string::npos)
            meaning.erase(at, line.size());
    }
    for (const Layer& layer : document.layers) {
        const auto* map = std::get_if<TilemapLayer>(&layer.content);
        for (std::size_t inner = 0; map && inner < 2; ++inner) {
            for (int cell = 0; cell < 144; ++cell)
                meaning += fmt::format(" {}", cell_at(*map, inner, {cell % 12 - 6, cell / 12 - 6}));
        }
    }
    return meaning;
}

std::string first_file_for(unsigned seed, const ScratchFolder& folder) {
    std::string text(scene_typed_by_hand);
    text.replace(text.find("FOLDER"), 6, (folder / "scenes").string());
    if (seed % 4 == 0) {
        const std::filesystem::path file = folder / "scenes/first.scene";
        return serialize_document(parse_document(text, file), WriteContext(file));
    }
    if (seed % 4 != 1) return text;
    for (std::size_t at = 0; (at = text.find('\n', at)) != std::string::npos; at += 2) text.insert(at, "\r");
    return "\xef\xbb\xbf" + text;
}

TEST(RandomEdits, EveryStateReopensEqualAndUndoingAllGivesTheFirstFile) {
    const ScratchFolder folder;
    for (const char* image : {"scenes/sheet.png", "art/own.png"}) {
        std::filesystem::create_directories((folder / image).parent_path());
        write_png(folder / image, Bitmap({32, 32}, white));
    }
    const std::filesystem::path file = folder / "scenes/first.scene";
    std::set<std::string> kinds_undone;
    constexpr unsigned seeds = 12;
    // More with `--gtest_shuffle --gtest_repeat=N`.
    const unsigned first_seed =
        GTEST_FLAG_GET(shuffle) ? seeds * testing::UnitTest::GetInstance()->random_seed() : 0;
    for (unsigned seed = first_seed; seed < first_seed + seeds; ++seed) {
        SCOPED_TRACE(seed);
        EditDice dice(seed);
        const std::string first = first_file_for(seed, folder);
        Editor editor(Scene::load(folder.write("scenes/first.scene", first)),
                      {.camera = {{250, 250}, 1}, .width = 500, .height = 500});
        Session& session = editor.session;
        // Half of the states go to another folder, where the references must still be right.
        const auto reopens_equal = [&](const std::filesystem::path& at) {
            const std::string text = text_to_save(session.document(), at);
            ASSERT_EQ(meaning_of(parse_document(text, at)), meaning_of(session.document())) << text;
        };
        for (int step = 0; step < 70; ++step) {
            edit_at_random(editor, dice, folder);
            ASSERT_NO_FATAL_FAILURE(reopens_equal(step % 2 == 0 ? file : folder / "art/b/c.scene"));
            if (step == 25) editor.files.save(file);
        }
        editor.files.save(file);
        const std::string last = read_file(file);

        int steps = 0;
        for (; !session.undo_label().empty(); ++steps) {
            kinds_undone.emplace(session.undo_label());
            session.undo();
            ASSERT_NO_FATAL_FAILURE(reopens_equal(file));
        }
        editor.files.save(file);
        ASSERT_EQ(read_file(file), first);
        while (steps-- > 0) session.redo();
        ASSERT_EQ(text_to_save(session.document(), file), last);
    }
    EXPECT_THAT(kinds_undone, testing::IsSupersetOf({"Add surface",
                                                     "Change surface",
                                                     "Tint",
                                                     "Erase",
                                                     "Delete",
                                                     "Move",
                                                     "Nudge",
                                                     "Duplicate",
                                                     "Paste",
                                                     "Raise",
                                                     "Lower",
                                                     "Move to layer",
                                                     "Group",
                                                     "Ungroup",
                                                     "Flip",
                                                     "Align",
                                                     "Reorder",
                                                     "Paint",
                                                     "Add layer",
                                                     "Remove layer",
                                                     "Reorder layers",
                                                     "Change layer",
                                                     "Change backdrop",
                                                     "Change tilemap",
                                                     "Change terrain",
                                                     "Change clear colour",
                                                     "Set opening view",
                                                     "Add shot",
                                                     "Change shot",
                                                     "Delete shot",
                                                     "Add finish",
                                                     "Change finish",
                                                     "Remove finish"}));
}

}  // namespace
}  // namespace scenery
