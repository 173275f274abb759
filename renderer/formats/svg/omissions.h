#pragma once

#include <scenery/error.h>

#include <optional>
#include <string>
#include <vector>

#include "renderer/formats/svg/element_tree.h"

namespace scenery::svg {

inline constexpr std::string_view past_limits = "what is past the limits of a scene";

/// Gathers what a file has that is not drawn as it should be, for one warning.
class Omissions {
public:
    /// `what` is such as "filters". An `example` is such as the name of a font.
    void note(const Element& where, std::string_view what, std::string_view example = {});

    /// Marks how many there are, so that those of something that turns out not to show can be taken back.
    [[nodiscard]] std::size_t mark() const { return noted_.size(); }
    void forget_since(std::size_t mark) { noted_.resize(mark); }

    [[nodiscard]] std::optional<Diagnostic> warning(const ElementTree& tree) const;

private:
    struct Omission {
        const Element* where = nullptr;
        std::string_view what;
        std::string example;
    };

    std::vector<Omission> noted_;
};

}  // namespace scenery::svg
