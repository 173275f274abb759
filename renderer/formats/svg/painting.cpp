#include "renderer/formats/svg/painting.h"

#include <fmt/core.h>

#include <algorithm>

#include "materials/color.h"
#include "renderer/base/text.h"
#include "renderer/formats/svg/gradients.h"
#include "renderer/formats/svg/limits.h"
#include "renderer/formats/svg/patterns.h"
#include "renderer/geometry/limits.h"

namespace scenery::svg {
namespace {

/// What a `Paint` comes to.
struct Ink {
    Color tint;
    std::optional<ColorGradient> gradient;
    const Element* pattern = nullptr;
};

class Painter {
public:
    Painter(Reading& reading, const Element& element, const Setting& setting, Item shape, const Rect& box)
        : reading_(reading),
          element_(element),
          setting_(setting),
          style_(setting.style),
          shape_(std::move(shape)),
          box_(box) {}

    Branches run(Branches markers) {
        for (const Coat coat : style_.paint_order) {
            if (coat == Coat::fill) add_fill();
            if (coat == Coat::stroke) add_stroke();
            if (coat != Coat::markers || markers.empty()) continue;
            std::ranges::move(markers, std::back_inserter(coats_));
            fill_is_on_top_ = false;
        }
        return std::move(coats_);
    }

private:
    std::optional<Ink> ink_of(Paint paint, double opacity) {
        if (paint.kind == Paint::Kind::context_fill || paint.kind == Paint::Kind::context_stroke) {
            if (!setting_.context) return std::nullopt;
            paint =
                paint.kind == Paint::Kind::context_fill ? setting_.context->fill : setting_.context->stroke;
        }
        if (opacity == 0) return std::nullopt;
        const Element* server = reading_.follow(paint.server, element_);
        if (server && server->name == "pattern") return Ink{.pattern = server};
        if (server && (server->name == "linearGradient" || server->name == "radialGradient")) {
            std::optional<ColorGradient> gradient = gradient_of(reading_, *server, setting_, box_);
            if (gradient) return ink_of(std::move(*gradient), opacity);
        } else if (server && folded_case(std::string(server->name)).starts_with("mesh")) {
            reading_.omissions.note(element_, "mesh gradients");
        } else if (server && server->name == "hatch") {
            reading_.omissions.note(element_, "hatches");
        }
        if (paint.kind != Paint::Kind::color && paint.kind != Paint::Kind::current_color) return std::nullopt;
        return Ink{faded(paint.kind == Paint::Kind::color ? paint.color : style_.color, opacity)};
    }

    [[nodiscard]] Ink ink_of(ColorGradient gradient, double opacity) const {
        // Inkscape's swatches are gradients of one stop.
        if (gradient.stops.size() == 1 || gradient.from == gradient.to)
            return {faded(gradient.stops.back().color, opacity)};
        gradient.from = tidied(gradient.from - shape_.placement.position);
        gradient.to = tidied(gradient.to - shape_.placement.position);
        return {faded(with_alpha(gradient.stops.front().color, 255), opacity), std::move(gradient)};
    }

    void add_fill() {
        std::optional<Ink> ink = ink_of(style_.fill, style_.fill_opacity);
        if (!ink || shape_.paint()->rect().empty()) return;
        if (ink->pattern) {
            add_pattern(*ink->pattern);
            return;
        }
        SurfaceItem& surface = *coats_.emplace_back(ItemBranch{shape_}).item.paint();
        surface.finish = "paint";
        surface.tint = ink->tint;
        if (ink->gradient) surface.shaping.edit().gradient = std::move(ink->gradient);
        fill_is_on_top_ = true;
    }

    void add_pattern(const Element& pattern) {
        const SurfaceItem& surface = *shape_.paint();
        const Outline outline = surface.outline().transformed(shape_.placement.transform());
        std::optional<ItemBranch> tiles = tiles_of(reading_, pattern, setting_, box_, outline.bounds());
        if (!tiles) return;
        clip(*tiles, {outline, surface.shaping->fill_rule});
        fade(*tiles, style_.fill_opacity);
        coats_.push_back(std::move(*tiles));
    }

    void add_stroke() {
        const double unit = style_.has_fixed_stroke ? 1 / setting_.scale : 1;
        const auto measured = [&](const Length& length) {
            return length.in(setting_.viewport, Along::both) * unit;
        };
        if (!(measured(style_.stroke_width) > 0)) return;
        std::optional<Ink> ink = ink_of(style_.stroke, style_.stroke_opacity);
        if (ink && ink->pattern) reading_.omissions.note(element_, "patterns on strokes");
        if (!ink || ink->pattern) return;
        TrimBand trim{.finish = "paint",
                      .tint = ink->tint,
                      .width = measured(style_.stroke_width),
                      .join = style_.join,
                      .cap = style_.cap,
                      .gradient = std::move(ink->gradient)};
        if (trim.join == TrimJoin::miter) trim.miter_limit = style_.miter_limit;
        std::ranges::transform(style_.dashes, std::back_inserter(trim.dashes), measured);
        if (std::ranges::none_of(trim.dashes, [](double length) { return length > 0; })) trim.dashes.clear();
        if (!trim.dashes.empty()) {
            trim.dash_offset = measured(style_.dash_offset);
            check_dashes(trim);
        }
        if (!fill_is_on_top_) coats_.emplace_back(ItemBranch{shape_}).item.paint()->finish.clear();
        coats_.back().item.paint()->shaping.edit().trims.push_back(std::move(trim));
    }

    void check_dashes(TrimBand& trim) {
        if (trim.dashes.size() > max_dash_lengths) {
            trim.dashes.resize(max_dash_lengths);
            reading_.omissions.note(element_, "the ends of very long lists of dashes");
        }
        const double count = dash_count(trim, shape_.paint()->outline());
        reading_.dashes += count;
        if (count > max_dashes || reading_.dashes > max_dashes_in_all) {
            reading_.tree.fail(
                element_,
                fmt::format("this stroke has {:.0f} dashes, and the limits are {} for one and {} for all",
                            count, max_dashes, max_dashes_in_all));
        }
    }

    Reading& reading_;
    const Element& element_;
    const Setting& setting_;
    const Style& style_;
    Item shape_;
    Rect box_;
    Branches coats_;
    bool fill_is_on_top_ = false;  ///< So a stroke can be its trim.
};

}  // namespace

Branches painted(Reading& reading, const Element& element, const Setting& setting, Item shape,
                 const Rect& box, Branches markers) {
    SurfaceItem& surface = *shape.paint();
    const FillRule rule = setting.is_clip ? setting.style.clip_rule : setting.style.fill_rule;
    if (shape.surface() && surface.shaping->path) surface.shaping.edit().fill_rule = rule;
    if (setting.is_clip) return {{std::move(shape)}};
    return Painter(reading, element, setting, std::move(shape), box).run(std::move(markers));
}

}  // namespace scenery::svg
