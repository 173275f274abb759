#include "renderer/formats/svg/element_tree.h"

#include <fmt/core.h>
#include <scenery/error.h>

#include <algorithm>

#include "renderer/base/text.h"
#include "renderer/formats/svg/entities.h"
#include "renderer/formats/svg/limits.h"
#include "renderer/formats/svg/unpacking.h"

namespace scenery::svg {
namespace {

/// Its prefix, which may be empty, and the rest.
std::pair<std::string_view, std::string_view> split_name(std::string_view name) {
    const std::size_t colon = name.find(':');
    if (colon == std::string_view::npos) return {"", name};
    return {name.substr(0, colon), name.substr(colon + 1)};
}

bool holds_text(std::string_view name) {
    return name == "text" || name == "tspan" || name == "textPath" || name == "a" || name == "style" ||
           name.starts_with("flow");
}

}  // namespace

std::string_view Element::operator[](std::string_view attribute) const {
    const auto found = std::ranges::find(attributes, attribute, &Declaration::name);
    return found == attributes.end() ? "" : found->value;
}

ElementTree::ElementTree(std::string bytes, std::string file)
    : file_(std::move(file)), text_(with_entities_expanded(text_of(std::move(bytes), file_), file_)) {
    if (text_.empty()) throw Error(file_, "", "the file is empty");
    const pugi::xml_parse_result result =
        xml_.load_buffer(text_.data(), text_.size(),
                         pugi::parse_default | pugi::parse_ws_pcdata | pugi::parse_pi, pugi::encoding_utf8);
    if (result.status == pugi::status_no_document_element)
        throw Error(file_, "", "this is not an SVG: it has no XML element");
    // Even of what is not well-formed, such as the error page of a failed download.
    const pugi::xml_node root = xml_.document_element();
    if (root && split_name(root.name()).second != "svg") {
        throw Error(file_, line_at(text_, root.offset_debug()),
                    fmt::format("this is not an SVG: expected the element \"svg\", found {}",
                                quoted_briefly(root.name())));
    }
    if (!result) {
        const bool at_end = text_.find('>', result.offset + 1) == std::string::npos;
        throw Error(file_, line_at(text_, result.offset),
                    fmt::format("this is not well-formed XML: {}{}", result.description(),
                                at_end ? "; the file may be truncated" : ""));
    }
    root_prefix_ = split_name(root.name()).first;
    add(root, nullptr, 0);
}

const Element* ElementTree::find(std::string_view id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : found->second;
}

std::string ElementTree::place_of(const Element& element) const {
    return line_at(text_, element.offset);
}

void ElementTree::fail(const Element& element, std::string message) const {
    throw Error(file_, place_of(element), std::move(message));
}

std::string_view ElementTree::svg_name_of(pugi::xml_node node) const {
    const auto [prefix, name] = split_name(node.name());
    // Old files name no namespace, or that of a draft.
    if (prefix == root_prefix_) return name;
    const auto known = namespaces_.find(prefix);
    if (known == namespaces_.end() || known->second.empty()) return prefix.empty() ? name : "";
    return known->second.back() == "http://www.w3.org/2000/svg" ? name : "";
}

void ElementTree::add(pugi::xml_node node, Element* parent, std::size_t depth) {
    Element fresh{
        .parent = parent, .offset = static_cast<std::size_t>(node.offset_debug()), .work = element_work};
    if (depth > max_depth)
        fail(fresh, fmt::format("elements are nested deeper than the limit of {} levels", max_depth));
    if (elements_.size() == max_elements)
        fail(fresh, fmt::format("an SVG is limited to {} elements", max_elements));
    std::vector<std::string_view> declared;
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const auto [prefix, name] = split_name(attribute.name());
        const std::string_view value = attribute.value();
        if (prefix == "xmlns" || (prefix.empty() && name == "xmlns")) {
            namespaces_[declared.emplace_back(prefix.empty() ? "" : name)].push_back(value);
        } else if (prefix.empty() || name == "href" || name == "label" || name == "space") {
            fresh.attributes.push_back({name, value});
            // An embedded image is read only once.
            fresh.work += name.size() + (name == "href" ? value.size() / 64 : value.size());
        }
    }
    fresh.name = svg_name_of(node);
    fresh.text = node.value();
    fresh.work += fresh.text.size();
    if (!fresh.name.empty() || node.type() != pugi::node_element) {
        Element& element = elements_.emplace_back(std::move(fresh));
        if (parent && !parent->children.empty()) {
            const Element* last = parent->children.back();
            element.previous = last->name.empty() ? last->previous : last;
        }
        if (parent) parent->children.push_back(&element);
        if (!element["id"].empty()) by_id_.try_emplace(element["id"], &element);
        for (const pugi::xml_node child : node.children()) {
            const bool is_text = child.type() == pugi::node_pcdata || child.type() == pugi::node_cdata;
            if (is_text ? holds_text(element.name)
                        : child.type() == pugi::node_element && element.name != "metadata")
                add(child, &element, depth + 1);
        }
    }
    for (const std::string_view prefix : declared) namespaces_[prefix].pop_back();
}

}  // namespace scenery::svg
