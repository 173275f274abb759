#include <fmt/format.h>

#include <glm/common.hpp>
#include <numbers>
#include <numeric>

#include "app/export/godot/coats.h"
#include "app/export/godot/godot_writing.h"
#include "materials/color.h"
#include "materials/variation.h"
#include "renderer/plan/shapes/ribbon.h"

namespace scenery {
namespace {

/// What a fill or a trim is painted with.
struct CoatPaint {
    Finish finish;
    std::optional<Color> tint;
    const std::optional<ColorGradient>& gradient;
    double pattern_scale = 1;
    double pattern_rotation = 0;
    std::optional<Kind> kind;
    double trim_width = 0;
};

class SurfaceWriter {
public:
    SurfaceWriter(GodotWriting& out, const Item& item, double tolerance)
        : out_(out), item_(item), tolerance_(tolerance) {}

    /// Appends one polygon node or, since Godot 3 draws only so many points at once, several.
    void add_coat(Coat coat, const CoatPaint& paint, const std::string& name, std::list<GodotNode>& nodes) {
        constexpr std::size_t most_points = 2000;
        if (coat.empty()) return;
        const GodotNode model = painted(coat, paint, name);
        for (std::span<const CoatPiece> rest = coat; !rest.empty();) {
            std::size_t count = 1;
            for (std::size_t points = rest.front().points.size(); count < rest.size(); ++count) {
                points += rest[count].points.size();
                if (points > most_points) break;
            }
            set_pieces(nodes.emplace_back(model), rest.first(count));
            rest = rest.subspan(count);
        }
    }

private:
    /// A node with all but its points. It turns any `coordinates` into pixels of its texture.
    GodotNode painted(Coat& coat, const CoatPaint& paint, const std::string& name) {
        GodotNode node{"Polygon2D", name};
        Color color = paint.tint.value_or(paint.finish.default_tint);
        const bool has_gradient = paint.gradient && paint.finish.is_flat();
        if (has_gradient || !paint.finish.is_flat()) color = with_alpha(white, color.a);
        if (color != white) node.set("color", godot_color(color));
        if (has_gradient) lay_gradient(node, coat, *paint.gradient);
        if (paint.finish.is_flat()) return node;

        const Color tint = paint.tint.value_or(paint.finish.default_tint);
        const GodotTexture& texture = out_.textures.period_of(paint.finish, tint);
        out_.textures.set_texture(node, texture);
        const glm::dvec2 texels(texture.size * texture.enlarged);
        const bool follows = !coat.front().coordinates.empty();
        // An image or a prefab on a trim is a run of whole pictures.
        const bool varies = item_.paint()->shaping->vary && (!follows || paint.finish.artist());
        if (varies) {
            node.set("material", out_.materials.of(paint.finish, tint,
                                                   texels.x / paint.finish.period.x / paint.pattern_scale));
        }
        const double periods = varies ? varied_periods : 1;
        follows ? lay_along(coat, paint, texels, periods) : lay_pattern(node, paint, texels, periods);
        return node;
    }

    /// By the node's own settings, so that the pattern stays put when a point is dragged in Godot. It comes
    /// round again after `periods`.
    void lay_pattern(GodotNode& node, const CoatPaint& paint, glm::dvec2 texels, double periods) const {
        const glm::dvec2 period = paint.finish.period * paint.pattern_scale;
        const glm::dvec2 origin = item_.paint()->pattern_origin(
            item_.placement.position, paint.kind.value_or(paint.finish.default_kind));
        const glm::dvec2 offset =
            glm::mod(Transform::of({0, 0}, -paint.pattern_rotation)(origin), period * periods);
        if (offset != glm::dvec2(0)) node.set("texture_offset", godot_vector(offset));
        node.set("texture_scale", godot_vector(texels / period));
        if (paint.pattern_rotation != 0)
            node.set("texture_rotation", godot_number(-paint.pattern_rotation * std::numbers::pi / 180));
    }

    static void lay_along(Coat& coat, const CoatPaint& paint, glm::dvec2 texels, double periods) {
        const Finish& finish = paint.finish;
        const RibbonPattern pattern{
            finish.period * following_scale(finish, paint.trim_width, paint.pattern_scale),
            finish.artist() ? finish.artist()->cells.x : 1};
        for (CoatPiece& piece : coat) {
            const glm::dvec2 pace(pattern.pace_for(piece.lap), 1);
            const double whole_periods =
                std::floor(piece.coordinates.front().x * pace.x / pattern.period.x / periods) * periods;
            for (glm::dvec2& place : piece.coordinates) {
                place = (place * pace / pattern.period - glm::dvec2(whole_periods, 0)) * texels;
                // An image does not repeat across.
                if (finish.image()) place.y = std::min(std::max(place.y, 0.5), texels.y - 0.5);
                place = glm::round(place * 100.0) / 100.0;
            }
        }
    }

    /// As a small texture of the stretch of it that the coat covers. A linear one needs only a strip.
    void lay_gradient(GodotNode& node, Coat& coat, const ColorGradient& gradient) {
        const Transform frame = gradient.frame().is_degenerate() ? Transform() : gradient.frame();
        const Transform to_gradient = frame.inverse();
        const Rect covered = bounds_of(coat, to_gradient);
        const bool is_linear = gradient.type == GradientType::linear;
        const glm::dvec2 span = glm::max(covered.size(), 1e-9);
        const glm::dvec2 inner = glm::clamp(glm::ceil(span * frame.axis_lengths() / (4 * tolerance_)), 8.0,
                                            is_linear ? 1024.0 : 384.0);
        // Mip levels reach past the stretch.
        const glm::dvec2 border = glm::ceil(inner / 8.0) + 3.0;
        const Transform to_texels =
            Transform::of(border - covered.min * inner / span, 0, inner / span) * to_gradient;
        glm::ivec2 size(inner + 2.0 * border);
        if (is_linear) size.y = 4;

        SurfaceItem swatch{.finish = "paint", .size = size};
        swatch.shaping.edit().gradient = gradient.transformed(to_texels);
        out_.textures.set_texture(
            node, out_.textures.add("gradient",
                                    out_.job.rasterizer.draw(Item{.content = std::move(swatch)}, size)));
        for (CoatPiece& piece : coat) {
            for (const glm::dvec2 point : piece.points) {
                const glm::dvec2 texel = glm::round(to_texels(point) * 100.0) / 100.0;
                piece.coordinates.emplace_back(texel.x, is_linear ? size.y / 2.0 : texel.y);
            }
        }
    }

    void set_pieces(GodotNode& node, std::span<const CoatPiece> pieces) const {
        Ring points;
        Ring coordinates;
        std::vector<std::string> rings;
        for (const CoatPiece& piece : pieces) {
            std::vector<int> indices(piece.points.size());
            std::iota(indices.begin(), indices.end(), static_cast<int>(points.size()));
            rings.push_back(out_.file.integers(indices));
            points.insert(points.end(), piece.points.begin(), piece.points.end());
            coordinates.insert(coordinates.end(), piece.coordinates.begin(), piece.coordinates.end());
        }
        node.set("polygon", out_.file.points(points));
        if (!coordinates.empty()) node.set("uv", out_.file.points(coordinates));
        if (rings.size() > 1) node.set("polygons", fmt::format("[{}]", fmt::join(rings, ", ")));
    }

    GodotWriting& out_;
    const Item& item_;
    double tolerance_;
};

}  // namespace

GodotNode surface_node(GodotWriting& out, const Item& item, double stretch) {
    constexpr double tolerance_in_pixels = 0.2;
    const double tolerance = tolerance_in_pixels / (stretch * out.job.rasterizer.scale());
    const SurfaceItem& surface = *item.paint();
    const Shaping& shaping = *surface.shaping;
    std::vector<Coat> coats = coats_of(surface, tolerance);
    SurfaceWriter writer(out, item, tolerance);
    std::list<GodotNode> nodes;
    if (const std::optional<Finish> finish = find_finish(out.job.document, surface.finish)) {
        writer.add_coat(std::move(coats.front()),
                        {*finish, surface.tint, shaping.gradient, shaping.pattern_scale,
                         shaping.pattern_rotation, surface.kind},
                        "Fill", nodes);
    }
    // The fill is the node itself, if it is one polygon.
    GodotNode node;
    if (nodes.size() == 1) node = std::move(std::exchange(nodes, {}).front());
    for (std::size_t index = 1; index < coats.size(); ++index) {
        const TrimBand& trim = shaping.trims[index - 1];
        if (const std::optional<Finish> finish = find_finish(out.job.document, trim.finish)) {
            writer.add_coat(std::move(coats[index]),
                            {*finish, trim.tint, trim.gradient, trim.pattern_scale, 0, {}, trim.width},
                            fmt::format("Trim {}", index), nodes);
        }
    }
    node.children = std::move(nodes);
    return node;
}

}  // namespace scenery
