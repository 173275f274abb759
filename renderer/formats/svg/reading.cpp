#include "renderer/formats/svg/reading.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "renderer/base/text.h"
#include "renderer/formats/files.h"
#include "renderer/formats/svg/limits.h"
#include "renderer/formats/svg/scanner.h"
#include "renderer/formats/uris.h"

namespace scenery::svg {
namespace {

std::string cycle_through(const Element& element) {
    return fmt::format("the {} {} refers to itself, and this is a cycle", element.name,
                       quoted_briefly(element["id"]));
}

}  // namespace

void Setting::enter(const Transform& frame) {
    scale *= std::sqrt(std::abs(frame.determinant()));
    if (page) page = frame.is_degenerate() ? std::nullopt : std::optional(frame.inverse()(*page));
}

std::optional<double> Setting::length(const Element& element, std::string_view name, Along along) const {
    std::optional<Length> given = parse_length(element[name], style.font_size);
    if (element.name == "rect" || element.name == "circle" || element.name == "ellipse") {
        for (const Declaration& each : element.styles) {
            if (const auto styled =
                    each.name == name ? parse_length(each.value, style.font_size) : std::nullopt)
                given = styled;
        }
    }
    return given ? std::optional(given->in(viewport, along)) : std::nullopt;
}

glm::dvec2 Setting::point(const Element& element, std::string_view x, std::string_view y) const {
    return {length(element, x, Along::x).value_or(0), length(element, y, Along::y).value_or(0)};
}

Reading::Reading(std::string bytes, std::filesystem::path path, AssetCache& cache)
    : file(std::move(path)),
      assets(cache),
      tree(std::move(bytes), display_name(file)),
      work_left_(max_added_work) {
    for (const Element& element : tree.elements()) {
        work_left_ += 2 * element.work;
        for (const Declaration& each : element.styles) defines_variables |= each.name.starts_with("--");
    }
    if (cascade_.importer() || tree.links_style_sheet())
        omissions.note(cascade_.importer() ? *cascade_.importer() : tree.root(),
                       "style sheets in other files");
    if (cascade_.unread_selector())
        omissions.note(*cascade_.unread_selector(), "CSS rules with selectors such as :not()");
}

Reading::Visit::Visit(Reading& reading, const Element& element) : reading_(reading) {
    if (reading.is_open(element)) reading.tree.fail(*reading.open_.back(), cycle_through(element));
    if (reading.open_.size() > max_depth) {
        reading.tree.fail(
            element,
            fmt::format("with what they refer to, elements are nested deeper than the limit of {} levels",
                        max_depth));
    }
    reading.spend(element.work, element);
    reading.open_.push_back(&element);
}

bool Reading::is_open(const Element& element) const {
    return std::ranges::find(open_, &element) != open_.end();
}

void Reading::spend(std::size_t work, const Element& where) {
    if (work <= work_left_) {
        work_left_ -= work;
        return;
    }
    const auto use = std::ranges::find(open_, "use", &Element::name);
    tree.fail(use == open_.end() ? where : **use,
              fmt::format("with all that \"use\" and other references repeat, the drawing grows past the "
                          "limit of about {} more elements",
                          max_added_work / element_work));
}

const Element* Reading::follow(std::string_view url, const Element& from) {
    url = trimmed(url);
    if (url.empty()) return nullptr;
    spend(url.size(), from);
    if (!url.starts_with('#')) {
        omissions.note(from, "references to other files, which are never fetched", quoted_briefly(url));
        return nullptr;
    }
    const Element* found = tree.find(url.substr(1));
    return found ? found : tree.find(percent_decoded(url.substr(1)));
}

std::vector<const Element*> Reading::chain_from(const Element& first) {
    const auto is_akin = [&](const Element& other) {
        return first.name == "pattern" ? other.name == "pattern" : other.name.ends_with("Gradient");
    };
    std::vector<const Element*> chain;
    for (const Element* next = &first; next && is_akin(*next); next = follow((*next)["href"], *next)) {
        if (std::ranges::find(chain, next) != chain.end()) tree.fail(*chain.back(), cycle_through(*next));
        if (chain.size() == max_depth)
            tree.fail(first, fmt::format("a chain of \"href\" is limited to {} elements", max_depth));
        spend(next->work - element_work, first);
        chain.push_back(next);
    }
    return chain;
}

const Style& Reading::style_in_place(const Element& element) {
    if (const auto known = styles_.find(&element); known != styles_.end()) return known->second;
    return styles_[&element] =
               element.parent ? style_of(element, style_in_place(*element.parent)) : style_of(element, {});
}

const Element& giver_of(std::span<const Element* const> chain, std::string_view attribute) {
    const auto found =
        std::ranges::find_if(chain, [&](const Element* each) { return !(*each)[attribute].empty(); });
    return found == chain.end() ? *chain.front() : **found;
}

}  // namespace scenery::svg
