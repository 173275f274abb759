#include "app/editor/actions/menus.h"
#include "app/editor/editor.h"
#include "app/editor/files/hot_reload.h"

namespace scenery {
namespace {

void reload_scene(Editor& editor) {
    const auto reload = [&editor] { editor.hot_reload().reload(); };
    // If the file has changed, the bar that says so has already asked.
    if (editor.changed_on_disk() || !editor.session.edited()) {
        reload();
        return;
    }
    editor.dialogs.ask(Question{"Discard the changes?",
                                editor.files.name() + " goes back to how it was last saved.",
                                {{"Discard", reload}, {"Cancel"}}});
}

void ignore_change_on_disk(Editor& editor) {
    editor.hot_reload().ignore();
    editor.files.ignore_other_version();
}

void recover_work(Editor& editor) {
    if (!editor.files.offer_recovery())
        editor.session.messages.say(Tone::info, "There is no work to recover");
}

void ask_for_svg(Editor& editor) {
    const auto take = [&editor](const std::filesystem::path& file) {
        editor.import_svgs_at({file}, editor.open_area().center());
    };
    editor.dialogs.ask(FileRequest{"Import SVG", false, editor.files.folder(), svg_extensions(), take});
}

void export_picture(Editor& editor) {
    if (editor.dialogs.attended) {
        editor.timeline.stop();
        editor.picture_export.suggest(editor.session, editor.timeline, editor.keys.fps);
        editor.dialogs.shows_export = true;
        return;
    }
    const auto request = [&editor](const std::filesystem::path& file) { editor.requests.export_png = file; };
    editor.dialogs.ask(FileRequest{"Export PNG", true, editor.files.suggest(".png"), {".png"}, request});
}

void ask_to_export(Editor& editor, const std::string& title, const std::vector<std::string>& extensions,
                   GodotVersion godot = GodotVersion::four) {
    const auto request = [&editor, godot](const std::filesystem::path& file) {
        editor.files.on_saving();
        editor.requests.export_scene = {file, godot};
    };
    std::filesystem::path suggestion = editor.files.suggest(extensions.front());
    // Not the map that is open, which would be refused.
    if (suggestion.filename() == editor.session.document().source.file.filename())
        suggestion = editor.files.suggest("-export" + extensions.front());
    editor.dialogs.ask(FileRequest{title, true, suggestion, extensions, request});
}

void quit_editor(Editor& editor) {
    const auto quit = [&editor] {
        editor.files.before_dropping_changes([&editor] { editor.requests.quit = true; });
    };
    if (!editor.picture_export.running) return quit();
    editor.dialogs.ask(Question{"Quit during the export?",
                                editor.picture_export.running->name + " will not be written.",
                                {{"Quit", quit}, {"Cancel"}}});
}

}  // namespace

std::vector<Action> file_menu() {
    return {
        {"file.new", "New", keys({"Ctrl+N"}), [](Editor& e) { e.files.request_new(); }},
        {"file.open", "Open...", keys({"Ctrl+O"}), [](Editor& e) { e.files.request_open(); }},
        {"file.reload", "Reload", keys({"Ctrl+R"}), reload_scene,
         [](const Editor& e) { return !e.session.document().source.file.empty() || e.changed_on_disk(); }},
        {"file.ignore",
         "Ignore the Change on Disk",
         {},
         ignore_change_on_disk,
         [](const Editor& e) { return e.changed_on_disk(); }},
        {"file.recover", "Recover Unsaved Work...", {}, recover_work},
        {.name = "file.save",
         .label = "Save",
         .shortcuts = keys({"Ctrl+S"}),
         .run = [](Editor& e) { e.files.request_save(); },
         .starts_group = true},
        {"file.save_as", "Save As...", keys({"Ctrl+Shift+S"}), [](Editor& e) { e.files.request_save_as(); }},
        {"file.import", "Import SVG...", keys({"Ctrl+Shift+I"}), ask_for_svg},
        {.name = "file.export",
         .label = "Export Picture or Film...",
         .shortcuts = keys({"Ctrl+E"}),
         .run = export_picture,
         .enabled = [](const Editor& e) { return !e.picture_export.running; },
         .starts_group = true},
        {"file.export_tiled",
         "Export to Tiled...",
         {},
         [](Editor& e) {
             ask_to_export(e, "Export to Tiled", {".tmx", ".tmj"});
         }},
        {"file.export_godot_4",
         "Export to Godot 4...",
         {},
         [](Editor& e) { ask_to_export(e, "Export to Godot 4", {".tscn"}); }},
        {"file.export_godot_3",
         "Export to Godot 3...",
         {},
         [](Editor& e) { ask_to_export(e, "Export to Godot 3", {".tscn"}, GodotVersion::three); }},
        {.name = "file.quit",
         .label = "Quit",
         .shortcuts = keys({"Ctrl+Q"}),
         .run = quit_editor,
         .starts_group = true},
    };
}

}  // namespace scenery
