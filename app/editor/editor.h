#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "app/editor/actions.h"
#include "app/editor/assets.h"
#include "app/editor/body_overlay.h"
#include "app/editor/budget_flags.h"
#include "app/editor/commands/clipboard.h"
#include "app/editor/dialogs.h"
#include "app/editor/files/files.h"
#include "app/editor/input.h"
#include "app/editor/key_editor.h"
#include "app/editor/options.h"
#include "app/editor/overlay.h"
#include "app/editor/picture_export.h"
#include "app/editor/session.h"
#include "app/editor/timeline.h"
#include "app/export/export.h"

namespace scenery {

class HotReload;
class Tool;

/// What the editor needs done by whoever holds the GL context.
struct HostRequests {
    bool release = false;              ///< Another scene was opened: call `Renderer::release`.
    std::filesystem::path export_png;  ///< Write the view there, settled. Empty if not asked.
    std::optional<ExportRequest> export_scene;
    std::optional<RenderJob> render;  ///< To be drawn between the window's frames: see `PictureExport`.
    bool quit = false;
};

/// The whole editor but for its window. Input never throws: failures become messages.
class Editor {
public:
    /// See `Files` for `state_folder`. The scene's warnings and errors become the first messages.
    Editor(Scene scene, View view, const std::filesystem::path& state_folder = {});
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    void press(Button button, const Pointer& pointer);
    /// After the second press of the left button at one place.
    void double_click(const Pointer& pointer);
    /// Call it too when only the modifiers change.
    void move(const Pointer& pointer);
    void release(Button button, const Pointer& pointer);
    /// The pointer has gone over a panel, or out of the window. A drag goes on.
    void leave();
    /// Positive `notches` zoom in.
    void wheel(double notches, const Pointer& pointer);
    /// Moves the picture by so many pixels.
    void pan(glm::dvec2 pixels, const Pointer& pointer);
    /// Also for a key that repeats. Returns whether it meant anything.
    bool key_down(Shortcut shortcut);
    void key_up(Key key);
    /// Whether a text is being typed on the canvas. Keys that print then mean nothing.
    [[nodiscard]] bool typing() const;
    /// Takes the place of what is marked in that text, if there is one. UTF-8.
    void type(std::string_view text);
    [[nodiscard]] std::string marked_text() const;
    /// Places images and SVGs at `pixel` or, without one, asks what the first should become. Opens a scene, a
    /// map or a terrain, and offers the images of a folder as assets.
    void drop(std::span<const std::filesystem::path> dropped, std::optional<glm::dvec2> pixel);
    void drop(const std::filesystem::path& file) { drop({&file, 1}, std::nullopt); }
    /// Does nothing if it is not enabled. Most actions end a tool's drag first.
    void run(const Action& action);
    /// As if a tool's button were let go.
    void finish_drag();
    /// Takes back what a tool's drag has done so far. Returns whether there was one.
    bool abandon_drag();

    /// Whether a button is held on the picture, so that the panels must not take the pointer.
    [[nodiscard]] bool dragging() const { return held_.has_value(); }
    /// Where the pointer is over the picture.
    [[nodiscard]] std::optional<glm::dvec2> pointer_pixel() const;

    [[nodiscard]] ToolKind tool() const { return tool_kind_; }
    /// Commits what is pending, and goes to EDIT.
    void set_tool(ToolKind kind);
    [[nodiscard]] bool tool_takes(ToolCommand command) const;
    /// Has the eraser cut only the selection, or all. It brings back the selection that taking it up cleared.
    void limit_eraser(bool to_selection);
    void set_mode(Mode mode);
    /// Adds the image as a finish, and takes up Place with it.
    void place_with(ImageRef image);
    void place_images_at(std::span<const ImageRef> images, glm::dvec2 pixel);
    /// As editable items.
    void import_svgs_at(const std::vector<std::filesystem::path>& svgs, glm::dvec2 pixel);
    /// Makes a scene or an SVG a prefab, and takes up Stamp with it.
    void link_and_stamp(const std::filesystem::path& file);
    /// Takes up Stamp, for which the asset panel always shows.
    void show_images_in(const std::filesystem::path& folder);
    /// Chooses it alone, or adds it to the chosen ones or takes it out. Then takes up Stamp, or Scatter.
    void choose_asset(const Asset& asset, bool toggles);
    /// Takes up Select, with the new item selected.
    void stamp_asset(const Asset& asset, const Pointer& pointer);
    void ask_to_rename_prefab(const std::string& name);
    /// Of that prefab, or without one of the selection. Then takes up Place with it.
    void ask_to_make_finish(const std::string& prefab = {});
    /// Opens the prefab of a finish at a sample of it, which goes again when the prefab is left.
    void edit_finish(std::string_view name);
    /// Says that the LDtk project that the map tools would work on is read-only, and offers a Tiled copy.
    void offer_tiled_copy();
    /// The host has done that request.
    void note_exported(const ExportRequest& request);
    /// Shows all of the scene, in `clear_area`.
    void fit();
    /// Shows an item or a layer as large as fits there. Does nothing for one in which nothing shows.
    void frame(Parent what);
    void frame_selection();
    /// `clear_area`, if it has any room.
    [[nodiscard]] Rect open_area() const;

    /// The style cache that the scene and the flags ask for.
    [[nodiscard]] RendererOptions renderer_options() const {
        return budget_flags.options_for(session.scene());
    }
    /// Gives `renderer` that budget, if it has another.
    void update_budget(Renderer& renderer) const;

    [[nodiscard]] Overlay overlay();
    [[nodiscard]] Cursor cursor() const;
    /// One line on what the pointer and the keys would do now.
    [[nodiscard]] std::string hint() const;
    /// Such as "*fps.scene - Scenery".
    [[nodiscard]] std::string title() const;

    /// Watches files, finishes loading and writes the recovery file. `now` is seconds on a steady clock.
    /// Returns whether to draw again. The scene's own time is moved by `Timeline::advance`.
    bool update(double now);
    /// Seconds from `now` until `update` is due.
    [[nodiscard]] double seconds_to_sleep(double now) const;
    [[nodiscard]] HostRequests take_requests();

    /// The scene or a map changed on disk under unsaved edits: show a bar with "file.reload" and
    /// "file.ignore".
    [[nodiscard]] bool changed_on_disk() const;
    [[nodiscard]] std::string name_of_changed_file() const;
    [[nodiscard]] HotReload& hot_reload() { return *hot_reload_; }

    Session session;
    Timeline timeline{session};
    KeyEditor keys{session};
    PictureExport picture_export;
    Dialogs dialogs;
    Files files;
    Assets assets{session};
    /// What is being dragged out of the asset panel, while it is over the picture.
    std::optional<std::pair<Asset, Pointer>> carried;
    EditorOptions options;
    BudgetFlags budget_flags;
    Clipboard clipboard;
    HostRequests requests;
    /// The pixels that no panel covers; default: all.
    std::optional<Rect> clear_area;
    /// The camera that a newly opened scene starts with; default: its own.
    std::function<Camera(const Scene&)> first_camera;

private:
    struct Hold {
        Button button;
        bool pans;
    };

    /// The one that the left button works.
    [[nodiscard]] Tool& in_hand() const { return timeline.mode() == Mode::direct ? *director_ : *tool_; }
    [[nodiscard]] bool aims_at_ldtk() const;
    void start_document(bool same_file);
    void ask_what_image_becomes(const std::filesystem::path& file);
    void ask_what_svg_becomes(const std::filesystem::path& file);
    /// Returns whether it did.
    bool clear_away_sample();
    /// One that the history has brought back takes the user back into its finish. Returns whether one has.
    bool reopen_sample();
    void frame_area(std::size_t layer, const Rect& bounds);
    /// Brings a tool's drag up to date with the pointer and the camera.
    void move_tool();
    /// Ends its drag, and what it has gathered over several clicks.
    void finish_tool();
    void follow_successor();
    [[nodiscard]] bool tool_is_held() const { return held_ && !held_->pans; }
    bool answer_with_key(Shortcut shortcut);
    bool nudge(Shortcut shortcut);

    ToolKind tool_kind_ = ToolKind::select;
    std::unique_ptr<Tool> tool_;
    std::unique_ptr<Tool> director_;
    std::unique_ptr<HotReload> hot_reload_;
    std::vector<ItemId> put_aside_;  ///< The selection, while the eraser has no use for it.
    std::uint64_t put_aside_document_ = 0;
    std::optional<ItemId> sample_;      ///< See `edit_finish`.
    std::vector<ItemId> gone_samples_;  ///< Which undo or redo may bring back.
    std::uint64_t sample_document_ = 0;
    BodyOverlay body_overlay_;
    Pointer pointer_;
    bool hovering_ = false;
    bool space_held_ = false;
    std::optional<Hold> held_;
};

}  // namespace scenery
