#include "renderer/scene/text_item.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include "renderer/base/text.h"
#include "renderer/geometry/booleans.h"
#include "renderer/geometry/limits.h"

namespace scenery {
namespace {

void check_lettering(const Lettering& lettering, RuleCheck& check) {
    if (!is_utf8(lettering.text)) check.refuse("text", "the text is not UTF-8");
    const auto starts_a_character = [](char byte) { return (byte & 0xc0) != 0x80; };
    if (std::cmp_greater(std::ranges::count_if(lettering.text, starts_a_character), max_text_characters))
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

Outline without_erased(const Outline& letters, const Outline& erased) {
    try {
        return erased.empty() ? letters : combined({letters}, {erased}, BooleanOp::subtract);
    } catch (const Error&) {
        return letters;  // Too many crossings: what the user typed matters more than the cut.
    }
}

}  // namespace

std::optional<std::string> TextItem::set_lettering(Lettering fresh) {
    lettering = Shared(std::move(fresh));
    RuleCheck check;
    check_lettering(*lettering, check);
    const TextLayout layout = check.violation ? TextLayout() : lettering->layout();
    face.set_path(without_erased(layout.outline, lettering->erased));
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
