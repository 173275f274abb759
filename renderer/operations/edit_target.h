#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "renderer/scene/edit.h"

namespace scenery {

/// What an operation works on: the editor's session, or a `Transaction`. An operation that throws `Error` may
/// have made some of its edits, and its caller takes those back.
class EditTarget {
public:
    EditTarget() = default;
    virtual ~EditTarget() = default;
    EditTarget(const EditTarget&) = delete;
    EditTarget& operator=(const EditTarget&) = delete;

    [[nodiscard]] virtual const Document& document() const = 0;
    /// Throws `Error` if `prepare_edit` does.
    virtual void apply(Edit edit) = 0;
    /// See `ChangeLog::narrow`.
    virtual void narrow_changes(std::uint64_t revision, const Rect& core) = 0;

    [[nodiscard]] const ItemTree& items() const { return document().items; }
    /// `stem-N`, which no item has.
    [[nodiscard]] std::string new_id(std::string_view stem) { return unused_id(document(), stem, next_id); }

    std::uint64_t next_id = 1;  ///< The N that `new_id` tries first.
};

/// Readies a new edit for `apply`: as `check_edit`, and an instance gets its parts, or is refused for them.
void prepare_edit(Document& document, Edit& edit);

/// Edits that are taken back at the end of its scope, unless they are committed.
class Transaction final : public EditTarget {
public:
    explicit Transaction(Document& document);
    ~Transaction() override;

    [[nodiscard]] const Document& document() const override { return document_; }
    void apply(Edit edit) override;
    void narrow_changes(std::uint64_t revision, const Rect& core) override {
        document_.changes.narrow(revision, core);
    }
    /// Throws `Error` if the edits have left prefabs that no scene may hold.
    void commit();

private:
    Document& document_;
    std::vector<Edit> inverses_;
};

/// Runs `operation(target)` wholly or not at all, and returns what it does.
template <typename Operation>
auto transact(Document& document, const Operation& operation) {
    Transaction transaction(document);
    if constexpr (std::is_void_v<decltype(operation(transaction))>) {
        operation(transaction);
        transaction.commit();
    } else {
        auto result = operation(transaction);
        transaction.commit();
        return result;
    }
}

/// Where the user looks from, for operations that go by what shows on several layers at once.
struct Viewpoint {
    glm::dvec2 center{0};                        ///< The camera's. At (0, 0) parallax moves nothing.
    std::span<const std::string> hidden_layers;  ///< As in `View`.

    /// What to add to a point of the layer for the world point where it shows.
    [[nodiscard]] glm::dvec2 shift_of(const Layer& layer) const {
        return (1.0 - layer.settings.parallax) * center;
    }
    [[nodiscard]] bool shows(const Layer& layer) const {
        return layer.settings.visible &&
               std::ranges::find(hidden_layers, layer.settings.name) == hidden_layers.end();
    }
    [[nodiscard]] bool reaches(const Layer& layer) const { return shows(layer) && !layer.settings.locked; }
};

}  // namespace scenery
