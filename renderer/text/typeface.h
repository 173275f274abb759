#pragma once

#include <memory>
#include <string>
#include <string_view>

struct hb_font_t;

namespace scenery {

/// A TrueType or OpenType font, in its own units and without hinting. Copies share it, on any thread.
class Typeface {
public:
    /// Inter, which is part of the library.
    [[nodiscard]] static const Typeface& built_in();
    /// Of a collection it takes the first. Throws `Error`, which names `file`, if `bytes` are no font.
    Typeface(std::string_view bytes, const std::string& file);

    [[nodiscard]] hb_font_t* harfbuzz() const { return font_.get(); }
    [[nodiscard]] double units_per_em() const;

private:
    std::shared_ptr<hb_font_t> font_;
};

}  // namespace scenery
