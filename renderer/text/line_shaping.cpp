#include "renderer/text/line_shaping.h"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <new>
#include <span>
#include <utility>

namespace scenery {
namespace {

using ShapingBuffer = std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)>;

/// Such as "fi". Lettering goes without them, as it does in librsvg; those that a script needs stay.
constexpr auto no_optional_ligatures = std::to_array<hb_feature_t>(
    {{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
     {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}});

std::span<const hb_glyph_info_t> infos_of(const ShapingBuffer& buffer) {
    unsigned count = 0;
    const hb_glyph_info_t* first = hb_buffer_get_glyph_infos(buffer.get(), &count);
    return {first, count};
}

/// Characters `begin` to `end`, of one script and one embedding level.
struct ScriptRun {
    std::size_t begin = 0;
    std::size_t end = 0;
    FriBidiLevel level = 0;
    hb_script_t script = HB_SCRIPT_COMMON;

    [[nodiscard]] bool is_right_to_left() const { return level % 2 == 1; }
};

std::vector<FriBidiLevel> embedding_levels(std::span<const std::uint32_t> characters) {
    const auto count = static_cast<FriBidiStrIndex>(characters.size());
    std::vector<FriBidiLevel> levels(characters.size());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    if (fribidi_log2vis(characters.data(), count, &direction, nullptr, nullptr, nullptr, levels.data()) == 0)
        throw std::bad_alloc();
    return levels;
}

/// Spaces, digits and marks go with the script before them.
std::vector<ScriptRun> script_runs(std::span<const std::uint32_t> characters) {
    const std::vector<FriBidiLevel> levels = embedding_levels(characters);
    std::vector<ScriptRun> runs;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), characters[index]);
        const bool is_shared =
            script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
        if (runs.empty() || runs.back().level != levels[index] ||
            (!is_shared && runs.back().script != HB_SCRIPT_COMMON && runs.back().script != script))
            runs.push_back({index, index, levels[index]});
        runs.back().end = index + 1;
        if (!is_shared) runs.back().script = script;
    }
    return runs;
}

/// Rule L2 of the bidirectional algorithm.
void order_left_to_right(std::vector<ScriptRun>& runs) {
    for (int level = FRIBIDI_BIDI_MAX_RESOLVED_LEVELS; level > 0; --level) {
        const auto is_inside = [&](const ScriptRun& run) { return run.level >= level; };
        for (auto first = runs.begin(); first != runs.end();) {
            first = std::find_if(first, runs.end(), is_inside);
            const auto last = std::find_if_not(first, runs.end(), is_inside);
            std::reverse(std::exchange(first, last), last);
        }
    }
}

class LineShaper {
public:
    LineShaper(const Typeface& font, std::string_view text) : font_(font) {
        hb_buffer_add_utf8(buffer_.get(), text.data(), static_cast<int>(text.size()), 0, -1);
        constexpr std::uint32_t em_space = 0x2003;
        for (const hb_glyph_info_t& info : infos_of(buffer_)) {
            characters_.push_back(info.codepoint == '\t' ? em_space : info.codepoint);
            line_.carets.push_back({info.cluster});
        }
        line_.carets.push_back({text.size()});
    }

    [[nodiscard]] ShapedLine shape() && {
        std::vector<ScriptRun> runs = script_runs(characters_);
        order_left_to_right(runs);
        for (const ScriptRun& run : runs) append(run);
        return std::move(line_);
    }

private:
    void append(const ScriptRun& run) {
        hb_buffer_t* buffer = buffer_.get();
        hb_buffer_clear_contents(buffer);
        hb_buffer_add_utf32(buffer, characters_.data(), static_cast<int>(characters_.size()),
                            static_cast<unsigned>(run.begin), static_cast<int>(run.end - run.begin));
        hb_buffer_set_direction(buffer, run.is_right_to_left() ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, run.script);
        hb_buffer_set_cluster_level(buffer, HB_BUFFER_CLUSTER_LEVEL_MONOTONE_CHARACTERS);
        // No language is set, so that the machine's locale has no say.
        hb_shape(font_.harfbuzz(), buffer, no_optional_ligatures.data(), no_optional_ligatures.size());

        const std::span<const hb_glyph_info_t> infos = infos_of(buffer_);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
        for (std::size_t index = 0; index < infos.size();) {
            const std::size_t first = index;
            const std::size_t cluster = infos[first].cluster;
            const double left = line_.width;
            for (; index < infos.size() && infos[index].cluster == cluster; ++index) {
                if (infos[index].codepoint == 0) line_.missing.push_back(characters_[cluster]);
                line_.glyphs.push_back(
                    {infos[index].codepoint, {line_.width + places[index].x_offset, places[index].y_offset}});
                line_.width += places[index].x_advance;
            }
            const std::size_t next = run.is_right_to_left() ? first - 1 : index;
            const std::size_t end = next < infos.size() ? infos[next].cluster : run.end;
            if (run.is_right_to_left()) {
                place_carets(cluster, end, line_.width, left);
            } else {
                place_carets(cluster, end, left, line_.width);
            }
        }
    }

    /// The characters of a ligature share its width.
    void place_carets(std::size_t begin, std::size_t end, double leading_x, double trailing_x) {
        for (std::size_t index = begin; index < end; ++index) {
            line_.carets[index].x = std::lerp(
                leading_x, trailing_x, static_cast<double>(index - begin) / static_cast<double>(end - begin));
        }
        if (end == characters_.size()) line_.carets.back().x = trailing_x;
    }

    const Typeface& font_;
    ShapingBuffer buffer_{hb_buffer_create(), hb_buffer_destroy};
    std::vector<std::uint32_t> characters_;
    ShapedLine line_;
};

}  // namespace

ShapedLine shape_line(const Typeface& font, std::string_view text) {
    return text.empty() ? ShapedLine{.carets = {{}}} : LineShaper(font, text).shape();
}

}  // namespace scenery
