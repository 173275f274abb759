#pragma once

#include <scenery/shape.h>

#include <array>

#include "renderer/formats/svg/element_tree.h"
#include "renderer/formats/svg/values.h"

namespace scenery::svg {

/// A fill or a stroke.
struct Paint {
    enum class Kind : std::uint8_t { none, color, current_color, context_fill, context_stroke };

    Kind kind = Kind::none;  ///< With a `server`, what stands in if that is missing.
    Color color;
    std::string_view server;  ///< The URL of a gradient or a pattern.
};

enum class Coat : std::uint8_t { fill, stroke, markers };

/// The properties that an element takes from its parent.
struct InheritedStyle {
    Color color;
    Paint fill{Paint::Kind::color};
    double fill_opacity = 1;
    FillRule fill_rule = FillRule::nonzero;
    FillRule clip_rule = FillRule::nonzero;
    Paint stroke;
    double stroke_opacity = 1;
    Length stroke_width{1};
    TrimJoin join = TrimJoin::miter;
    TrimCap cap = TrimCap::butt;
    double miter_limit = 4;
    std::vector<Length> dashes;
    Length dash_offset;
    std::array<Coat, 3> paint_order{Coat::fill, Coat::stroke, Coat::markers};
    std::string_view marker_start;
    std::string_view marker_mid;
    std::string_view marker_end;
    bool visible = true;
    bool is_pixelated = false;

    double font_size = 16;
    std::string_view font_family;
    bool is_bold = false;
    bool is_italic = false;
    bool is_vertical = false;
    bool is_decorated = false;
    bool keeps_spaces = false;
    TextAlign anchor = TextAlign::left;
    Length letter_spacing;
    Length word_spacing;
    double baseline_drop = 0;  ///< Of the letters' baseline below the text's `y`, in font sizes.
};

/// All the properties of an element.
struct Style : InheritedStyle {
    bool displayed = true;
    double opacity = 1;
    Transform transform;
    std::string_view transform_origin;
    bool transforms_own_box = false;
    std::string_view clip_path;
    std::string_view mask;
    bool masks_by_alpha = false;
    std::string_view filter;
    bool blends = false;
    bool overflows = false;
    bool has_fixed_stroke = false;  ///< No transform changes its width.
    Paint stop_color{Paint::Kind::color};
    double stop_opacity = 1;
    Length baseline_shift;
};

/// From its attributes and its `styles`. A value that is not valid counts as not given.
[[nodiscard]] Style style_of(const Element& element, const Style& parent);

}  // namespace scenery::svg
