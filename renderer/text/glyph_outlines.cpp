#include "renderer/text/glyph_outlines.h"

#include <hb.h>

#include <glm/common.hpp>

namespace scenery {
namespace {

struct GlyphPen {
    const Transform& frame;
    double steps_a_unit;
    std::vector<Contour> contours;

    /// In short numbers, for when the text becomes a path.
    [[nodiscard]] glm::dvec2 at(float x, float y) const {
        return glm::round(frame(glm::dvec2(x, y)) * steps_a_unit) / steps_a_unit;
    }
    [[nodiscard]] glm::dvec2 last() const { return contours.back().nodes.back().point; }
};

GlyphPen& pen_of(void* data) {
    return *static_cast<GlyphPen*>(data);
}

/// HarfBuzz gives quadratic curves as cubic ones.
hb_draw_funcs_t* make_pen_functions() {
    using Functions = hb_draw_funcs_t*;
    using State = hb_draw_state_t*;
    Functions functions = hb_draw_funcs_create();
    hb_draw_funcs_set_move_to_func(
        functions,
        [](Functions, void* data, State, float x, float y, void*) {
            pen_of(data).contours.push_back({{{pen_of(data).at(x, y)}}});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(
        functions,
        [](Functions, void* data, State, float x, float y, void*) {
            GlyphPen& pen = pen_of(data);
            pen.contours.back().append(Cubic::line(pen.last(), pen.at(x, y)));
        },
        nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(
        functions,
        [](Functions, void* data, State, float x1, float y1, float x2, float y2, float x, float y, void*) {
            GlyphPen& pen = pen_of(data);
            pen.contours.back().append({pen.last(), pen.at(x1, y1), pen.at(x2, y2), pen.at(x, y)});
        },
        nullptr, nullptr);
    hb_draw_funcs_set_close_path_func(
        functions, [](Functions, void* data, State, void*) { pen_of(data).contours.back().close(); }, nullptr,
        nullptr);
    hb_draw_funcs_make_immutable(functions);
    return functions;
}

}  // namespace

std::vector<Contour> glyph_contours(const Typeface& font, std::uint32_t glyph, const Transform& frame) {
    static const std::unique_ptr<hb_draw_funcs_t, void (*)(hb_draw_funcs_t*)> functions(
        make_pen_functions(), hb_draw_funcs_destroy);
    // A decimal step that is finer than a tenth of the font's own unit.
    GlyphPen pen{frame, std::pow(10.0, std::max(0.0, std::ceil(1 - std::log10(most_stretch(frame)))))};
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(font.harfbuzz(), glyph, functions.get(), &pen);
#else
    hb_font_get_glyph_shape(font.harfbuzz(), glyph, functions.get(), &pen);
#endif
    return std::move(pen.contours);
}

}  // namespace scenery
