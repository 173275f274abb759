#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>

#include "renderer/formats/asset_cache.h"
#include "renderer/formats/svg/branches.h"
#include "renderer/formats/svg/cascade.h"
#include "renderer/formats/svg/omissions.h"
#include "renderer/formats/svg/style.h"

namespace scenery::svg {

/// What an element is drawn in.
struct Setting {
    Style style;             ///< Its own, once it has been entered; before that, its parent's.
    glm::dvec2 viewport{0};  ///< What percentages are taken of.
    double scale = 1;        ///< About how many of the page's pixels a unit is.
    /// The style of the shape that a marker is on, or of the `use` that it is drawn for. May be null.
    const Style* context = nullptr;
    bool is_clip = false;      ///< Only its shape matters.
    std::optional<Rect> page;  ///< Its bounds in this user space, where those are known.

    /// Goes into the user space that `frame` takes to the present one.
    void enter(const Transform& frame);

    /// Of an attribute, or of a basic shape's style. Nothing if that is missing or not valid.
    [[nodiscard]] std::optional<double> length(const Element& element, std::string_view name,
                                               Along along) const;
    /// Of two, each 0 by default.
    [[nodiscard]] glm::dvec2 point(const Element& element, std::string_view x, std::string_view y) const;
};

/// One reading of a file: its elements, what has been left out, and how much work is left.
class Reading {
public:
    Reading(std::string bytes, std::filesystem::path path, AssetCache& cache);

    /// Notes, while it lasts, that an element is being gone through. Throws `Error` for a cycle, or past a
    /// limit.
    class Visit {
    public:
        Visit(Reading& reading, const Element& element);
        ~Visit() { reading_.open_.pop_back(); }
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;

    private:
        Reading& reading_;
    };

    [[nodiscard]] bool is_open(const Element& element) const;
    /// Throws `Error` when too much has been spent. See limits.h.
    void spend(std::size_t work, const Element& where);

    /// What `url`, which `from` has, names in this file; null if there is none. Another file is noted.
    [[nodiscard]] const Element* follow(std::string_view url, const Element& from);
    /// `first`, and then the gradients or patterns that it takes from by `href`.
    [[nodiscard]] std::vector<const Element*> chain_from(const Element& first);
    /// As it has it where it stands in the file, which is how what is referred to is drawn.
    [[nodiscard]] const Style& style_in_place(const Element& element);

    const std::filesystem::path file;
    AssetCache& assets;
    ElementTree tree;
    Omissions omissions;
    std::set<std::filesystem::path> image_files;
    std::map<const Element*, Outline> paths;                 ///< So that the copies of one share it.
    std::map<const Element*, std::vector<ColorStop>> stops;  ///< By the gradient that holds them.
    double dashes = 0;
    bool defines_variables = false;  ///< Of CSS.

private:
    Cascade cascade_{tree};
    std::size_t work_left_ = 0;
    std::vector<const Element*> open_;  ///< Outermost first.
    std::map<const Element*, Style> styles_;
};

/// The first of a chain that has that attribute, or else the first.
[[nodiscard]] const Element& giver_of(std::span<const Element* const> chain, std::string_view attribute);

}  // namespace scenery::svg
