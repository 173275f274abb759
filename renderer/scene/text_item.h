#pragma once

#include <string>

#include "renderer/scene/font_asset.h"
#include "renderer/scene/shared.h"
#include "renderer/scene/surface_item.h"
#include "renderer/text/text_layout.h"

namespace scenery {

/// All that decides the outline of a text.
struct Lettering {
    std::string text;
    FontRef font;
    TextFormat format;
    Outline erased;  ///< What the eraser has taken, in its own frame.

    [[nodiscard]] TextLayout layout() const { return lay_out_text(font_of(font), text, format); }

    bool operator==(const Lettering&) const = default;
};

/// Letters as one path, with (0, 0) on the first baseline.
struct TextItem {
    /// How it is painted. Its path follows from `lettering`.
    SurfaceItem face = blank_face();
    Shared<Lettering> lettering;

    /// Sets it anew. Returns a warning if its font lacks any of its characters, or else nothing. Past a limit
    /// it gets no outline, and `find_violation` says why.
    std::optional<std::string> set_lettering(Lettering fresh);

    [[nodiscard]] static SurfaceItem blank_face();
    bool operator==(const TextItem&) const = default;
};

[[nodiscard]] inline std::optional<Rect> own_bounds(const TextItem& text) {
    return own_bounds(text.face);
}

/// Anywhere in the box round it, since few clicks would hit a letter.
[[nodiscard]] bool is_hit(const TextItem& text, glm::dvec2 point, glm::dvec2 least);

inline void shift_pattern(TextItem& text, glm::dvec2 by) {
    // Flat paint has no pattern, and should not gain a key for one.
    if (text.face.finish != "paint" || !text.face.shaping->trims.empty()) shift_pattern(text.face, by);
}

[[nodiscard]] inline std::string_view finish_of(const TextItem& text) {
    return text.face.finish;
}

void check_rules(const TextItem& text, RuleCheck& check);

[[nodiscard]] inline auto members_of(TextItem& text) {
    auto& [face, lettering] = text;
    return std::tuple_cat(members_of(face), std::tie(lettering));
}

}  // namespace scenery
