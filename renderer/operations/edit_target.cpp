#include "renderer/operations/edit_target.h"

#include <fmt/core.h>

#include <utility>

#include "renderer/formats/expansion.h"
#include "renderer/operations/validation.h"

namespace scenery {

void prepare_edit(Document& document, Edit& edit) {
    check_edit(edit, document);
    give_parts(document, edit);
    const auto* put = std::get_if<PutItem>(&edit);
    // While prefabs are changing, `refresh_instances` has the last word.
    if (!put || !put->item.instance() || document.expansions.is_stale()) return;
    const Parts& parts = *put->item.instance()->parts;
    const ItemTree& tree = document.items;
    const Parts* before = tree.contains(put->handle) ? tree[put->handle].instance()->parts.get() : nullptr;
    if (before == &parts) return;
    if (const Diagnostic* refusal = find_refusal(parts))
        throw Error("", fmt::format("{}: {}", describe(put->item), refusal->location), refusal->message);
    if (tree.prefab_of(put->parent)) return;
    if (auto problem = part_count_problem(tree.part_count() + parts.count - (before ? before->count : 0)))
        throw Error("", describe(put->item), std::move(*problem));
}

Transaction::Transaction(Document& document) : document_(document) {
    next_id = document.items.next_serial() + 1;
}

Transaction::~Transaction() {  // NOLINT(bugprone-exception-escape): an inverse always applies.
    for (; !inverses_.empty(); inverses_.pop_back()) scenery::apply(document_, std::move(inverses_.back()));
    refresh_instances(document_);
}

void Transaction::apply(Edit edit) {
    prepare_edit(document_, edit);
    if (!changes_nothing(edit, document_)) inverses_.push_back(scenery::apply(document_, std::move(edit)));
}

void Transaction::commit() {
    if (std::optional<Diagnostic> refusal = refresh_instances(document_)) throw Error(std::move(*refusal));
    inverses_.clear();
}

}  // namespace scenery
