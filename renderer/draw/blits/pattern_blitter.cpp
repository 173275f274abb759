#include "renderer/draw/blits/pattern_blitter.h"

#include <bit>
#include <cmath>
#include <functional>
#include <glm/glm.hpp>

#include "renderer/draw/sampling.h"

namespace scenery {

glm::ivec2 UnrolledPattern::span() const {
    // A small period is repeated, so that a screen is not cut into thousands of rectangles; and further for
    // whole quads, so that most of them lie within it.
    const glm::ivec2 least_side = wraps ? glm::ivec2(1024, 768) : glm::ivec2(256);
    const glm::ivec2 size = period.size();
    return glm::mix(size, size * ((least_side + size - 1) / size), repeats);
}

WantedPicture UnrolledPattern::picture() const {
    const auto pair = [](glm::ivec2 both) { return std::bit_cast<std::uint64_t>(both); };
    return {picture_key(PictureKind::unrolled,
                        {content, pair({level, int{repeats.x} + 2 * int{repeats.y} + 4 * int{wraps}}),
                         pair(period.min), pair(period.max)}),
            span() + (wraps ? glm::ivec2(0) : glm::ivec2(2 + blit_margin, 3))};
}

std::vector<WantedPicture> PatternBlitter::want(std::span<const DrawList* const> lists, std::size_t room) {
    wanted_.clear();
    for (const DrawList* list : lists) {
        std::vector<bool> seen(list->quads.fills.size());
        for (const Quad& quad : list->quads.quads) {
            if (!quad.blits || seen[quad.fill]) continue;
            seen[quad.fill] = true;
            for (const UnrolledPattern& level : sampling_of(*list, quad).levels)
                wanted_[level.picture().key] = level;
        }
    }
    std::erase_if(rows_unrolled_, [&](const auto& entry) { return !store_.find(entry.first); });

    // Those that decide the picture are all there or none is, whatever earlier frames have left.
    std::vector<WantedPicture> pictures;
    for (const auto& [key, pattern] : wanted_) {
        if (!pattern.wraps) pictures.push_back(pattern.picture());
    }
    if (bytes_of(pictures) > room) {
        wanted_.clear();
        return {};
    }
    // The others only save time, so they are begun one by one.
    bool is_one_begun = std::ranges::any_of(
        wanted_, [&](const auto& entry) { return store_.find(entry.first) && !is_ready(entry.second); });
    for (const auto& [key, pattern] : wanted_) {
        if (!pattern.wraps || bytes_of(pictures) + pattern.picture().bytes() > room) continue;
        if (store_.find(key) || !std::exchange(is_one_begun, true)) pictures.push_back(pattern.picture());
    }
    return pictures;
}

void PatternBlitter::unroll_wanted() {
    constexpr int texels_a_frame = 1 << 19;
    bool has_put_off = false;
    for (const auto& [key, pattern] : wanted_) {
        const RenderTarget* picture = store_.find(key);
        if (!picture || is_ready(pattern) || (pattern.wraps && std::exchange(has_put_off, true))) continue;
        const int rows = pattern.wraps ? std::max(texels_a_frame / picture->size().x, 1) : picture->size().y;
        picture->bind();
        gl_.Viewport(0, rows_unrolled_[key], picture->size().x, rows);
        unroll(pattern);
        rows_unrolled_[key] += rows;
    }
}

bool PatternBlitter::is_ready(const UnrolledPattern& pattern) const {
    const WantedPicture picture = pattern.picture();
    const auto rows = rows_unrolled_.find(picture.key);
    return wanted_.contains(picture.key) && store_.find(picture.key) && rows != rows_unrolled_.end() &&
           rows->second >= picture.size.y;
}

void PatternBlitter::unroll(const UnrolledPattern& pattern) {
    if (!unrolling_) {
        unrolling_.emplace(gl_, "cover.vert", "unroll.frag");
        no_vertices_ = VertexArray(gl_);
    }
    unrolling_->use();
    const glm::vec4 part(pattern.period.min, pattern.period.size());
    gl_.Uniform4fv(unrolling_->uniform("part"), 1, &part.x);
    gl_.Uniform1i(unrolling_->uniform("level"), pattern.level);
    gl_.Uniform1f(unrolling_->uniform("border"), pattern.wraps ? 0 : 1);
    gl_.Uniform2i(unrolling_->uniform("repeats"), pattern.repeats.x ? 1 : 0, pattern.repeats.y ? 1 : 0);
    gl_.BindTexture(GL_TEXTURE_2D, pattern.source);
    gl_.BindVertexArray(no_vertices_.name());
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

std::optional<std::size_t> PatternBlitter::draw(const DrawList& list, const QuadRun& run,
                                                const DrawTarget& target) {
    const Quad& lead = list.quads.quads[run.front()];
    const Sampling sampling = sampling_of(list, lead);
    if (sampling.levels.empty() ||
        !std::ranges::all_of(sampling.levels, std::bind_front(&PatternBlitter::is_ready, this)))
        return std::nullopt;

    std::size_t rectangles = 0;
    for (const UnrolledPattern& level : sampling.levels) {
        const glm::dvec2 period = level.period.size();
        for (const std::uint32_t index : run) {
            const Quad& quad = list.quads.quads[index];
            const TexelMap texels{glm::dvec2(quad.uv_origin) * period, sampling.repeats_per_pixel * period};
            for (const IntRect& piece : list.quads.pieces_of(quad))
                rectangles += add_periods(piece, texels, level);
        }
        const bool is_second = &level != sampling.levels.data();
        (lead.opaque && !is_second ? gl_.Disable : gl_.Enable)(GL_BLEND);
        const RenderTarget& picture = *store_.find(level.picture().key);
        blitter_.draw({picture.texture().name(), picture.size(), Filter::linear, false, level.wraps}, target,
                      to_fractions(premultiplied(lead.color)) * (is_second ? sampling.second_share : 1));
    }
    return rectangles;
}

PatternBlitter::Sampling PatternBlitter::sampling_of(const DrawList& list, const Quad& quad) const {
    const Fill& fill = list.quads.fills[quad.fill];
    if (const auto* style = std::get_if<StyleFill>(&fill)) {
        const BakedStyle* baked = styles_.find(style->style.key);
        if (!baked || style->filter != Filter::linear) return {};
        const UnrolledPattern whole{StyleKey::Hash()(style->style.key),
                                    baked->texture.name(),
                                    0,
                                    {{0, 0}, baked->size},
                                    {true, true},
                                    list.blitting == QuadBlitting::whole};
        return at_level_of_detail(whole, style->repeats_per_pixel, mip_count(baked->size), quad.opaque);
    }
    const auto& image = std::get<ImageFill>(fill);
    const ImageTexture* texture = images_.find(image);
    if (!texture) return {};
    const ImageDetail detail = texture->detail;
    const glm::ivec2 size = mip_size(image.size(), detail.first_level);
    UnrolledPattern whole{
        image_key(image, detail), texture->texture.name(), 0, {{0, 0}, size}, image.repeats};
    if (!image.region)
        return at_level_of_detail(whole, image.repeats_per_pixel, detail.mipmapped ? mip_count(size) : 1,
                                  quad.opaque);

    // Shrunk, a region is filtered by a box, which no blit can match.
    whole.period = *image.region;
    const bool is_shrunk =
        glm::any(glm::greaterThan(image.repeats_per_pixel * glm::dvec2(whole.period.size()), glm::dvec2(1)));
    return is_shrunk || detail.first_level > 0
               ? Sampling{}
               : at_level_of_detail(whole, image.repeats_per_pixel, 1, quad.opaque);
}

PatternBlitter::Sampling PatternBlitter::at_level_of_detail(const UnrolledPattern& whole,
                                                            glm::dvec2 repeats_per_pixel, int levels,
                                                            bool opaque) {
    constexpr double most_texels = 8 << 20;
    constexpr int longest_side = 8000;
    const double detail = level_of_detail(repeats_per_pixel * glm::dvec2(whole.period.size()));
    const bool is_flipped = repeats_per_pixel.x < 0 || repeats_per_pixel.y < 0;
    // One level can be laid over another only if that is opaque.
    if (is_flipped || std::ceil(detail) >= levels || (detail != std::floor(detail) && !opaque)) return {};

    Sampling sampling{{}, static_cast<float>(glm::fract(detail)), repeats_per_pixel};
    for (auto level = static_cast<int>(detail); level <= std::ceil(detail); ++level) {
        UnrolledPattern& pattern = sampling.levels.emplace_back(whole);
        pattern.level = level;
        pattern.period = IntRect::at(whole.period.min, mip_size(whole.period.size(), level));
        const glm::ivec2 span = pattern.span();
        if (IntRect{{0, 0}, span}.area() > most_texels || std::max(span.x, span.y) > longest_side) return {};
    }
    return sampling;
}

std::size_t PatternBlitter::add_periods(const IntRect& pixels, const TexelMap& texels,
                                        const UnrolledPattern& pattern) {
    if (pattern.wraps) {
        // From the first period on, so that as much as can be lies within the texture.
        const glm::dvec2 period = pattern.period.size();
        blitter_.add(pixels,
                     {texels.origin - glm::floor((texels(pixels.min) - 0.5) / period) * period, texels.step});
        return 1;
    }
    const glm::dvec2 span = pattern.span();
    struct Stretch {
        double origin;  ///< Of the texel map, in the unrolled texture.
        int end;
    };
    // From pixel `first` on, for as long as the centres stay within the span.
    const auto stretch_from = [&](int first, int axis) -> Stretch {
        const double origin = texels.origin[axis];
        if (!pattern.repeats[axis]) return {origin + 1, pixels.max[axis]};
        const double start =
            std::floor((origin + (first + 0.5) * texels.step[axis]) / span[axis]) * span[axis];
        const double end = std::ceil((start + span[axis] - origin) / texels.step[axis] - 0.5);
        return {origin - start + 1, static_cast<int>(std::clamp<double>(end, first + 1, pixels.max[axis]))};
    };
    std::size_t count = 0;
    for (int y = pixels.min.y; y < pixels.max.y;) {
        const Stretch rows = stretch_from(y, 1);
        for (int x = pixels.min.x; x < pixels.max.x; ++count) {
            const Stretch columns = stretch_from(x, 0);
            blitter_.add({{x, y}, {columns.end, rows.end}}, {{columns.origin, rows.origin}, texels.step});
            x = columns.end;
        }
        y = rows.end;
    }
    return count;
}

}  // namespace scenery
