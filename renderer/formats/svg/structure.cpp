#include "renderer/formats/svg/structure.h"

#include <algorithm>

#include "renderer/base/text.h"
#include "renderer/formats/pattern.h"
#include "renderer/formats/svg/clipping.h"
#include "renderer/formats/svg/images.h"
#include "renderer/formats/svg/selectors.h"
#include "renderer/formats/svg/shapes.h"
#include "renderer/formats/svg/text.h"
#include "renderer/geometry/basic_outlines.h"

namespace scenery::svg {
namespace {

using Drawn = std::optional<ItemBranch>;

Drawn element_items(Reading& reading, const Element& element, const Setting& outer,
                    const Element* use = nullptr);

bool is_container(const Element& element) {
    return element.name == "g" || element.name == "a" || element.name == "svg" || element.name == "switch";
}

bool is_graphic(const Element& element) {
    return is_container(element) || is_shape(element) || element.name == "use" || element.name == "text" ||
           element.name == "image";
}

/// The language is taken to be English, and no extension is known.
bool passes_conditions(const Element& element) {
    const std::string_view languages = element["systemLanguage"];
    static const Pattern english(R"((?:^|[\s,])en(?:$|[-\s,]))");
    return element["requiredExtensions"].empty() && (languages.empty() || english.match(languages));
}

Drawn if_any(Branches items, ItemBranch (*join)(Branches)) {
    return items.empty() ? Drawn() : join(std::move(items));
}

/// Of an `svg` or a `symbol`.
Drawn viewport_items(Reading& reading, const Element& element, Setting setting, const Rect& viewport,
                     bool clips) {
    const std::optional<Rect> view_box = parse_view_box(element["viewBox"]);
    if (viewport.empty() || (view_box && view_box->empty())) return std::nullopt;
    const Transform frame =
        view_box ? fitting(*view_box, viewport, element["preserveAspectRatio"]) : Transform{viewport.min};
    setting.viewport = view_box.value_or(viewport).size();
    setting.enter(frame);
    Drawn drawn = if_any(children_of(reading, element, setting), group_of);
    if (!drawn) return drawn;
    place(*drawn, frame);
    if (clips) clip(*drawn, {rectangle_outline(viewport)});
    return drawn;
}

Drawn inner_viewport_items(Reading& reading, const Element& element, const Setting& setting,
                           const Element* use) {
    const auto side = [&](std::string_view name, Along along) {
        const std::optional<double> given = use ? setting.length(*use, name, along) : std::nullopt;
        return given.value_or(
            setting.length(element, name, along).value_or(Length{1, true}.in(setting.viewport, along)));
    };
    const Rect viewport =
        Rect::at(setting.point(element, "x", "y"), {side("width", Along::x), side("height", Along::y)});
    return viewport_items(reading, element, setting, viewport, !setting.style.overflows);
}

Drawn use_items(Reading& reading, const Element& use, const Setting& setting) {
    const Element* target = reading.follow(use["href"], use);
    if (!target) return std::nullopt;
    Setting inner = setting;
    if (!inner.context) inner.context = &setting.style;
    Drawn drawn = element_items(reading, *target, inner, &use);
    if (!drawn || !drawn->item.visible) return std::nullopt;
    // The id stays with the original.
    drawn->item.id.clear();
    return drawn;
}

Drawn switch_items(Reading& reading, const Element& element, const Setting& setting) {
    reading.spend(element.children.size(), element);
    const auto chosen = std::ranges::find_if(element.children, [](const Element* child) {
        return is_graphic(*child) && passes_conditions(*child);
    });
    Drawn drawn = chosen == element.children.end() ? Drawn() : element_items(reading, **chosen, setting);
    // Each keeps its id.
    if (drawn && !element["id"].empty()) wrap(*drawn);
    return drawn;
}

Drawn content_of(Reading& reading, const Element& element, const Setting& setting, const Element* use) {
    if (element.name == "svg" || element.name == "symbol")
        return inner_viewport_items(reading, element, setting, use);
    if (element.name == "use") return use_items(reading, element, setting);
    if (element.name == "switch") return switch_items(reading, element, setting);
    if (is_container(element)) return if_any(children_of(reading, element, setting), group_of);
    if (element.name == "text") return if_any(text_items(reading, element, setting), as_one);
    if (!setting.style.visible) return std::nullopt;
    if (element.name == "image") return if_any(image_items(reading, element, setting), as_one);
    return if_any(shape_items(reading, element, setting), as_one);
}

/// The `x` and `y` of a `use` move its clip too.
Transform shift_of(const Element& element, const Setting& setting) {
    return {element.name == "use" ? setting.point(element, "x", "y") : glm::dvec2(0)};
}

/// So far that no blur or shadow reaches it.
bool is_off_page(const ItemBranch& branch, const std::optional<Rect>& page) {
    const std::optional<Rect> bounds = page ? drawn_bounds(branch) : std::nullopt;
    return bounds && !bounds->grown(std::max(bounds->size().x, bounds->size().y) / 4).overlaps(*page);
}

Transform transform_of(const Setting& setting, const ItemBranch& content) {
    const Style& style = setting.style;
    if (style.transform.only_moves() || (style.transform_origin.empty() && !style.transforms_own_box))
        return style.transform;
    const Rect box =
        style.transforms_own_box ? shape_bounds(content).value_or(Rect{}) : Rect{{0, 0}, setting.viewport};
    std::vector<std::string_view> words = words_of(style.transform_origin);
    words.resize(2, words.empty() ? "0" : "center");
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
        std::swap(words[0], words[1]);
    glm::dvec2 pivot = box.min;
    for (const int axis : {0, 1}) {
        const std::string_view word = words[axis];
        const Length named{word == "center" ? 0.5 : word == "right" || word == "bottom" ? 1 : 0, true};
        pivot[axis] += parse_length(word, style.font_size).value_or(named).of(box.size()[axis]);
    }
    return style.transform.about(pivot);
}

void note_effects(Reading& reading, const Element& element, const Style& style) {
    const std::optional<std::string_view> url = parse_url(style.filter);
    if (url ? reading.follow(*url, element) != nullptr : style.filter.find('(') != std::string_view::npos)
        reading.omissions.note(element, "filters");
    if (style.blends) reading.omissions.note(element, "blend modes");
    for (const auto* list : {&element.attributes, &element.styles}) {
        for (const auto& [name, value] : *list) {
            if (reading.defines_variables && value.starts_with("var("))
                reading.omissions.note(element, "CSS variables");
            if ((name == "animation" || name == "animation-name") && value != "none")
                reading.omissions.note(element, "animation");
            constexpr std::array spaces_unread{"oklch(", "oklab(", "lch(", "lab(", "hwb("};
            if (std::ranges::any_of(spaces_unread,
                                    [text = value](const char* each) { return text.starts_with(each); }))
                reading.omissions.note(element, "colours in other spaces than RGB and HSL");
        }
    }
    for (const Element* child : element.children) {
        if (child->name.starts_with("animate") || child->name == "set")
            reading.omissions.note(*child, "animation");
    }
}

void name_after(const Element& element, Item& item) {
    if (!element["id"].empty() && is_utf8(element["id"])) item.id = element["id"];
    const std::string_view label = element[element["label"].empty() ? "data-name" : "label"];
    if (!label.empty() && is_utf8(label)) item.notes.edit().name = label;
}

/// Gives what an element holds all that its style does to it as a whole. Returns false if nothing is left.
bool finish_element(Reading& reading, const Element& element, const Setting& setting, ItemBranch& branch) {
    const Transform frame = transform_of(setting, branch) * shift_of(element, setting);
    if (frame.is_degenerate()) return false;
    // Overrides of its tint go by its id, so a group that only clips or fades it does not take that.
    const bool is_lone_shape = element.name != "use" && !branch.item.is_group();
    if (is_lone_shape) name_after(element, branch.item);
    apply_clips(reading, element, setting, branch);
    place(branch, frame);
    if (!setting.is_clip) {
        note_effects(reading, element, setting.style);
        fade(branch, setting.style.opacity);
    }
    if (!is_lone_shape) name_after(element, branch.item);
    branch.item.visible = branch.item.visible && setting.style.displayed;
    return true;
}

Drawn element_items(Reading& reading, const Element& element, const Setting& outer, const Element* use) {
    const bool is_foreign = element.name == "foreignObject" && !element.children.empty();
    const bool is_flowed = element.name == "flowRoot" && has_words(element);
    if (!passes_conditions(element) ||
        !(is_graphic(element) || is_foreign || is_flowed || (use && element.name == "symbol")))
        return std::nullopt;
    // A shape that is clipped by itself is how a stroke is kept inside it, and no cycle.
    const bool is_its_own_clip = outer.is_clip && is_shape(element) && reading.is_open(element);
    std::optional<Reading::Visit> visit;
    if (!is_its_own_clip) visit.emplace(reading, element);
    Setting setting = outer;
    setting.style = style_of(element, outer.style);
    if (is_its_own_clip) setting.style.clip_path = "";
    setting.enter(setting.style.transform * shift_of(element, setting));
    if (!setting.style.transform_origin.empty() || setting.style.transforms_own_box) setting.page.reset();
    if (element.name == "symbol") setting.style.displayed = true;
    const std::size_t mark = reading.omissions.mark();
    Drawn drawn;
    if (is_foreign || is_flowed) {
        reading.omissions.note(element, is_foreign ? "foreign objects" : "flowed text");
    } else {
        drawn = content_of(reading, element, setting, use);
    }
    if (drawn && !finish_element(reading, element, setting, *drawn)) drawn.reset();
    const bool is_hidden = !setting.style.displayed || (setting.style.opacity == 0 && !setting.is_clip);
    // A group may hold something that was left out, and whose place is not known.
    const bool has_place = drawn && (!is_container(element) || !setting.style.filter.empty());
    if (is_hidden || (reading.omissions.mark() > mark && has_place && is_off_page(*drawn, outer.page)))
        reading.omissions.forget_since(mark);
    return drawn;
}

}  // namespace

Branches children_of(Reading& reading, const Element& parent, const Setting& setting) {
    reading.spend(parent.children.size() * 8, parent);
    Branches items;
    for (const Element* child : parent.children) {
        if (Drawn drawn = element_items(reading, *child, setting)) items.push_back(std::move(*drawn));
    }
    return items;
}

ItemBranch root_items(Reading& reading, std::optional<glm::dvec2> size) {
    const Element& root = reading.tree.root();
    const Reading::Visit visit(reading, root);
    // What a browser gives a picture that has no size.
    Setting setting{reading.style_in_place(root), size.value_or(glm::dvec2(300, 150))};
    if (size) setting.page = {{0, 0}, *size};
    Drawn drawn = viewport_items(reading, root, setting, {{0, 0}, setting.viewport}, size.has_value());
    return drawn && finish_element(reading, root, setting, *drawn) ? std::move(*drawn) : group_of({});
}

}  // namespace scenery::svg
