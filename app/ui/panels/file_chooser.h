#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "app/ui/ui.h"

namespace scenery {

/// Answers the editor's `FileRequest`. The name field always has the keys, and takes a path too.
class FileChooser {
public:
    void show(Ui& ui);

private:
    struct Entry {
        std::string name;
        bool folder = false;
        std::uintmax_t bytes = 0;
    };

    void start(const FileRequest& request);
    void enter(const std::filesystem::path& folder);
    void set_name(std::string name);
    void accept(Ui& ui, const std::string& name);
    void answer(Ui& ui, std::optional<std::filesystem::path> file);
    void step_through_entries(int by);

    void show_places(Ui& ui, ImVec2 size);
    void show_entries(Ui& ui, ImVec2 size);
    void show_name_row(Ui& ui);

    bool open_ = false;
    bool saving_ = false;
    bool wants_folder_ = false;
    std::vector<std::string> extensions_;
    std::filesystem::path first_folder_;
    std::filesystem::path last_folder_;  ///< Of the file that was chosen last.
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::string name_;
    std::string problem_;
    int name_version_ = 0;  ///< ImGui keeps its own copy of a focused field, so new text needs a new field.
    std::optional<std::size_t> scroll_to_;
};

}  // namespace scenery
