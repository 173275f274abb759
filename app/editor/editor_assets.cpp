#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/editor/commands/image_commands.h"
#include "app/editor/commands/layer_commands.h"
#include "app/editor/commands/prefab_commands.h"
#include "app/editor/commands/selecting.h"
#include "app/editor/commands/svg_commands.h"
#include "app/editor/editor.h"
#include "app/editor/tools/stamp.h"
#include "renderer/operations/layers.h"
#include "renderer/operations/prefabs.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {

void Editor::drop(std::span<const std::filesystem::path> dropped, std::optional<glm::dvec2> pixel) {
    if (dialogs.waiting() || dropped.empty()) return;
    finish_tool();
    const std::filesystem::path& first = dropped.front();
    std::vector<std::filesystem::path> images;
    std::ranges::copy_if(dropped, std::back_inserter(images), is_image_file);
    std::vector<std::filesystem::path> svgs;
    std::ranges::copy_if(dropped, std::back_inserter(svgs), is_svg_file);
    if (std::error_code unreadable; std::filesystem::is_directory(first, unreadable)) {
        show_images_in(first);
    } else if (!svgs.empty() && pixel) {
        import_svgs_at(svgs, *pixel);
        if (!images.empty()) drop(images, pixel);
    } else if (!svgs.empty()) {
        ask_what_svg_becomes(svgs.front());
    } else if (images.empty()) {
        session.messages.attempt([&] { files.request_open(first); });
    } else if (pixel) {
        files.request_images(images, [this, pixel](const auto& read) { place_images_at(read, *pixel); });
    } else {
        ask_what_image_becomes(images.front());
    }
}

void Editor::ask_what_image_becomes(const std::filesystem::path& file) {
    const auto as_finish = [this, file] {
        files.request_image(file, [this](ImageRef image) { place_with(std::move(image)); });
    };
    const auto as_backdrop = [this, file] {
        files.request_image(file, [this](ImageRef image) { add_backdrop(session, std::move(image)); });
    };
    std::vector<Choice> uses{{"Finish", as_finish}, {"Backdrop", as_backdrop}};
    if (dialogs.attended) uses.push_back({"Tile Layer", [this, file] { files.request_tile_layer(file); }});
    uses.push_back({"Cancel"});
    dialogs.ask(Question{"Add the image",
                         fmt::format("Use {} as a finish, which repeats on surfaces, as a backdrop, or as "
                                     "tiles to paint with? To place it as it is, drop it on the canvas.",
                                     file.filename().string()),
                         std::move(uses)});
}

void Editor::ask_what_svg_becomes(const std::filesystem::path& file) {
    dialogs.ask(
        Question{"Add the drawing",
                 fmt::format("Import {} as items to edit, link it as a prefab that follows the file, or "
                             "open it by itself?",
                             file.filename().string()),
                 {{"Import", [this, file] { import_svgs_at({file}, open_area().center()); }},
                  {"Link", [this, file] { link_and_stamp(file); }},
                  {"Open", [this, file] { files.request_open(file); }},
                  {"Cancel"}}});
}

void Editor::import_svgs_at(const std::vector<std::filesystem::path>& svgs, glm::dvec2 pixel) {
    files.request_drawings(svgs, [this, pixel](const std::vector<SvgDrawing>& drawings) {
        set_tool(ToolKind::select);
        import_drawings(session, drawings, viewport_for_items(session).to_world(pixel));
    });
}

void Editor::link_and_stamp(const std::filesystem::path& file) {
    std::string name;
    session.run("Link prefab", [&] { name = link_file(session, file); });
    assets.shown = AssetSource::scene;
    choose_asset({name}, false);
}

void Editor::place_with(ImageRef image) {
    options.finish = add_image_finish(session, std::move(image));
    options.tint.reset();
    set_tool(ToolKind::place);
}

void Editor::place_images_at(std::span<const ImageRef> images, glm::dvec2 pixel) {
    set_tool(ToolKind::select);
    place_images(session, images, viewport_for_items(session).to_world(pixel));
}

void Editor::show_images_in(const std::filesystem::path& folder) {
    assets.open_folder(folder);
    assets.shown = AssetSource::folder;
    assets.chosen.clear();
    set_tool(ToolKind::stamp);
}

void Editor::choose_asset(const Asset& asset, bool toggles) {
    if (!toggles) assets.chosen.clear();
    if (std::erase(assets.chosen, asset) == 0) assets.chosen.push_back(asset);
    const bool scatters = asset.is_prefab() && (tool() == ToolKind::scatter || assets.chosen.size() > 1);
    set_tool(scatters ? ToolKind::scatter : ToolKind::stamp);
}

void Editor::stamp_asset(const Asset& asset, const Pointer& pointer) {
    set_tool(ToolKind::select);
    Stamp(session, options, assets, asset).place(pointer);
}

void Editor::ask_to_rename_prefab(const std::string& name) {
    const auto rename = [this, name](const std::string& fresh) {
        session.run("Rename prefab", [&] { rename_prefab(session, name, fresh); });
        std::ranges::replace(assets.chosen, Asset{name}, Asset{fresh});
    };
    finish_tool();
    dialogs.ask(NameRequest{"Rename the prefab", name, rename});
}

void Editor::ask_to_make_finish(const std::string& prefab) {
    const auto make = [this, prefab](const std::string& name) {
        if (prefab.empty()) {
            make_finish_of(session, selected_items(session), name);
        } else {
            make_finish_of(session, prefab, name);
        }
        options.finish = name;
        options.tint.reset();
        set_tool(ToolKind::place);
    };
    set_tool(ToolKind::select);
    dialogs.ask(NameRequest{
        "Make a finish", unused_finish_name(session.document(), prefab.empty() ? "pattern" : prefab), make});
}

void Editor::edit_finish(std::string_view name) {
    set_tool(ToolKind::select);
    const std::string finish(name);
    select_items(session, {});
    clear_away_sample();
    sample_ = edit_finish_at_a_sample(session, finish);
    frame_area(session.items().layer_of(*sample_),
               to_layer(session.items(), *sample_)(find_open_finish(session.document())->shown()));
}

bool Editor::clear_away_sample() {
    if (session.in_gesture() || session.erasing()) return false;
    if (std::exchange(sample_document_, session.document_number()) != session.document_number()) {
        sample_.reset();
        gone_samples_.clear();
    }
    if (!sample_) return reopen_sample();
    const bool is_there = session.items().contains(*sample_);
    if (is_there && session.items().opened_at(*sample_)) return false;
    const ItemId sample = *std::exchange(sample_, std::nullopt);
    gone_samples_.push_back(sample);
    if (is_there) session.messages.attempt([&] { remove_finish_sample(session, sample); });
    return is_there;
}

bool Editor::reopen_sample() {
    const auto back =
        std::ranges::find_if(gone_samples_, [&](ItemId each) { return session.items().contains(each); });
    if (back == gone_samples_.end()) return false;
    sample_ = *back;
    gone_samples_.erase(back);
    session.messages.attempt([&] { edit_prefab_at(session, *sample_); });
    return true;
}

}  // namespace scenery
