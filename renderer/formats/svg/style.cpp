#include "renderer/formats/svg/style.h"

#include <algorithm>
#include <functional>
#include <map>

#include "renderer/base/text.h"
#include "renderer/formats/svg/colors.h"
#include "renderer/formats/svg/scanner.h"
#include "renderer/formats/svg/selectors.h"
#include "renderer/geometry/limits.h"

namespace scenery::svg {
namespace {

/// What a value is read with.
struct Given {
    std::string_view text;
    double em;

    [[nodiscard]] bool is(std::string_view word) const { return same_name(text, word); }
};

template <typename Value>
auto keyword_of(std::vector<std::pair<std::string_view, Value>> words) {
    return [words = std::move(words)](const Given& given) -> std::optional<Value> {
        const auto found =
            std::ranges::find_if(words, [&](const auto& each) { return given.is(each.first); });
        return found == words.end() ? std::nullopt : std::optional(found->second);
    };
}

auto unless_one_of(std::vector<std::string_view> words) {
    return [words = std::move(words)](const Given& given) {
        return std::optional(
            std::ranges::none_of(words, [&](std::string_view word) { return given.is(word); }));
    };
}

std::optional<std::string_view> read_words(const Given& given) {
    return given.is("none") ? "" : given.text;
}

std::optional<std::string_view> read_url(const Given& given) {
    return given.is("none") ? "" : parse_url(given.text);
}

std::optional<double> read_fraction(const Given& given) {
    return parse_fraction(given.text);
}

std::optional<Length> read_length(const Given& given) {
    return given.is("normal") ? Length{} : parse_length(given.text, given.em);
}

std::optional<Length> read_width(const Given& given) {
    const std::optional<Length> width = parse_length(given.text, given.em);
    return width && width->amount >= 0 ? width : std::nullopt;
}

std::optional<Paint> read_paint(const Given& given) {
    if (const std::optional<std::string_view> url = parse_url(given.text)) {
        const std::string_view rest =
            trimmed(given.text.substr(std::min(given.text.find(')'), given.text.size() - 1) + 1));
        Paint paint = parse_url(rest) ? Paint{} : read_paint({rest, given.em}).value_or(Paint{});
        paint.server = *url;
        return paint;
    }
    if (given.is("none")) return Paint{};
    if (given.is("currentColor")) return Paint{Paint::Kind::current_color};
    if (given.is("context-fill")) return Paint{Paint::Kind::context_fill};
    if (given.is("context-stroke")) return Paint{Paint::Kind::context_stroke};
    const std::optional<Color> color = parse_css_color(given.text);
    return color ? std::optional(Paint{Paint::Kind::color, *color}) : std::nullopt;
}

std::optional<double> read_miter_limit(const Given& given) {
    const std::optional<double> limit = Scanner(given.text).number();
    return limit >= 1.0 ? std::optional(std::min(*limit, max_miter_limit)) : std::nullopt;
}

std::optional<std::vector<Length>> read_dashes(const Given& given) {
    std::vector<Length> dashes = parse_lengths(given.text, given.em);
    if (dashes.empty() && !given.is("none")) return std::nullopt;
    if (std::ranges::any_of(dashes, [](const Length& length) { return length.amount < 0; })) dashes.clear();
    // One past the limit is enough for a stroke to know.
    dashes.resize(std::min(dashes.size(), max_dash_lengths + 1));
    return dashes;
}

std::optional<std::array<Coat, 3>> read_paint_order(const Given& given) {
    constexpr std::array<std::string_view, 3> names{"fill", "stroke", "markers"};
    std::array order{Coat::fill, Coat::stroke, Coat::markers};
    std::ranges::stable_sort(
        order, {}, [&](Coat coat) { return given.text.find(names[static_cast<std::size_t>(coat)]); });
    return order;
}

std::optional<bool> read_boldness(const Given& given) {
    return given.is("bold") || given.is("bolder") || Scanner(given.text).number() >= 600.0;
}

std::optional<Length> read_baseline_shift(const Given& given) {
    if (given.is("super") || given.is("sub")) return Length{given.is("sub") ? -0.2 : 0.4, true};
    return parse_length(given.text, given.em);
}

std::optional<double> read_font_size(const Given& given) {
    static const auto named = keyword_of<double>({{"xx-small", 9},
                                                  {"x-small", 10},
                                                  {"small", 13},
                                                  {"medium", 16},
                                                  {"large", 18},
                                                  {"x-large", 24},
                                                  {"xx-large", 32}});
    if (given.is("larger") || given.is("smaller")) return given.em * (given.is("larger") ? 1.2 : 1 / 1.2);
    const std::optional<Length> size = read_width(given);
    return size ? size->of(given.em) : named(given);
}

/// The shorthand, such as `italic bold 12px/14px Arial`.
void apply_font(std::string_view text, const Style& parent, Style& style) {
    bool is_bold = false;
    bool is_italic = false;
    for (const std::string_view word : words_of(text)) {
        const bool is_weight = word.find_first_not_of("0123456789") == std::string_view::npos;
        const std::optional<double> size = read_font_size({word.substr(0, word.find('/')), parent.font_size});
        if (size && !is_weight) {
            style.font_size = *size;
            style.font_family = trimmed(text.substr(word.data() + word.size() - text.data()));
            style.is_bold = is_bold;
            style.is_italic = is_italic;
            return;
        }
        is_bold = is_bold || *read_boldness({word, 0});
        is_italic = is_italic || word == "italic" || word == "oblique";
    }
}

/// Of `var(--name, fallback)`, the fallback.
std::string_view without_variable(std::string_view text) {
    if (!text.starts_with("var(") || !text.ends_with(')')) return text;
    text.remove_suffix(1);
    return trimmed(text.substr(std::min(text.find(','), text.size() - 1) + 1));
}

using Apply = std::function<void(std::string_view text, const Style& parent, Style& style)>;

template <typename Member, typename Read>
Apply property(Member member, Read read) {
    return [member, read = std::move(read)](std::string_view text, const Style& parent, Style& style) {
        if (same_name(text, "inherit")) {
            style.*member = parent.*member;
        } else if (same_name(text, "initial")) {
            style.*member = Style().*member;
        } else if (auto value = read(Given{text, style.font_size})) {
            style.*member = std::move(*value);
        }
    };
}

using Properties = std::map<std::string_view, Apply>;

/// The others' lengths depend on these.
Properties font_properties() {
    const Apply size = [](std::string_view text, const Style& parent, Style& style) {
        style.font_size = read_font_size({text, parent.font_size}).value_or(style.font_size);
    };
    return {{"font", apply_font},
            {"font-size", size},
            {"font-family", property(&Style::font_family, read_words)},
            {"font-weight", property(&Style::is_bold, read_boldness)},
            {"font-style", property(&Style::is_italic, unless_one_of({"normal"}))}};
}

Properties other_properties() {
    const auto rule = keyword_of<FillRule>({{"nonzero", FillRule::nonzero}, {"evenodd", FillRule::evenodd}});
    const Apply baseline = property(&Style::baseline_drop, keyword_of<double>({{"auto", 0},
                                                                               {"alphabetic", 0},
                                                                               {"middle", 0.27},
                                                                               {"central", 0.36},
                                                                               {"hanging", 0.75},
                                                                               {"text-before-edge", 0.97},
                                                                               {"text-after-edge", -0.24}}));
    const Apply markers = [](std::string_view text, const Style& /*parent*/, Style& style) {
        if (const auto url = read_url({text, 0}))
            style.marker_start = style.marker_mid = style.marker_end = *url;
    };
    return {
        {"color", property(&Style::color, [](const Given& given) { return parse_css_color(given.text); })},
        {"fill", property(&Style::fill, read_paint)},
        {"fill-opacity", property(&Style::fill_opacity, read_fraction)},
        {"fill-rule", property(&Style::fill_rule, rule)},
        {"clip-rule", property(&Style::clip_rule, rule)},
        {"stroke", property(&Style::stroke, read_paint)},
        {"stroke-opacity", property(&Style::stroke_opacity, read_fraction)},
        {"stroke-width", property(&Style::stroke_width, read_width)},
        {"stroke-linejoin", property(&Style::join, keyword_of<TrimJoin>({{"miter", TrimJoin::miter},
                                                                         {"round", TrimJoin::round},
                                                                         {"bevel", TrimJoin::bevel}}))},
        {"stroke-linecap", property(&Style::cap, keyword_of<TrimCap>({{"butt", TrimCap::butt},
                                                                      {"round", TrimCap::round},
                                                                      {"square", TrimCap::square}}))},
        {"stroke-miterlimit", property(&Style::miter_limit, read_miter_limit)},
        {"stroke-dasharray", property(&Style::dashes, read_dashes)},
        {"stroke-dashoffset", property(&Style::dash_offset, read_length)},
        {"paint-order", property(&Style::paint_order, read_paint_order)},
        {"marker", markers},
        {"marker-start", property(&Style::marker_start, read_url)},
        {"marker-mid", property(&Style::marker_mid, read_url)},
        {"marker-end", property(&Style::marker_end, read_url)},
        {"visibility", property(&Style::visible, unless_one_of({"hidden", "collapse"}))},
        {"image-rendering", property(&Style::is_pixelated,
                                     unless_one_of({"auto", "optimizeQuality", "smooth", "high-quality"}))},
        {"writing-mode",
         property(&Style::is_vertical, unless_one_of({"lr", "lr-tb", "rl", "rl-tb", "horizontal-tb"}))},
        {"text-decoration", property(&Style::is_decorated,
                                     [](const Given& given) {
                                         return std::optional(given.text.find("line") !=
                                                              std::string_view::npos);
                                     })},
        {"space", property(&Style::keeps_spaces, unless_one_of({"default"}))},
        {"white-space",
         property(&Style::keeps_spaces, keyword_of<bool>({{"pre", true}, {"pre-wrap", true}}))},
        {"text-anchor", property(&Style::anchor, keyword_of<TextAlign>({{"start", TextAlign::left},
                                                                        {"middle", TextAlign::center},
                                                                        {"end", TextAlign::right}}))},
        {"letter-spacing", property(&Style::letter_spacing, read_length)},
        {"word-spacing", property(&Style::word_spacing, read_length)},
        {"dominant-baseline", baseline},
        {"alignment-baseline", baseline},
        {"baseline-shift", property(&Style::baseline_shift, read_baseline_shift)},
        {"display", property(&Style::displayed, unless_one_of({"none"}))},
        {"opacity", property(&Style::opacity, read_fraction)},
        {"transform",
         property(&Style::transform, [](const Given& given) { return parse_transform(given.text); })},
        {"transform-origin", property(&Style::transform_origin, read_words)},
        {"transform-box", property(&Style::transforms_own_box, unless_one_of({"view-box"}))},
        {"clip-path", property(&Style::clip_path, read_words)},
        {"mask", property(&Style::mask, read_url)},
        {"mask-type", property(&Style::masks_by_alpha, unless_one_of({"luminance"}))},
        {"filter", property(&Style::filter, read_words)},
        {"mix-blend-mode", property(&Style::blends, unless_one_of({"normal"}))},
        {"overflow", property(&Style::overflows, unless_one_of({"hidden", "scroll", "clip"}))},
        {"vector-effect", property(&Style::has_fixed_stroke,
                                   keyword_of<bool>({{"none", false}, {"non-scaling-stroke", true}}))},
        {"stop-color", property(&Style::stop_color, read_paint)},
        {"stop-opacity", property(&Style::stop_opacity, read_fraction)}};
}

}  // namespace

Style style_of(const Element& element, const Style& parent) {
    static const std::array<Properties, 2> passes{font_properties(), other_properties()};
    Style style{static_cast<const InheritedStyle&>(parent)};
    for (const Properties& known : passes) {
        for (const std::vector<Declaration>* list : {&element.attributes, &element.styles}) {
            for (const auto& [name, value] : *list) {
                const auto found =
                    list == &element.styles ? known.find(folded_case(std::string(name))) : known.find(name);
                const std::string_view text = found == known.end() ? "" : without_variable(trimmed(value));
                if (!text.empty()) found->second(text, parent, style);
            }
        }
    }
    return style;
}

}  // namespace scenery::svg
