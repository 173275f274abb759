#include "app/editor/dialogs.h"

#include <cassert>
#include <utility>

namespace scenery {

void Dialogs::answer(std::size_t choice) {
    assert(question_ && choice < question_->choices.size());
    const std::function<void()> act = std::move(question_->choices[choice].act);
    question_.reset();
    if (act) act();
}

void Dialogs::choose_file(std::optional<std::filesystem::path> file) {
    assert(file_request_);
    FileRequest request = *std::exchange(file_request_, std::nullopt);
    if (!file) return;
    if (request.saving && !file->has_extension() && !request.extensions.empty())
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

}  // namespace scenery
