#include "renderer/scene/text_item.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <glm/geometric.hpp>

#include "renderer/base/text.h"
#include "renderer/geometry/booleans.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

void check_lettering(const Lettering& lettering, RuleCheck& check) {
    if (!is_utf8(lettering.text)) check.refuse("text", "the text is not UTF-8");
    if (std::cmp_greater(std::ranges::count_if(lettering.text, starts_character), max_text_characters))
        check.refuse("text", fmt::format("a text is limited to {} characters", max_text_characters));
    check.range("font_size", lettering.format.font_size, min_scale, max_scale);
    check.range("line_height", lettering.format.line_height, 0, max_line_height);
    check.range("erased", lettering.erased.reach(), 0, max_coordinate);
}

std::string lack_of_glyphs(const Lettering& lettering, std::span<const char32_t> missing) {
    constexpr std::size_t most_named = 5;
    std::string named;
    for (const char32_t character : missing.first(std::min(missing.size(), most_named)))
        named += fmt::format("{}U+{:04X}", named.empty() ? "" : ", ", static_cast<std::uint32_t>(character));
    if (missing.size() > most_named) named += fmt::format(" and {} more", missing.size() - most_named);
    return fmt::format(
        "{} has no glyph for {} in {}; choose a font that has",
        lettering.font ? "the font " + lettering.font->path.filename().string() : "the built-in font", named,
        quoted_briefly(lettering.text));
}

bool runs_clockwise(std::span<const Contour> contours) {
    double area = 0;
    for (const Contour& contour : contours) {
        for (std::size_t index = 0; index < contour.segment_count(); ++index)
            area += cross(contour.segment(index).from, contour.segment(index).to);
    }
    return area > 0;
}

std::vector<Contour> without_erased(std::vector<Contour> glyph, const Outline& erased) {
    if (erased.empty() || glyph.empty()) return glyph;
    const Outline whole(glyph);
    const glm::dvec2 middle = whole.bounds().center();
    if (!erased.contains(middle, FillRule::nonzero) &&
        !erased.nearest(middle, glm::length(whole.bounds().size()) / 2))
        return glyph;
    try {
        if (combined({whole}, {erased}, BooleanOp::intersect).empty()) return glyph;
        std::vector<Contour> rest = combined({whole}, {erased}, BooleanOp::subtract).contours();
        // As its neighbours run, or they would cancel where they overlap.
        if (!runs_clockwise(glyph)) std::ranges::for_each(rest, &Contour::reverse);
        return rest;
    } catch (const Error&) {
        return glyph;  // Too many crossings: what the user typed matters more than the cut.
    }
}

}  // namespace

std::optional<std::string> TextItem::set_lettering(Lettering fresh) {
    lettering = Shared(std::move(fresh));
    RuleCheck check;
    check_lettering(*lettering, check);
    TextLayout layout = check.violation ? TextLayout() : lettering->layout();
    std::vector<Contour> contours;
    for (std::vector<Contour>& glyph : layout.glyphs)
        std::ranges::move(without_erased(std::move(glyph), lettering->erased), std::back_inserter(contours));
    face.set_path(Outline(std::move(contours)));
    if (layout.missing.empty() || (lettering->font && !lettering->font->font)) return std::nullopt;
    return lack_of_glyphs(*lettering, layout.missing);
}

SurfaceItem TextItem::blank_face() {
    SurfaceItem face{.finish = "paint"};
    face.set_path({});
    return face;
}

bool is_hit(const TextItem& text, glm::dvec2 point, glm::dvec2 least) {
    const std::optional<Rect> bounds = own_bounds(text);
    return bounds && Rect{bounds->min - least / 2.0, bounds->max + least / 2.0}.contains(point) &&
           !text.lettering->erased.contains(point, FillRule::nonzero);
}

void check_rules(const TextItem& text, RuleCheck& check) {
    check_lettering(*text.lettering, check);
    check_rules(text.face, check);
}

}  // namespace scenery
