#include "renderer/formats/svg/text.h"

#include <algorithm>
#include <deque>

#include "renderer/base/text.h"
#include "renderer/formats/svg/limits.h"
#include "renderer/formats/svg/painting.h"
#include "renderer/formats/svg/scanner.h"
#include "renderer/geometry/limits.h"

namespace scenery::svg {
namespace {

/// What a glyph's outline costs. See limits.h.
constexpr std::size_t letter_work = 100;

/// A `text`, or an element inside one.
struct Span {
    const Element& element;
    Setting setting;
    double drop = 0;  ///< Of its baseline.
};

struct Letter {
    std::string_view bytes;
    const Span* span = nullptr;
    std::array<std::optional<double>, 2> place;
    std::array<std::optional<double>, 2> shift;
};

/// Letters that are set together.
struct Run {
    const Span* span = nullptr;
    std::string text;
    glm::dvec2 start{0};
    double width = 0;
    bool starts_chunk = false;  ///< A chunk is anchored as a whole.
};

double width_of(const Run& run) {
    if (!is_utf8(run.text)) return 0;
    const Typeface& font = Typeface::built_in();
    return shape_line(font, run.text).width * run.span->setting.style.font_size / font.units_per_em();
}

class TextReader {
public:
    explicit TextReader(Reading& reading) : reading_(reading) {}

    Branches read(const Element& element, const Setting& setting) {
        gather(spans_.emplace_back(Span{element, setting}));
        if (ends_in_space() && !letters_.back().span->setting.style.keeps_spaces) letters_.pop_back();
        reading_.spend(letters_.size() * letter_work, element);
        std::vector<Run> runs = set_runs();
        std::vector<std::pair<const Span*, Item>> texts;
        std::optional<Rect> box;
        for (auto first = runs.begin(); first != runs.end();) {
            const auto end = std::ranges::find(first + 1, runs.end(), true, &Run::starts_chunk);
            const TextAlign anchor = first->span->setting.style.anchor;
            const bool is_alone = end == first + 1;
            const double width = std::prev(end)->start.x + std::prev(end)->width - first->start.x;
            for (; first != end; ++first) {
                if (!is_alone) first->start.x -= width * static_cast<double>(anchor) / 2;
                std::optional<Item> item = item_of(*first, is_alone ? anchor : TextAlign::left);
                if (!item) continue;
                include(box, item->paint()->rect().moved(item->placement.position));
                texts.emplace_back(first->span, std::move(*item));
            }
        }
        Branches items;
        for (auto& [span, item] : texts) {
            Branches coats = painted(reading_, span->element, span->setting, std::move(item), *box);
            if (!coats.empty()) note_differences(*span);
            std::ranges::move(coats, std::back_inserter(items));
        }
        return items;
    }

private:
    [[nodiscard]] bool ends_in_space() const { return !letters_.empty() && letters_.back().bytes == " "; }

    void gather(const Span& span) {
        const std::size_t first = letters_.size();
        for (const Element* child : span.element.children) {
            if (child->name.empty()) add_letters(child->text, span);
            if (child->name == "textPath" && has_words(*child))
                reading_.omissions.note(*child, "text on a path");
            if (child->name == "tref") reading_.omissions.note(*child, "text by \"tref\"");
            if (child->name != "tspan" && child->name != "a") continue;
            const Reading::Visit visit(reading_, *child);
            Span& inner = spans_.emplace_back(Span{*child, span.setting, span.drop});
            Style& style = inner.setting.style;
            style = style_of(*child, span.setting.style);
            inner.drop -= style.baseline_shift.of(span.setting.style.font_size);
            style.fill_opacity *= style.opacity;
            style.stroke_opacity *= style.opacity;
            if (style.displayed) gather(inner);
        }
        give(span, first, {"x", "y"}, &Letter::place);
        give(span, first, {"dx", "dy"}, &Letter::shift);
    }

    void add_letters(std::string_view text, const Span& span) {
        reading_.spend(text.size(), span.element);
        while (!text.empty()) {
            const auto length = std::find_if(text.begin() + 1, text.end(), starts_character) - text.begin();
            const bool is_space = spaces.find(text[0]) != std::string_view::npos;
            if (!is_space || span.setting.style.keeps_spaces || (!letters_.empty() && !ends_in_space()))
                letters_.push_back({is_space ? " " : text.substr(0, length), &span});
            text.remove_prefix(length);
            if (letters_.size() > max_elements)
                reading_.tree.fail(span.element, "this text is past the limit of its length");
        }
    }

    /// What an inner element has given wins.
    void give(const Span& span, std::size_t first, std::array<std::string_view, 2> names,
              std::array<std::optional<double>, 2> Letter::*member) {
        for (const int axis : {0, 1}) {
            const std::vector<Length> values =
                parse_lengths(span.element[names[axis]], span.setting.style.font_size);
            for (std::size_t index = 0; index < std::min(values.size(), letters_.size() - first); ++index) {
                std::optional<double>& value = (letters_[first + index].*member)[axis];
                if (!value) value = values[index].in(span.setting.viewport, static_cast<Along>(axis));
            }
        }
    }

    [[nodiscard]] std::vector<Run> set_runs() const {
        std::vector<Run> runs;
        double spacing = 0;
        for (const Letter& letter : letters_) {
            const glm::dvec2 shift(letter.shift[0].value_or(0) + spacing, letter.shift[1].value_or(0));
            const bool starts_chunk = runs.empty() || letter.place[0] || letter.place[1];
            if (starts_chunk || shift != glm::dvec2(0) || letter.span != runs.back().span) {
                glm::dvec2 pen{0};
                if (!runs.empty())
                    pen = runs.back().start + glm::dvec2(runs.back().width = width_of(runs.back()), 0);
                pen = {letter.place[0] ? *letter.place[0] - spacing : pen.x, letter.place[1].value_or(pen.y)};
                runs.push_back({.span = letter.span, .start = pen + shift, .starts_chunk = starts_chunk});
            }
            runs.back().text += letter.bytes;
            const Style& style = letter.span->setting.style;
            spacing = style.letter_spacing.of(style.font_size) +
                      (letter.bytes == " " ? style.word_spacing.of(style.font_size) : 0);
        }
        if (!runs.empty()) runs.back().width = width_of(runs.back());
        return runs;
    }

    std::optional<Item> item_of(const Run& run, TextAlign align) {
        const Style& style = run.span->setting.style;
        if (!style.visible || style.font_size < min_scale) return std::nullopt;
        TextItem text;
        if (text.set_lettering({.text = run.text, .format = {style.font_size, align}}))
            reading_.omissions.note(run.span->element, "characters that the font Inter lacks",
                                    quoted_briefly(run.text));
        const glm::dvec2 drop(0, run.span->drop + style.baseline_drop * style.font_size);
        Item item{.content = std::move(text), .placement = {tidied(run.start + drop)}};
        if (const auto violation = find_violation(item))
            reading_.omissions.note(run.span->element, past_limits, violation->message);
        return own_bounds(item) ? std::optional(std::move(item)) : std::nullopt;
    }

    void note_differences(const Span& span) {
        const Style& style = span.setting.style;
        const auto note = [&](std::string_view what, std::string_view example = {}) {
            reading_.omissions.note(span.element, what, example);
        };
        std::string family(
            trimmed(style.font_family.substr(0, std::min(style.font_family.find(','), longest_quotation))));
        std::erase_if(family, [](char letter) { return letter == '"' || letter == '\''; });
        constexpr auto stood_for =
            std::to_array<std::string_view>({"", "inter", "inter-regular", "sans-serif", "system-ui"});
        if (std::ranges::count(stood_for, folded_case(family)) == 0)
            note("fonts, which Inter replaces", quoted_briefly(family));
        if (style.is_bold || style.is_italic) note("bold and italic text, which is set in the regular font");
        if (style.is_decorated) note("lines under or through text");
        if (style.is_vertical) note("vertical text");
        if (span.element["rotate"].find_first_of("123456789") != std::string_view::npos)
            note("turned letters");
        if (!span.element["textLength"].empty()) note("text stretched to a length");
    }

    Reading& reading_;
    std::deque<Span> spans_;
    std::vector<Letter> letters_;
};

}  // namespace

Branches text_items(Reading& reading, const Element& element, const Setting& setting) {
    return TextReader(reading).read(element, setting);
}

bool has_words(const Element& element) {
    return !trimmed(element.text).empty() ||
           std::ranges::any_of(element.children, [](const Element* child) { return has_words(*child); });
}

}  // namespace scenery::svg
