#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/sheet_grid.h"
#include "renderer/scene/image_asset.h"

namespace scenery {

struct Choice {
    std::string label;
    std::function<void()> act;  ///< May be empty.
};

/// Enter takes the marked choice and Esc the last.
struct Question {
    std::string title;
    std::string text;
    std::vector<Choice> choices;
    std::size_t marked = 0;
};

struct FileRequest {
    std::string title;
    bool saving = false;
    std::filesystem::path start;  ///< A folder or, when saving, a suggested file.
    std::vector<std::string>
        extensions;  ///< Such as ".scene". A saved name with none of them gets the first.
    std::function<void(const std::filesystem::path&)> act;
    bool wants_folder = false;  ///< Its files are only shown, and one that is chosen stands for it.
};

struct NameRequest {
    std::string title;
    std::string suggestion;
    std::function<void(const std::string&)> act;
};

/// Asks how an image is cut into tiles.
struct SheetRequest {
    ImageRef image;
    SheetGrid suggestion;
    std::function<void(const SheetGrid&)> act;
};

/// What the editor is waiting to be told. The window shows it as a modal dialog: the question first, and the
/// file last. Answering may throw `Error`, and may ask something else.
class Dialogs {
public:
    void ask(Question question) { question_ = std::move(question); }
    void ask(FileRequest request) { file_request_ = std::move(request); }
    void ask(SheetRequest request) { sheet_request_ = std::move(request); }
    /// Where nobody attends, the suggestion is taken at once.
    void ask(NameRequest request);

    [[nodiscard]] const std::optional<Question>& question() const { return question_; }
    [[nodiscard]] const std::optional<FileRequest>& file_request() const { return file_request_; }
    [[nodiscard]] const std::optional<SheetRequest>& sheet_request() const { return sheet_request_; }
    [[nodiscard]] const std::optional<NameRequest>& name_request() const { return name_request_; }
    [[nodiscard]] bool waiting() const {
        return question_ || file_request_ || sheet_request_ || name_request_ || shows_export;
    }

    void answer(std::size_t choice);
    /// Marks the next choice, or the one before, going round at the ends.
    void move_mark(bool forward);
    /// Nothing cancels. Asks before replacing a file.
    void choose_file(std::optional<std::filesystem::path> file);
    /// Nothing cancels.
    void choose_grid(std::optional<SheetGrid> grid);
    /// Nothing cancels. If the name is refused, the request stays.
    void choose_name(const std::optional<std::string>& name);

    /// Whether somebody is there to answer a `SheetRequest` or a `NameRequest`. A replay is never asked one.
    bool attended = false;
    /// The dialog for pictures and films, which any of the others goes over.
    bool shows_export = false;

private:
    std::optional<Question> question_;
    std::optional<FileRequest> file_request_;
    std::optional<SheetRequest> sheet_request_;
    std::optional<NameRequest> name_request_;
};

}  // namespace scenery
