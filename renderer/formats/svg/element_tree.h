#pragma once

#include <deque>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace scenery::svg {

struct Declaration {
    std::string_view name;
    std::string_view value;
};

/// An element of SVG's own, or else a piece of text, which has no name.
struct Element {
    std::string_view name;  ///< Without its prefix.
    std::string_view text;
    const Element* parent = nullptr;
    const Element* previous = nullptr;  ///< The element before it in that.
    std::vector<const Element*> children;
    /// Of those with a prefix, only `href`, `label` and `space` are kept, and without it.
    std::vector<Declaration> attributes;
    /// What style sheets and its `style` say, from the weakest to the strongest.
    std::vector<Declaration> styles;
    std::size_t offset = 0;  ///< Into the file's text.
    std::size_t work = 0;    ///< Of going through it once, without its children. See limits.h.

    /// Empty if it has none.
    [[nodiscard]] std::string_view operator[](std::string_view attribute) const;
};

/// The elements of a file, without those of other namespaces.
class ElementTree {
public:
    /// Throws `Error`, which names `file`.
    ElementTree(std::string bytes, std::string file);

    [[nodiscard]] const Element& root() const { return elements_.front(); }
    /// In the order of the file.
    [[nodiscard]] std::deque<Element>& elements() { return elements_; }
    /// The first with that id; null if there is none.
    [[nodiscard]] const Element* find(std::string_view id) const;
    /// Whether an instruction before the root links a style sheet.
    [[nodiscard]] bool links_style_sheet() const { return !xml_.child("xml-stylesheet").empty(); }

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] std::string place_of(const Element& element) const;
    [[noreturn]] void fail(const Element& element, std::string message) const;

private:
    void add(pugi::xml_node node, Element* parent, std::size_t depth);
    /// Empty for one of another namespace.
    [[nodiscard]] std::string_view svg_name_of(pugi::xml_node node) const;

    std::string file_;
    std::string text_;
    pugi::xml_document xml_;
    std::string_view root_prefix_;
    /// What each prefix means where `add` is, innermost last.
    std::unordered_map<std::string_view, std::vector<std::string_view>> namespaces_;
    std::deque<Element> elements_;
    std::unordered_map<std::string_view, const Element*> by_id_;
};

}  // namespace scenery::svg
