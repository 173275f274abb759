#include "app/ui/panels/file_chooser.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/platform/process.h"
#include "app/platform/window/samples.h"
#include "app/ui/kit/buttons.h"
#include "app/ui/kit/compat.h"
#include "app/ui/kit/regions.h"
#include "app/ui/kit/text.h"
#include "app/ui/kit/vectors.h"
#include "renderer/base/text.h"
#include "renderer/system/disk.h"
#include "renderer/system/user_folders.h"

namespace scenery {
namespace {

namespace fs = std::filesystem;

/// Without as many of its first folders as it takes to fit `width`.
std::string end_of_path(const fs::path& folder, float width) {
    const std::string path = folder.generic_string();
    std::string shown = path;
    for (std::size_t cut = path.find('/', 1); cut != std::string::npos && text_width(shown) > width;
         cut = path.find('/', cut + 1))
        shown = "..." + path.substr(cut);
    return shown;
}

bool entry_row(int id, Icon icon, std::string_view name, bool chosen, std::string_view detail = {}) {
    const bool clicked = list_row(id, name, px(26), chosen);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax() - px(8, 0);
    draw_icon(icon, min + px(15, 13), icon == Icon::file ? ink::muted : ink::accent);
    draw_text(name, min + px(31, 0), max - ImVec2(text_width(detail), 0), ink::text);
    const UseFont font(Font::small);
    draw_text(detail, min, max, ink::muted, 1);
    return clicked;
}

}  // namespace

void FileChooser::show(Ui& ui) {
    const std::optional<FileRequest>& request = ui.editor.dialogs.file_request();
    if (!request) {
        open_ = false;
        return;
    }
    if (!std::exchange(open_, true)) start(*request);
    if (compat::key_pressed("escape")) answer(ui, std::nullopt);
    if (compat::key_pressed("down")) step_through_entries(1);
    if (compat::key_pressed("up")) step_through_entries(-1);

    const Region scrim = Region::scrim("file chooser");
    const DialogCard card(px(720, 500), request->title);
    const float height = ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeight() - px(30);
    show_places(ui, {px(180), height});
    ImGui::SameLine(0, px(12));
    ImGui::BeginGroup();
    if (icon_button(
            {.icon = Icon::up, .tip = "Up one folder", .enabled = folder_.has_relative_path(), .size = 26}))
        enter(folder_.parent_path());
    ImGui::SameLine();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(26)});
    draw_text(end_of_path(folder_, ImGui::GetItemRectSize().x), ImGui::GetItemRectMin(),
              ImGui::GetItemRectMax(), ink::muted);
    show_entries(ui, {0, height - px(26) - ImGui::GetStyle().ItemSpacing.y});
    ImGui::EndGroup();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(30) - 2 * ImGui::GetStyle().ItemSpacing.y});
    draw_text(problem_, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ink::danger);
    show_name_row(ui);
}

void FileChooser::start(const FileRequest& request) {
    saving_ = request.saving;
    wants_folder_ = request.wants_folder;
    extensions_ = request.extensions;
    std::error_code error;
    const fs::path from = fs::absolute(request.start.empty() ? "." : request.start, error);
    const bool is_folder = fs::is_directory(from, error);
    enter(is_folder ? from : from.parent_path());
    first_folder_ = folder_;
    set_name(saving_ && !is_folder ? from.filename().string() : "");
}

void FileChooser::enter(const fs::path& folder) {
    const fs::path normal = (folder / "").lexically_normal();
    folder_ = normal.has_relative_path() ? normal.parent_path() : normal;
    entries_.clear();
    scroll_to_ = 0;
    std::error_code error;
    for (const fs::path& item : folder_entries(folder_, error)) {
        std::error_code unreadable;
        Entry entry{item.filename().string(), fs::is_directory(item, unreadable)};
        const std::string extension = folded_case(item.extension().string());
        const bool offered = extensions_.empty() || std::ranges::count(extensions_, extension) > 0;
        if (entry.name.starts_with('.') || !(entry.folder || offered)) continue;
        if (const std::uintmax_t bytes = fs::file_size(item, unreadable); !unreadable) entry.bytes = bytes;
        entries_.push_back(std::move(entry));
    }
    problem_ = error ? "Cannot read this folder: " + error.message() : "";
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(!entry.folder, folded_case(entry.name)); });
    if (!saving_) set_name("");
}

void FileChooser::set_name(std::string name) {
    name_ = std::move(name);
    ++name_version_;
}

void FileChooser::accept(Ui& ui, const std::string& name) {
    if (name.empty() && wants_folder_) answer(ui, folder_);
    if (name.empty()) return;
    const bool from_home = name == "~" || name.starts_with("~/");
    const fs::path path =
        from_home ? home_folder() / name.substr(std::min<std::size_t>(name.size(), 2)) : folder_ / name;
    std::error_code error;
    if (fs::is_directory(path, error)) {
        set_name("");
        enter(path);
    } else if (saving_ ? !fs::is_directory(path.parent_path(), error) : !fs::exists(path, error)) {
        problem_ = saving_ ? "There is no folder " + path.parent_path().string()
                           : "There is no file " + path.string();
    } else {
        answer(ui, wants_folder_ ? path.parent_path() : path);
    }
}

void FileChooser::answer(Ui& ui, std::optional<fs::path> file) {
    if (file) last_folder_ = wants_folder_ ? folder_ : file->lexically_normal().parent_path();
    ui.later([this, file = std::move(file)](Editor& editor) {
        open_ = false;
        editor.dialogs.choose_file(file);
    });
}

void FileChooser::step_through_entries(int by) {
    if (entries_.empty()) return;
    const auto now = std::ranges::find(entries_, name_, &Entry::name);
    const std::ptrdiff_t next = now == entries_.end() ? 0 : now - entries_.begin() + by;
    scroll_to_ = std::clamp<std::ptrdiff_t>(next, 0, std::ssize(entries_) - 1);
    set_name(entries_[*scroll_to_].name);
}

void FileChooser::show_places(Ui& ui, ImVec2 size) {
    ImGui::BeginChild("places", size);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    int id = 0;
    const auto place = [&](Icon icon, std::string_view name, const fs::path& folder) {
        if (!folder.empty() && entry_row(id++, icon, name, folder == folder_)) enter(folder);
    };
    static const fs::path stages = sample_stages();
    const bool wants_art = !saving_ && !stages.empty() && std::ranges::count(extensions_, ".png") > 0;
    const fs::path samples = wants_art ? stages.parent_path() / "art" : stages;
    place(Icon::home, "Home", home_folder());
    place(Icon::folder, "Samples", samples);
    for (const fs::path& drive : drives()) place(Icon::folder, drive.root_name().string(), drive);
    if (first_folder_.has_filename() && first_folder_ != samples && first_folder_ != home_folder())
        place(Icon::folder, first_folder_.filename().string(), first_folder_);
    if (last_folder_ != samples && last_folder_ != home_folder() && last_folder_ != first_folder_)
        place(Icon::folder, last_folder_.filename().string(), last_folder_);
    bool headed = false;
    for (const fs::path& file : ui.editor.files.recent()) {
        if (std::ranges::count(extensions_, folded_case(file.extension().string())) == 0) continue;
        if (!std::exchange(headed, true)) {
            ImGui::Dummy(px(0, 10));
            heading("Recent");
        }
        if (entry_row(id++, Icon::file, file.filename().string(), false)) {
            enter(file.parent_path());
            set_name(file.filename().string());
            if (!saving_) accept(ui, name_);
        }
        tooltip(file.string());
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void FileChooser::show_entries(Ui& ui, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ink::well);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 4));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    compat::begin_padded_child("entries", size);
    if (const auto row = std::exchange(scroll_to_, {}))
        ImGui::SetScrollY(std::max(static_cast<float>(*row) * px(26) - size.y / 2, 0.0F));
    std::optional<Entry> opened;
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(entries_.size()), px(26));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            const Entry& entry = entries_[i];
            const bool clicked = entry_row(i, entry.folder ? Icon::folder : Icon::file, entry.name,
                                           entry.name == name_, entry.folder ? "" : bytes_text(entry.bytes));
            // A folder leaves alone the name that is being saved.
            if (clicked && !(saving_ && entry.folder)) set_name(entry.name);
            if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) opened = entry;
        }
    }
    if (entries_.empty())
        draw_text("No matching files here", ImGui::GetWindowPos(),
                  ImGui::GetWindowPos() + ImGui::GetWindowSize(), ink::faint, 0.5F);
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    ImGui::PopStyleColor();
    if (opened && opened->folder) enter(folder_ / opened->name);
    if (opened && !opened->folder) accept(ui, opened->name);
}

void FileChooser::show_name_row(Ui& ui) {
    const float buttons = px(84);
    ImGui::PushID(name_version_);
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - 2 * (buttons + px(8)));
    bool accepted =
        ImGui::InputTextWithHint("##name", "File name or path", &name_,
                                 ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
    name_item("name");
    ImGui::PopID();
    ImGui::SameLine(0, px(8));
    const bool chooses_folder = wants_folder_ && name_.empty();
    accepted = button(saving_          ? "Save"
                      : chooses_folder ? "Choose"
                                       : "Open",
                      Emphasis::primary, buttons) ||
               accepted;
    ImGui::SameLine(0, px(8));
    if (button("Cancel", Emphasis::plain, buttons)) answer(ui, std::nullopt);
    if (accepted) accept(ui, std::string(name_));
}

}  // namespace scenery
