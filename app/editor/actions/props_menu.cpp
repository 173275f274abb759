#include <algorithm>

#include "app/editor/actions/menus.h"
#include "app/editor/commands/prefab_commands.h"
#include "app/editor/commands/scatter_commands.h"
#include "app/editor/commands/selecting.h"
#include "app/editor/editor.h"
#include "app/editor/tools/picking.h"
#include "renderer/operations/prefab_bundle.h"
#include "renderer/operations/prefabs.h"

namespace scenery {
namespace {

std::vector<ItemId> selected_instances(const Session& session) {
    std::vector<ItemId> items = selected_items(session);
    std::erase_if(items, [&](ItemId item) { return !session.items()[item].instance(); });
    return items;
}

bool has_selected_instance(const Editor& editor) {
    const Session& session = editor.session;
    return is_editing(editor) && std::ranges::any_of(session.selection, [&](ItemId item) {
               return session.items()[item].instance() != nullptr;
           });
}

bool has_one_instance(const Editor& editor) {
    return editor.session.selection.size() == 1 && has_selected_instance(editor);
}

void ask_for_image(Editor& editor) {
    editor.files.request_image(std::string("Place Image"), [&editor](const ImageRef& image) {
        editor.place_images_at({&image, 1}, editor.open_area().center());
    });
}

void ask_for_asset_folder(Editor& editor) {
    const std::filesystem::path& present = editor.assets.folder();
    std::vector<std::string> extensions = image_extensions();
    std::ranges::copy(svg_extensions(), std::back_inserter(extensions));
    editor.dialogs.ask(FileRequest{.title = "Choose a folder of images",
                                   .start = present.empty() ? editor.files.folder() : present,
                                   .extensions = std::move(extensions),
                                   .act = [&editor](const auto& folder) { editor.show_images_in(folder); },
                                   .wants_folder = true});
}

void ask_for_linked_scene(Editor& editor) {
    editor.dialogs.ask(
        FileRequest{"Link a Scene or SVG as a Prefab",
                    false,
                    editor.files.folder(),
                    {".scene", ".svg", ".svgz"},
                    [&editor](const std::filesystem::path& file) { editor.link_and_stamp(file); }});
}

void ask_to_make_prefab(Editor& editor) {
    editor.set_tool(ToolKind::select);
    const std::vector<ItemId> items = selected_items(editor.session);
    const std::string given = items.size() == 1 ? editor.session.items()[items.front()].notes->name : "";
    const std::string stem = given.empty() ? "prefab" : given;
    const auto make = [&editor](const std::string& name) {
        make_prefab_of(editor.session, selected_items(editor.session), name);
        editor.assets.shown = AssetSource::scene;
    };
    editor.dialogs.ask(
        NameRequest{"Make a prefab", unused_prefab_name(editor.session.document(), stem), make});
}

/// A lone instance has its prefab already.
void make_finish_of_selection(Editor& editor) {
    const Session& session = editor.session;
    const InstanceItem* instance =
        has_one_instance(editor) ? session.items()[*session.selection.begin()].instance() : nullptr;
    editor.ask_to_make_finish(instance && instance->overrides->empty() ? std::string(instance->prefab) : "");
}

/// Of the only selected item's fill or trims. Empty if there is none.
std::string prefab_finish_in_selection(const Session& session) {
    if (session.selection.size() != 1) return {};
    for (const std::string& name : finishes_named_by(session.items()[*session.selection.begin()])) {
        const std::optional<Finish> finish = resolve_finish(name, session.document().settings.finishes);
        if (finish && finish->prefab()) return name;
    }
    return {};
}

void edit_selected_prefab(Editor& editor) {
    editor.set_tool(ToolKind::select);
    edit_prefab_at(editor.session, *editor.session.selection.begin());
}

void leave_open_prefab(Editor& editor) {
    editor.set_tool(ToolKind::select);
    select_items(editor.session, std::array{editor.session.items().open_prefabs().back().instance});
}

void rename_selected_prefab(Editor& editor) {
    editor.ask_to_rename_prefab(editor.session.items()[*editor.session.selection.begin()].instance()->prefab);
}

template <ScatterOver Over>
void scatter_over_selection(Editor& editor) {
    editor.session.commit();
    if (const std::optional<ItemId> surface = only_selected_surface(editor.session))
        scatter_over(editor.session, editor.assets, editor.options.scatter, *surface, Over);
}

bool has_one_surface(const Editor& editor) {
    return is_editing(editor) && only_selected_surface(editor.session);
}

}  // namespace

std::vector<Action> props_menu() {
    return {
        {"props.place_image", "Place Image...", keys({"Ctrl+I"}), ask_for_image},
        {"props.folder", "Choose a Folder of Images...", {}, ask_for_asset_folder},
        {"props.link", "Link a Scene or SVG as a Prefab...", {}, ask_for_linked_scene},
        {.name = "props.make_prefab",
         .label = "Make Prefab...",
         .shortcuts = keys({"Ctrl+K"}),
         .run = ask_to_make_prefab,
         .enabled = [](const Editor& e) { return is_editing(e) && !e.session.selection.empty(); },
         .starts_group = true},
        {"props.edit_prefab", "Edit Prefab", {}, edit_selected_prefab, has_one_instance},
        {"props.leave_prefab",
         "Leave Prefab",
         {},
         leave_open_prefab,
         [](const Editor& e) { return !e.session.items().open_prefabs().empty(); }},
        {"props.rename_prefab", "Rename Prefab...", {}, rename_selected_prefab, has_one_instance},
        {"props.unlink", "Unlink", keys({"Ctrl+Shift+K"}),
         [](Editor& e) { unlink_instances(e.session, selected_instances(e.session)); },
         has_selected_instance},
        {.name = "props.make_finish",
         .label = "Make Finish...",
         .run = make_finish_of_selection,
         .enabled = [](const Editor& e) { return is_editing(e) && !e.session.selection.empty(); },
         .starts_group = true},
        {"props.edit_finish",
         "Edit Finish",
         {},
         [](Editor& e) { e.edit_finish(prefab_finish_in_selection(e.session)); },
         [](const Editor& e) { return is_editing(e) && !prefab_finish_in_selection(e.session).empty(); }},
        {.name = "props.scatter_inside",
         .label = "Scatter Inside the Shape",
         .run = scatter_over_selection<ScatterOver::area>,
         .enabled = has_one_surface,
         .starts_group = true},
        {"props.scatter_along",
         "Scatter Along the Path",
         {},
         scatter_over_selection<ScatterOver::outline>,
         has_one_surface},
    };
}

}  // namespace scenery
