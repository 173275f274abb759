#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/editor/input.h"
#include "app/editor/options.h"
#include "app/editor/overlay.h"
#include "app/editor/session.h"

namespace scenery {

class KeyEditor;

/// Takes the keys while a text is typed. It may throw `Error`.
class Typist {
public:
    /// In place of what is marked.
    virtual void type(std::string_view text) = 0;
    /// Returns false for a key that keeps its usual meaning.
    virtual bool take_key(Shortcut shortcut) = 0;
    [[nodiscard]] virtual std::string marked_text() const = 0;

protected:
    ~Typist() = default;
};

/// What the left button does in EDIT and DIRECT. A press is followed by any number of drags, then by a
/// release or `abandon`; meanwhile nothing else changes the document, though the camera may move.
class Tool {
public:
    Tool(Session& session, const EditorOptions& options) : session(session), options(options) {}
    virtual ~Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;

    /// These may throw `Error`; the drag is then abandoned.
    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer& pointer) = 0;
    /// Comes where the last press or drag was.
    virtual void release(const Pointer& pointer) = 0;
    /// Returns whether it has a use for the right button, whose drags and release then follow as the left's
    /// do.
    virtual bool press_right(const Pointer& /*pointer*/) { return false; }
    /// Follows the press that makes one.
    virtual void double_click(const Pointer& /*pointer*/) {}
    /// Forgets the drag. The caller takes back its edits.
    virtual void abandon() = 0;

    /// Whether it has a use of its own for that command now. Only then is `obey` called, between drags.
    [[nodiscard]] virtual bool takes(ToolCommand /*command*/) const { return false; }
    virtual void obey(ToolCommand /*command*/) {}
    /// The arrows, in the layer's units, or as steps for a map tool. Returns whether it has moved something
    /// of its own.
    virtual bool nudge(glm::dvec2 /*travel*/) { return false; }
    /// Puts into the document what it has gathered over several clicks.
    virtual void finish() {}
    /// It has just been taken up as another tool's `successor`.
    virtual void take_over() {}
    /// Null unless a text is being typed.
    [[nodiscard]] virtual Typist* typist() { return nullptr; }

    /// `pointer` is nothing while it is off the picture.
    virtual void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const = 0;
    [[nodiscard]] virtual Cursor cursor(const Pointer& /*pointer*/) const { return Cursor::crosshair; }
    [[nodiscard]] virtual std::string hint() const = 0;

    /// The tool that it hands over to, after a release or a command.
    std::optional<ToolKind> successor;

protected:
    /// The items that a click there may mean, front first.
    [[nodiscard]] std::vector<ItemId> stack_at(glm::dvec2 pixel) const;

    Session& session;
    const EditorOptions& options;
};

/// Where a button went down. It stays on the scenery if the camera moves.
struct Press {
    Viewport viewport;  ///< Without parallax.
    glm::dvec2 pixel{0};

    [[nodiscard]] glm::dvec2 in_layer(const Session& session, std::size_t layer) const {
        return viewport.with_parallax(session.parallax(layer)).to_world(pixel);
    }
    /// Where it shows now.
    [[nodiscard]] glm::dvec2 pixel_now(const Session& session) const {
        return session.viewport().to_pixel(viewport.to_world(pixel));
    }
    /// Whether the pointer has gone further than an unsteady click does.
    [[nodiscard]] bool left_behind(const Session& session, const EditorOptions& options,
                                   glm::dvec2 now) const;
};

[[nodiscard]] std::unique_ptr<Tool> make_select_tool(Session& session, const EditorOptions& options);
[[nodiscard]] std::unique_ptr<Tool> make_points_tool(Session& session, const EditorOptions& options);
[[nodiscard]] std::unique_ptr<Tool> make_place_tool(ToolKind kind, Session& session,
                                                    const EditorOptions& options);
[[nodiscard]] std::unique_ptr<Tool> make_pen_tool(Session& session, const EditorOptions& options);
[[nodiscard]] std::unique_ptr<Tool> make_text_tool(Session& session, const EditorOptions& options);
[[nodiscard]] std::unique_ptr<Tool> make_stamp_tool(Session& session, const EditorOptions& options,
                                                    Assets& assets);
[[nodiscard]] std::unique_ptr<Tool> make_scatter_tool(Session& session, const EditorOptions& options,
                                                      Assets& assets);
[[nodiscard]] std::unique_ptr<Tool> make_brush_tool(Session& session, const EditorOptions& options);
[[nodiscard]] std::unique_ptr<Tool> make_erase_tool(Session& session, const EditorOptions& options);
[[nodiscard]] std::unique_ptr<Tool> make_direct_tool(Session& session, const EditorOptions& options,
                                                     KeyEditor& keys);
[[nodiscard]] std::unique_ptr<Tool> make_tool(ToolKind kind, Session& session, EditorOptions& options,
                                              Assets& assets);

/// Adds a note such as "120 x 40" beside the pointer.
void label_pointer(Overlay& overlay, const Pointer& pointer, const EditorOptions& options, std::string text);
/// A selection box between two pixels.
void draw_marquee(Overlay& overlay, const Session& session, const Rect& pixels);
[[nodiscard]] std::string size_text(glm::dvec2 size);

}  // namespace scenery
