#include "app/editor/dialogs.h"

#include <algorithm>
#include <utility>

#include "renderer/base/assertion.h"
#include "renderer/base/text.h"

namespace scenery {

void Dialogs::ask(NameRequest request) {
    if (attended) {
        name_request_ = std::move(request);
    } else {
        request.act(request.suggestion);
    }
}

void Dialogs::answer(std::size_t choice) {
    SCENERY_ASSERT(question_ && choice < question_->choices.size());
    const std::function<void()> act = std::move(question_->choices[choice].act);
    question_.reset();
    if (act) act();
}

void Dialogs::move_mark(bool forward) {
    SCENERY_ASSERT(question_);
    const std::size_t count = question_->choices.size();
    question_->marked = (question_->marked + (forward ? 1 : count - 1)) % count;
}

void Dialogs::choose_file(std::optional<std::filesystem::path> file) {
    SCENERY_ASSERT(file_request_);
    FileRequest request = *std::exchange(file_request_, std::nullopt);
    if (!file) return;
    const auto is_its_extension = [&](const std::string& extension) {
        return same_name(extension, file->extension().string());
    };
    if (request.saving && !request.extensions.empty() &&
        std::ranges::none_of(request.extensions, is_its_extension))
        *file += request.extensions.front();
    std::error_code unreadable;
    if (!request.saving || !std::filesystem::exists(*file, unreadable)) {
        request.act(*file);
        return;
    }
    request.start = *file;
    ask(Question{"Replace the file?",
                 file->filename().string() + " already exists.",
                 {{"Replace", [request] { request.act(request.start); }},
                  {"Cancel", [this, request] { ask(request); }}}});
}

void Dialogs::choose_grid(std::optional<SheetGrid> grid) {
    const SheetRequest request = std::exchange(sheet_request_, std::nullopt).value();
    if (grid) request.act(*grid);
}

void Dialogs::choose_name(const std::optional<std::string>& name) {
    SCENERY_ASSERT(name_request_);
    if (name) name_request_->act(*name);
    name_request_.reset();
}

}  // namespace scenery
