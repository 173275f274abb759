#pragma once

#include <scenery/types.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/editor/session.h"
#include "app/ui/kit/widget_names.h"
#include "renderer/geometry/limits.h"

// The rows of an inspector. A field shows a value and reports an edit; it changes nothing itself. A value
// that is nothing stands for several that differ.

namespace scenery {

/// Starts a row with its name, and scopes the ids of the fields that follow.
class Row {
public:
    explicit Row(const char* name, std::string_view tip = {});
    ~Row();
    Row(const Row&) = delete;
    Row& operator=(const Row&) = delete;

private:
    NameScope scope_;
};

/// Reports the text on Enter or on leaving the field, if it has changed. `width` 0 takes the rest of the
/// line.
std::optional<std::string> text_field(const char* id, const std::string& value, const char* hint = "",
                                      float width = 0);

/// The same in several lines, where Enter starts another and Ctrl+Enter reports.
std::optional<std::string> lines_field(const char* id, const std::string& value);

/// Takes the rest of the line, and changes `text` with each key. Returns whether it has.
bool search_field(const char* hint, std::string& text);

/// Gives the keys to the next text or number field.
void focus_next_field();

/// Notes why what was typed is not used, for `take_complaint`.
void complain(std::string why);
/// Empty if there is none.
[[nodiscard]] std::string take_complaint();

struct NumberLook {
    const char* grip = "";  ///< A letter or a unit, at the left: dragging it changes the number.
    double step = 1;        ///< For each point dragged; 0 if the number may only be typed.
    double min = -max_coordinate;
    double max = max_coordinate;
    const char* hint = "Mixed";  ///< Shown for a value that is nothing.
    /// If set, a typed number that is not above 0 is refused with this. Any other past a limit becomes that
    /// limit, with a message.
    const char* why_positive = nullptr;
};

struct NumberEdit {
    Phase phase = Phase::done;
    bool relative = false;  ///< Dragged, not typed.
    double amount = 0;
    NumberLook look;

    /// What becomes of `old`.
    [[nodiscard]] double operator()(double old) const;
};

std::optional<NumberEdit> number_field(std::optional<double> value, const NumberLook& look, float width = 0);

struct PairEdit {
    int axis = 0;
    NumberEdit number;

    [[nodiscard]] glm::dvec2 operator()(glm::dvec2 old) const;
};

/// Two numbers side by side. `grips` holds a letter for each.
std::optional<PairEdit> pair_field(std::optional<double> x, std::optional<double> y, NumberLook look,
                                   std::string_view grips = "XY");

struct ColorEdit {
    Phase phase = Phase::done;
    Color color;
};

/// A swatch that opens a picker, which also offers `suggestions`, and the colour as text.
std::optional<ColorEdit> color_field(std::optional<Color> value, std::span<const Color> suggestions = {},
                                     float width = 0);

/// A button of that colour, outlined if it is `chosen`. Returns whether it was clicked.
bool color_chip(std::string_view name, Color color, bool chosen, float width);

/// Segments across the rest of the line.
std::optional<std::size_t> choice_field(std::span<const std::string_view> names,
                                        std::optional<std::size_t> chosen);

/// A button that opens a list.
std::optional<std::size_t> dropdown_field(std::span<const std::string> names,
                                          std::optional<std::size_t> chosen, float width = 0);

/// The same where any number may be chosen, which `summary` says on the button. Without one it says "Mixed".
std::optional<std::size_t> list_field(std::optional<std::string_view> summary,
                                      std::span<const std::string> names,
                                      const std::function<bool(std::size_t)>& is_chosen, float width = 0);

/// Returns whether it was clicked.
bool switch_field(bool on);

/// Returns the fraction of its length at which it is held.
std::optional<double> slider_field(double fraction, float width = 0);
/// A slider from `look.min` to `look.max`, and the number beside it.
std::optional<NumberEdit> slider_number_field(double value, const NumberLook& look);

}  // namespace scenery
