#include <cmath>
#include <utility>

#include "app/editor/commands/item_commands.h"
#include "app/editor/tools/placing.h"
#include "app/editor/tools/text_cursor.h"
#include "app/editor/tools/tool.h"
#include "renderer/base/text.h"
#include "renderer/scene/tree_queries.h"

namespace scenery {
namespace {

constexpr std::string_view typing_label = "Type";

/// With LF for each line break, and no other control characters.
std::string typeable(std::string_view text) {
    std::string kept;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with("\r\n")) continue;
        const char byte = text[at] == '\r' ? '\n' : text[at] == '\t' ? ' ' : text[at];
        if (byte == '\n' || (static_cast<unsigned char>(byte) >= ' ' && byte != '\x7f')) kept += byte;
    }
    return kept;
}

/// The text is in the document while it is typed, in a gesture that stays open.
class TextTool final : public Tool, private Typist {
public:
    using Tool::Tool;

    void take_over() override {
        start(*session.selection.begin());
        mark_all();
    }

    void press(const Pointer& pointer) override {
        const std::vector<ItemId> stack = stack_at(pointer.pixel);
        const bool on_text = !stack.empty() && session.items()[stack.front()].text();
        if (!on_text && is_typing() && !is_unwritten()) {
            leave();
            return;
        }
        if (!on_text || !is_typing() || stack.front() != item_) {
            finish();
            session.commit();
            on_text ? start(stack.front()) : start_new(pointer);
        }
        move_caret(caret_under(pointer), pointer.modifiers.shift && on_text);
    }

    void double_click(const Pointer& /*pointer*/) override {
        if (is_typing()) mark_all();
    }

    void drag(const Pointer& pointer) override {
        if (is_typing()) move_caret(caret_under(pointer), true);
    }

    void release(const Pointer& /*pointer*/) override {}
    void abandon() override {}

    /// With nothing typed yet, an undo must not reach the step before.
    [[nodiscard]] bool takes(ToolCommand command) const override {
        return is_typing() &&
               (command == ToolCommand::back_out || (command == ToolCommand::undo && is_unwritten()));
    }

    void obey(ToolCommand /*command*/) override { leave(); }

    [[nodiscard]] Typist* typist() override { return is_typing() ? this : nullptr; }

    void finish() override {
        if (!exists()) return;
        const bool unwritten = is_unwritten();
        const bool is_empty = lettering().text.empty();
        const ItemId item = *std::exchange(item_, std::nullopt);
        if (unwritten) {
            session.cancel_gesture();
        } else if (is_empty) {
            session.perform(typing_label, RemoveItem{item});
        }
        session.commit();
    }

    void draw(Overlay& overlay, const std::optional<Pointer>& pointer) const override {
        if (is_typing()) {
            const OwnFrame frame(session, options, *item_);
            draw_text_cursor(overlay, frame.viewport, frame.to_layer, lettering().layout(),
                             lettering().format.font_size, cursor_in_text());
        } else if (pointer) {
            const OwnFrame frame(session, options, parent_for_items(session));
            frame.draw_spot(overlay, frame.snapped(frame.to_own(pointer->pixel), pointer->modifiers),
                            pointer->modifiers);
        }
    }

    [[nodiscard]] Cursor cursor(const Pointer& /*pointer*/) const override { return Cursor::text; }

    [[nodiscard]] std::string hint() const override {
        return is_typing() ? "Type. Enter starts a new line; Esc or a click elsewhere finishes."
                           : "Click where the text begins, or on a text to change it.";
    }

private:
    void type(std::string_view text) override {
        const TextCursor cursor = cursor_in_text();
        const std::string added = typeable(text);
        Lettering fresh = lettering();
        fresh.text.replace(cursor.begin(), cursor.end() - cursor.begin(), added);
        Item item = session.items()[*item_];
        std::optional<std::string> warning = item.text()->set_lettering(std::move(fresh));
        // The session would take back all that has been typed.
        if (const auto violation = find_violation(item)) throw Error("", "", violation->message);
        session.run(
            typing_label, [&] { set_item(session, *item_, std::move(item)); }, Phase::live);
        cursor_ = {cursor.begin() + added.size()};
        if (warning && !std::exchange(warned_, true))
            session.messages.report({Severity::warning, "", "", std::move(*warning)});
    }

    bool take_key(Shortcut shortcut) override {
        const auto [key, held] = shortcut;
        cursor_ = cursor_in_text();
        if (key == Key::escape) return false;
        if (shortcut == Shortcut{key_of('A'), {.ctrl = true}}) {
            mark_all();
        } else if (key == Key::enter) {
            type("\n");
        } else if (key == Key::backspace || key == Key::del) {
            if (!cursor_.marks()) step_caret(key == Key::del ? Key::right : Key::left, true);
            type("");
        } else if (!step_caret(key, held.shift)) {
            return !held.ctrl || held.alt;  // With Alt as well it is AltGr, which types.
        }
        return true;
    }

    [[nodiscard]] std::string marked_text() const override {
        const TextCursor cursor = cursor_in_text();
        return lettering().text.substr(cursor.begin(), cursor.end() - cursor.begin());
    }

    [[nodiscard]] bool exists() const {
        return item_ && document_number_ == session.document_number() && session.items().contains(*item_);
    }

    [[nodiscard]] bool is_typing() const { return exists() && session.selection.contains(*item_); }

    /// It is new and empty, and no undo step knows of it.
    [[nodiscard]] bool is_unwritten() const {
        return steps_when_new_ == session.history().undo.steps().size() && lettering().text.empty();
    }

    [[nodiscard]] const Lettering& lettering() const { return *session.items()[*item_].text()->lettering; }

    /// The inspector may have given it another text meanwhile.
    [[nodiscard]] TextCursor cursor_in_text() const {
        const std::string& text = lettering().text;
        const auto fits = [&](std::size_t at) { return at <= text.size() && starts_character(text[at]); };
        return fits(cursor_.caret) && fits(cursor_.anchor) ? cursor_ : TextCursor{text.size()};
    }

    [[nodiscard]] std::size_t caret_under(const Pointer& pointer) const {
        return caret_near(lettering().layout(), OwnFrame(session, options, *item_).to_own(pointer.pixel));
    }

    void start(ItemId item) {
        select_items(session, std::array{item});
        item_ = item;
        document_number_ = session.document_number();
        steps_when_new_.reset();
        cursor_ = {};
        warned_ = false;
    }

    void start_new(const Pointer& pointer) {
        session.begin(typing_label);
        const Parent parent = ensure_parent_for_items(session);
        const OwnFrame frame(session, options, parent);
        TextItem text;
        text.face.tint = options.text_tint;
        text.set_lettering({.format = {options.font_size.value_or(legible_size(frame)), options.text_align}});
        const glm::dvec2 position = frame.snapped(frame.to_own(pointer.pixel), pointer.modifiers).point;
        start(add_item(session, parent, {{"", text, {position}}}));
        steps_when_new_ = session.history().undo.steps().size();
    }

    /// In two digits.
    [[nodiscard]] static double legible_size(const OwnFrame& frame) {
        const double size = 32 * frame.point_size();
        const double step = std::pow(10, std::floor(std::log10(size)) - 1);
        return tidied(std::round(size / step) * step);
    }

    void leave() {
        finish();
        successor = ToolKind::select;
    }

    void mark_all() { cursor_ = {lettering().text.size(), 0}; }

    void move_caret(std::size_t to, bool marking) { cursor_ = {to, marking ? cursor_.anchor : to}; }

    /// Returns whether that key moves the caret.
    bool step_caret(Key key, bool marking) {
        std::optional<std::size_t> to = caret_after(lettering().layout(), cursor_.caret, key);
        if (cursor_.marks() && !marking && key == Key::left) to = cursor_.begin();
        if (cursor_.marks() && !marking && key == Key::right) to = cursor_.end();
        if (to) move_caret(*to, marking);
        return to.has_value();
    }

    std::optional<ItemId> item_;
    std::uint64_t document_number_ = 0;
    std::optional<std::size_t> steps_when_new_;  ///< The length of the history, if this tool made the text.
    TextCursor cursor_;
    bool warned_ = false;  ///< Of missing glyphs.
};

}  // namespace

std::unique_ptr<Tool> make_text_tool(Session& session, const EditorOptions& options) {
    return std::make_unique<TextTool>(session, options);
}

}  // namespace scenery
