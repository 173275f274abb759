#include "renderer/operations/edit_target.h"

#include <utility>

#include "renderer/operations/validation.h"

namespace scenery {

Transaction::Transaction(Document& document) : document_(document) {
    next_id = document.items.next_serial() + 1;
}

Transaction::~Transaction() {  // NOLINT(bugprone-exception-escape): an inverse always applies.
    for (; !inverses_.empty(); inverses_.pop_back()) scenery::apply(document_, std::move(inverses_.back()));
}

void Transaction::apply(Edit edit) {
    check_edit(edit, document_);
    if (!changes_nothing(edit, document_)) inverses_.push_back(scenery::apply(document_, std::move(edit)));
}

}  // namespace scenery
