#pragma once

#include <scenery/scene.h>
#include <scenery/view.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

#include "app/editor/history.h"
#include "app/editor/maps/map_moves.h"
#include "app/editor/messages.h"
#include "app/editor/selection.h"
#include "renderer/geometry/viewport.h"
#include "renderer/operations/edit_target.h"
#include "renderer/scene/scene_access.h"

namespace scenery {

enum class Mode : std::uint8_t { edit, direct, play };

/// How a command ends.
enum class Phase : std::uint8_t {
    live,  ///< A drag goes on: more of the same follow, then `Session::commit`, for one undo step in all.
    done,
};

/// Where in a tile map the map tools work, and what they have selected.
struct MapFocus {
    std::optional<LayerId> layer;  ///< Nothing until the user has picked something.
    std::size_t member = 0;        ///< Of a world.
    std::size_t row = 0;           ///< Among the map's `rows_of`.
    std::optional<IntRect> cells;
    std::vector<std::size_t> objects;  ///< Of that row.
};

/// One open document, with its history, and what the user has picked and is looking at.
class Session final : public EditTarget {
public:
    Session(Scene scene, View first_view);

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Document& document() const override { return SceneAccess::document(scene_); }
    /// Swaps in another document, and forgets the history. Keeps what it can of the selection.
    void replace(Document document);
    /// Changes with each `replace`, which is when handles lose their meaning.
    [[nodiscard]] std::uint64_t document_number() const { return document_number_; }
    /// Makes the topmost layer that can take a surface the active one; without parallax, if there is such.
    void pick_first_layer();

    /// Starts a gesture, or goes on with the open one if it has this label. Anything else is committed first.
    void begin(std::string_view label);
    /// Changes the document, as part of the open gesture. Past a limit it takes the whole gesture back, and
    /// throws `Error`.
    void apply(Edit edit) override;
    void narrow_changes(std::uint64_t revision, const Rect& core) override {
        SceneAccess::document(scene_).changes.narrow(revision, core);
    }
    /// Instances follow their prefabs from here on. If those now make a cycle or pass a limit, it takes the
    /// whole gesture back, and throws `Error`.
    void end(Phase phase);
    /// A whole gesture, or a moment of one. If `operation` throws, the whole gesture is taken back.
    void run(std::string_view label, const std::function<void()>& operation, Phase phase = Phase::done);
    /// The same for a single edit.
    void perform(std::string_view label, Edit edit, Phase phase = Phase::done);
    /// Keeps the open gesture, or the pending eraser strokes, as one undo step. Drafts become real.
    void commit();
    /// Takes back the open gesture and all pending strokes.
    void cancel();
    /// Takes back the open gesture only.
    void cancel_gesture();
    [[nodiscard]] bool in_gesture() const { return !gesture_label_.empty(); }

    /// An eraser stroke is a gesture that stays pending, with those before it, until `commit` or `cancel`.
    void begin_stroke();
    void end_stroke();
    [[nodiscard]] bool erasing() const { return before_strokes_.has_value(); }

    /// While erasing, these go stroke by stroke.
    void undo();
    void redo();
    /// Such as "Move"; empty if there is nothing to undo.
    [[nodiscard]] std::string_view undo_label() const;
    [[nodiscard]] std::string_view redo_label() const;
    [[nodiscard]] const History& history() const { return history_; }

    /// Differs from what was last opened or saved.
    [[nodiscard]] bool edited() const;
    /// Has work that its file lacks: it is edited, or the file is gone.
    [[nodiscard]] bool modified() const { return edited() || file_gone_; }
    [[nodiscard]] bool file_gone() const { return file_gone_; }
    /// Brings `file_gone` up to date, and returns whether it changed.
    bool look_for_file();
    /// Commits, and then as `save_document`, with the Tiled files that were edited. Warnings become messages.
    void save(const std::filesystem::path& file);
    /// For maps/map_files.h, which saves maps without a scene.
    [[nodiscard]] DocumentSource& source() { return SceneAccess::document(scene_).source; }
    void forget_history();
    void mark_saved() { saved_state_ = state_; }
    void mark_modified() { saved_state_ = 0; }
    /// Applies an edit that is none of the user's, such as a reloaded image: no undo step, no modification.
    void refresh(Edit edit);
    /// Changes with every edit other than of an item, and when an item gets a file: so whenever the files
    /// used may have.
    [[nodiscard]] std::uint64_t layers_revision() const { return layers_revision_; }

    [[nodiscard]] glm::ivec2 size() const { return {view.width, view.height}; }
    [[nodiscard]] Viewport viewport() const;
    /// That of the view, at which the tools see keyed items too.
    void set_time(double seconds);
    /// Changes whenever what is selected may look or lie otherwise.
    using SelectionStamp = std::tuple<std::uint64_t, std::uint64_t, double>;
    [[nodiscard]] SelectionStamp selection_stamp() const {
        return {document().revision, selection.revision(), items().animated().empty() ? 0 : view.time};
    }
    [[nodiscard]] Viewpoint viewpoint() const;
    /// That layer's parallax, unless the view turns it off.
    [[nodiscard]] glm::dvec2 parallax(std::size_t layer) const;
    /// With that layer's parallax, as it is on screen.
    [[nodiscard]] Viewport viewport(std::size_t layer) const;
    /// Neither the document nor the view hides it.
    [[nodiscard]] bool shown(std::size_t layer) const;
    /// Shown and unlocked.
    [[nodiscard]] bool editable(std::size_t layer) const;

    /// Enters the prefab of an instance that is within reach: see `ItemTree::open_prefab`.
    void open_prefab(ItemId instance);
    /// Closes the prefabs that `entered` is not in, and takes their items out of the selection.
    void close_left_prefabs();
    /// Takes what is gone, locked or on a hidden layer out of the selection.
    void drop_stale_picks();

    /// Says the document's warnings, and what is wrong with the files that it uses.
    void report_problems();

    /// What the window draws. Its camera is the editor's own, and moving it is no edit.
    View view;
    Selection selection;            ///< They exist, are unlocked and are on layers that are shown.
    std::optional<ItemId> entered;  ///< The group whose items a click picks, and which takes new ones.
    std::size_t active_layer = 0;   ///< In range unless there are no layers.
    /// Whether a change of position, rotation, scale, opacity or colour makes a key at the view's time.
    bool keys_changes = false;
    MapFocus map_focus;
    std::set<std::filesystem::path> edited_maps;  ///< The Tiled files that were edited since it was opened.
    MapMoves map_moves;
    Messages messages;
    HistoryLimits history_limits;
    /// Is shown every edit, just before it is applied.
    std::function<void(const Edit&)> on_edit;
    /// Just before another document takes this one's place.
    std::function<void()> on_replace;
    /// May mend an edit that comes back from the history, whose images and maps may have gone stale.
    std::function<void(Edit&)> on_restore;

private:
    struct Strokes {
        History history;  ///< The real one.
        std::uint64_t state = 0;
        Gesture all;  ///< Never forgets, as a history does.
    };

    Edit change(Edit edit);
    void push_step(std::string label, PackedEdits inverses);
    void trim_history();
    void warn(std::string message);
    void make_drafts_real();
    /// As `refresh_instances`. The finishes that an open gesture changes are drafts until it ends.
    std::optional<Diagnostic> refresh_prefabs();
    /// Takes the open gesture back and throws, if `refresh_instances` refuses it.
    void settle_prefabs();
    [[nodiscard]] PackedEdits leave_strokes();
    /// Returns the way back.
    PackedEdits revert(PackedEdits inverses);
    void travel(StepStack& from, StepStack& to);
    void close_gesture();
    void commit_strokes();

    Scene scene_;
    History history_;
    /// While erasing, `history_` holds only the strokes, and this what came before them.
    std::optional<Strokes> before_strokes_;
    Gesture gesture_;
    std::string gesture_label_;
    std::uint64_t state_ = next_revision();
    std::uint64_t saved_state_ = state_;
    bool file_gone_ = false;
    std::uint64_t layers_revision_ = next_revision();
    std::uint64_t document_number_ = next_revision();
};

}  // namespace scenery
