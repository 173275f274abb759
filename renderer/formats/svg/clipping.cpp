#include "renderer/formats/svg/clipping.h"

#include "materials/color.h"
#include "renderer/formats/svg/structure.h"
#include "renderer/geometry/basic_outlines.h"
#include "renderer/geometry/limits.h"

namespace scenery::svg {
namespace {

/// What a point of an outline costs in a boolean. See limits.h.
constexpr std::size_t boolean_work = 64;

/// From 0 to 1.
struct Shade {
    double brightness = 1;
    double alpha = 1;
};

/// Of its fill, or else of its stroke. Of a gradient, the mean of its stops.
Shade shade_of(const SurfaceItem& surface) {
    const Shaping& shaping = *surface.shaping;
    const TrimBand* stroke =
        surface.finish.empty() && !shaping.trims.empty() ? &shaping.trims.front() : nullptr;
    const Color tint = (stroke ? stroke->tint : surface.tint).value_or(white);
    const std::optional<ColorGradient>& gradient = stroke ? stroke->gradient : shaping.gradient;
    const std::vector<ColorStop> stops =
        gradient ? gradient->stops : std::vector<ColorStop>{{0, with_alpha(tint, 255)}};
    const double whole = 255.0 * static_cast<double>(stops.size());
    Shade mean{0, 0};
    for (const auto& [offset, color] : stops) {
        mean.brightness += (0.2125 * color.r + 0.7154 * color.g + 0.0721 * color.b) / whole;
        mean.alpha += color.a / whole * tint.a / 255;
    }
    return mean;
}

class Clipper {
public:
    Clipper(Reading& reading, const Element& element, const Setting& setting, ItemBranch& branch)
        : reading_(reading),
          element_(element),
          setting_(setting),
          branch_(branch),
          box_(shape_bounds(branch).value_or(Rect{})) {}

    void apply_clip_path(std::string_view value) {
        const std::optional<std::string_view> url = parse_url(value);
        if (!url && value.find('(') != std::string_view::npos)
            reading_.omissions.note(element_, "clips that are CSS shapes");
        const Element* path = url ? reading_.follow(*url, element_) : nullptr;
        if (!path || path->name != "clipPath") return;
        const Reading::Visit visit(reading_, *path);
        const Setting inner{
            .style = reading_.style_in_place(*path), .viewport = setting_.viewport, .is_clip = true};
        const bool by_box = (*path)["clipPathUnits"] == "objectBoundingBox";
        const ItemBranch content = group_of(children_of(reading_, *path, inner));
        clip(branch_, silhouette(content, inner.style.transform * (by_box ? onto(box_) : Transform{})));
        apply_clip_path(inner.style.clip_path);
    }

    /// The nearest that a clip comes to it: what is light in it shows, as much as the lightest lets it.
    void apply_mask(const Element& mask) {
        if (mask.name != "mask" || reading_.is_open(mask)) return;
        const Reading::Visit visit(reading_, mask);
        const Setting inner{reading_.style_in_place(mask), setting_.viewport, setting_.scale};
        const Transform frame = mask["maskContentUnits"] == "objectBoundingBox" ? onto(box_) : Transform{};
        reading_.omissions.note(element_, "masks, which only clip");
        MaskShape shape{.by_alpha = inner.style.masks_by_alpha};
        for (const ItemBranch& part : children_of(reading_, mask, inner)) add_to(shape, part, frame, 1);
        clip(branch_, shape.light);
        fade(branch_, tidied(shape.lightest));
    }

private:
    struct MaskShape {
        bool by_alpha = false;
        FilledOutline light;
        double lightest = 0;
    };

    void add_to(MaskShape& mask, const ItemBranch& part, const Transform& frame, double opacity) {
        const Item& item = part.item;
        if (!item.visible) return;
        opacity *= item.opacity;
        if (item.is_group() && !item.group()->clips()) {
            for (const ItemBranch& inner : part.items)
                add_to(mask, inner, frame * item.placement.transform(), opacity);
            return;
        }
        const SurfaceItem* paint = item.paint();
        const Shade shade = paint ? shade_of(*paint) : Shade{};
        const double level = (mask.by_alpha ? 1 : shade.brightness) * shade.alpha * opacity;
        const bool is_stroke = paint && paint->finish.empty();
        if (level < 0.08) {
            if (shade.alpha * opacity > 0.5 && !is_stroke)
                mask.light = combine(mask.light, silhouette(part, frame), BooleanOp::subtract);
            return;
        }
        // A stroke has no outline of its own, so all that it may reach shows.
        const FilledOutline own =
            is_stroke
                ? through(frame, rectangle_outline(drawn_bounds(part).value_or(Rect{})), FillRule::nonzero)
                : silhouette(part, frame);
        mask.light = mask.light.outline.empty() ? own : combine(mask.light, own, BooleanOp::unite);
        mask.lightest = std::max(mask.lightest, level);
    }

    template <typename Boolean>
    Outline attempt(std::size_t points, const Boolean& boolean) {
        reading_.spend(points * boolean_work, element_);
        try {
            return boolean();
        } catch (const Error& error) {
            reading_.tree.fail(element_, "its clip is too intricate: " + error.diagnostic().message);
        }
    }

    FilledOutline combine(const FilledOutline& first, const FilledOutline& second, BooleanOp op) {
        return {attempt(first.outline.node_count() + second.outline.node_count(),
                        [&] { return combined(first, second, op); })};
    }

    /// Empty if it is past the limits.
    static FilledOutline through(const Transform& frame, const Outline& outline, FillRule rule) {
        if (frame.is_degenerate()) return {};
        const Outline moved = outline.transformed(frame);
        return moved.reach() <= max_coordinate ? FilledOutline{moved, rule} : FilledOutline{};
    }

    FilledOutline silhouette(const ItemBranch& branch, const Transform& frame) {
        const Item& item = branch.item;
        const Transform own = frame * item.placement.transform();
        if (!item.visible) return {};
        if (item.image()) return through(own, rectangle_outline(item.image()->rect()), FillRule::nonzero);
        if (const SurfaceItem* paint = item.paint())
            return through(own, paint->outline(), paint->shaping->fill_rule);
        FilledOutline shape =
            branch.items.size() == 1 ? silhouette(branch.items.front(), own) : union_of(branch.items, own);
        const GroupItem& group = *item.group();
        return group.clips()
                   ? combine(shape, through(own, *group.clip, group.clip_rule), BooleanOp::intersect)
                   : shape;
    }

    FilledOutline union_of(const Branches& branches, const Transform& frame) {
        std::vector<Outline> parts;
        std::size_t points = 0;
        for (const ItemBranch& branch : branches) {
            const FilledOutline part = silhouette(branch, frame);
            parts.push_back(part.rule == FillRule::nonzero ? part.outline
                                                           : combine(part, {}, BooleanOp::unite).outline);
            points += part.outline.node_count();
        }
        return {attempt(points, [&] { return united(parts); })};
    }

    Reading& reading_;
    const Element& element_;
    const Setting& setting_;
    ItemBranch& branch_;
    Rect box_;
};

}  // namespace

void apply_clips(Reading& reading, const Element& element, const Setting& setting, ItemBranch& branch) {
    const Element* mask = setting.is_clip ? nullptr : reading.follow(setting.style.mask, element);
    if (!mask && setting.style.clip_path.empty()) return;
    Clipper clipper(reading, element, setting, branch);
    clipper.apply_clip_path(setting.style.clip_path);
    if (mask) clipper.apply_mask(*mask);
}

}  // namespace scenery::svg
