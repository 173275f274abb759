#include "renderer/plan/tiles/shape_overlay.h"

#include <stb_easy_font.h>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace scenery {
namespace {

constexpr std::size_t most_overlay_vertices = 400'000;
constexpr Color overlay_shadow{0, 0, 0, 200};

void add_overlay_line(glm::dvec2 from, glm::dvec2 to, double width, Color color, ShapePass& pass) {
    if (from == to) return;
    const glm::dvec2 along = glm::normalize(to - from) * width / 2.0;
    const glm::dvec2 across(-along.y, along.x);
    for (const glm::dvec2 corner :
         {from - along - across, to + along - across, to + along + across, from - along + across})
        pass.vertices.push_back({.pixel = corner, .color = color});
}

/// At one size on screen, in a font that has only ASCII.
void add_overlay_text(std::string_view text, glm::dvec2 corner, ShapePass& pass) {
    constexpr std::size_t longest_text = 400;
    std::string ascii;
    for (const char letter : text.substr(0, longest_text)) {
        const auto code = static_cast<unsigned char>(letter);
        const bool continues_character = code >> 6 == 2;
        if (!continues_character) ascii += code == '\n' || (code >= ' ' && code <= '~') ? letter : '?';
    }
    std::vector<glm::vec4> vertices(ascii.size() * 64);
    const std::size_t quads = stb_easy_font_print(0, 0, ascii.data(), nullptr, vertices.data(),
                                                  static_cast<int>(vertices.size() * sizeof(glm::vec4)));
    for (const auto& [shift, color] : {std::pair(1.0, overlay_shadow), {0.0, white}}) {
        for (const glm::vec4& vertex : std::span(vertices).first(quads * 4))
            pass.vertices.push_back(
                {.pixel = glm::floor(corner) + glm::dvec2(vertex.x, vertex.y) + shift, .color = color});
    }
}

}  // namespace

void outline_shapes(const MapLayer& layer, const Transform& to_pixels, const Rect& open, ShapePass& pass) {
    constexpr double text_reach = 400;
    for (const MapShape& shape : layer.shapes) {
        if (pass.vertices.size() > most_overlay_vertices) return;
        std::vector<glm::dvec2> points = outline_points(shape, to_pixels);
        if (points.empty()) continue;
        Rect bounds{points[0], points[0]};
        for (const glm::dvec2 point : points) bounds = bounds.united({point, point});
        if (!bounds.grown(shape.text ? text_reach : 8).overlaps(open)) continue;
        if (bounds.min == bounds.max) {
            const glm::dvec2 at = bounds.min;
            points = {at + glm::dvec2(0, -5), at + glm::dvec2(5, 0), at + glm::dvec2(0, 5),
                      at + glm::dvec2(-5, 0)};
        }
        if (shape.kind != BodyShape::polyline || bounds.min == bounds.max) points.push_back(points.front());
        for (const auto& [width, color] :
             {std::pair(3.0, overlay_shadow), {1.5, with_alpha(layer.shape_color, 255)}}) {
            for (std::size_t index = 1; index < points.size(); ++index)
                add_overlay_line(points[index - 1], points[index], width, color, pass);
        }
        constexpr double smallest_labelled = 12;
        if (shape.text && bounds.size().x >= smallest_labelled)
            add_overlay_text(*shape.text, bounds.min + 4.0, pass);
    }
}

}  // namespace scenery
