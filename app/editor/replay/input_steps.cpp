#include <fmt/format.h>

#include <utility>

#include "app/editor/replay/steps.h"

namespace scenery {
namespace {

enum class PointerEvent : std::uint8_t { down, move, up, click, drag, wheel, double_click };

struct PointerStep {
    PointerEvent event = PointerEvent::click;
    Pointer pointer;
    Button button = Button::left;
    bool space = false;
    glm::dvec2 to{0};
    double notches = 0;

    void give(Editor& editor) const {
        using enum PointerEvent;
        const Pointer last{event == drag ? to : pointer.pixel, pointer.modifiers};
        if (event == double_click) {
            PointerStep{click, pointer, button, space}.give(editor);
            editor.press(button, pointer);
            editor.double_click(pointer);
            editor.release(button, pointer);
            return;
        }
        if (space) editor.key_down({Key::space});
        if (event == move) editor.move(pointer);
        if (event == wheel) editor.wheel(notches, pointer);
        if (event == down || event == click || event == drag) editor.press(button, pointer);
        if (event == up || event == click || event == drag) editor.release(button, last);
        editor.key_up(Key::space);
    }
};

void read_held_keys(const JsonNode& node, PointerStep& step) {
    constexpr std::array<std::string_view, 4> names{"ctrl", "shift", "alt", "space"};
    Modifiers& modifiers = step.pointer.modifiers;
    const std::array held{&modifiers.ctrl, &modifiers.shift, &modifiers.alt, &step.space};
    for (const JsonNode item : node.items()) *held[item.choice(names)] = true;
}

glm::dvec2 read_pixel(const JsonNode& node) {
    constexpr double farthest_pixel = 100'000;
    if (!Rect{}.grown(farthest_pixel).contains(node.point()))
        node.fail_expecting(fmt::format("a pixel within {} of the picture's corner", farthest_pixel));
    return node.point();
}

StepAction read_pointer_step(JsonObject& step) {
    constexpr std::array<std::string_view, 7> event_names{"down", "move",  "up",          "click",
                                                          "drag", "wheel", "double_click"};
    constexpr std::array<std::string_view, 3> button_names{"left", "middle", "right"};
    PointerStep read{static_cast<PointerEvent>(step["event"].choice(event_names)), {read_pixel(step["at"])}};
    if (const auto button = step.find("button"))
        read.button = static_cast<Button>(button->choice(button_names));
    if (const auto hold = step.find("hold")) read_held_keys(*hold, read);
    if (read.event == PointerEvent::drag) read.to = read_pixel(step["to"]);
    if (read.event == PointerEvent::wheel) read.notches = step["by"].number(-100, 100);
    return [read](Player& player) { player.input([&] { read.give(player.editor); }); };
}

StepAction read_key_step(JsonObject& step) {
    const std::optional<Shortcut> shortcut = parse_shortcut(step["key"].string());
    if (!shortcut) step["key"].fail_expecting(R"(a key such as "E", "Enter", "Left" or "Ctrl+Shift+Z")");
    return [shortcut = *shortcut](Player& player) {
        player.input([&] { player.editor.key_down(shortcut); });
        player.editor.key_up(shortcut.key);
    };
}

StepAction read_type_step(JsonObject& step) {
    return [text = std::string(step["text"].string())](Player& player) {
        if (!player.editor.typing()) throw Error("", "", "no text is being typed");
        player.input([&] { player.editor.type(text); });
    };
}

StepAction read_action_step(JsonObject& step) {
    std::vector<std::string_view> names;
    for (const Action& each : all_actions()) names.push_back(each.name);
    return [&chosen = all_actions()[step["name"].choice(names)]](Player& player) {
        if (player.editor.dialogs.waiting()) throw Error("", "", "a dialog is waiting for an answer");
        player.input([&] { player.editor.run(chosen); });
    };
}

StepAction read_drop_step(JsonObject& step) {
    const auto at = step.find("at");
    return [file = read_step_path(step["path"]),
            pixel = at ? std::optional(read_pixel(*at)) : std::nullopt](Player& player) {
        player.input([&] { player.editor.drop({&file, 1}, pixel); });
    };
}

StepAction read_answer_step(JsonObject& step) {
    const JsonNode answer = step["with"];
    return [answer, file = read_step_path(answer)](Player& player) {
        Dialogs& dialogs = player.editor.dialogs;
        if (!dialogs.waiting()) throw Error("", "", "no dialog is waiting for an answer");
        if (!dialogs.question()) {
            player.input([&] { dialogs.choose_file(file); });
            return;
        }
        std::vector<std::string_view> labels;
        for (const Choice& choice : dialogs.question()->choices) labels.push_back(choice.label);
        player.input([&] { dialogs.answer(answer.choice(labels)); });
    };
}

}  // namespace

std::span<const StepKind> input_steps() {
    static constexpr auto steps = std::to_array<StepKind>({{"pointer", read_pointer_step},
                                                           {"key", read_key_step},
                                                           {"type", read_type_step},
                                                           {"action", read_action_step},
                                                           {"drop", read_drop_step},
                                                           {"answer", read_answer_step}});
    return steps;
}

}  // namespace scenery
