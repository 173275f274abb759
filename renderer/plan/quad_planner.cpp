#include "renderer/plan/quad_planner.h"

#include <bit>
#include <cmath>
#include <glm/geometric.hpp>
#include <ranges>

#include "cache/hash.h"
#include "materials/color.h"

namespace scenery {
namespace {

/// Narrows `span` to the x for which `slope * x + offset` lies safely between `low` and `high`.
void narrow_span(glm::dvec2& span, double slope, double offset, double low, double high) {
    constexpr double rounding = 0.02;  // The shader decides in float.
    low += rounding - offset;
    high -= rounding + offset;
    if (low > high || (slope == 0 && (low > 0 || high < 0))) {
        span = {1, 0};
    } else if (slope != 0) {
        span = {std::max(span.x, std::min(low / slope, high / slope)),
                std::min(span.y, std::max(low / slope, high / slope))};
    }
}

/// One piece that serves for both, if they lie alike on the picture and it is little larger than the two.
std::optional<ArtworkFill> joined_artwork(const ArtworkFill& one, const ArtworkFill& other) {
    const Transform& lie = one.to_pixels;
    const double apart = glm::distance(lie(other.pattern.min - one.pattern.min), other.to_pixels.origin) +
                         glm::distance(lie.x_axis, other.to_pixels.x_axis) +
                         glm::distance(lie.y_axis, other.to_pixels.y_axis);
    if (one.source != other.source || apart > 1e-4) return std::nullopt;
    // Each piece makes all the cells that it touches, so it costs as if it were this many pixels larger.
    constexpr int overhead = 96;
    const auto cost = [](const IntRect& pixels) { return IntRect{pixels.min, pixels.max + overhead}.area(); };
    const IntRect pixels = one.pixels.united(other.pixels);
    if (cost(pixels) > cost(one.pixels) + cost(other.pixels)) return std::nullopt;
    const Rect pattern = one.pattern.united(other.pattern);
    return ArtworkFill{one.source, pattern, lie * Transform{pattern.min - one.pattern.min}, pixels};
}

}  // namespace

std::uint32_t QuadPlanner::add_fill(Fill fill) {
    list_.fills.push_back(std::move(fill));
    return static_cast<std::uint32_t>(list_.fills.size() - 1);
}

std::uint32_t QuadPlanner::share_fill(StyleFill fill) {
    const glm::vec2 step = fill.repeats_per_pixel;
    const auto [found, is_new] = style_fills_.try_emplace(
        {fill.style.key, fill.style.finish.name, step.x, step.y, fill.repeats_down, fill.varied});
    if (is_new) found->second = add_fill(std::move(fill));
    return found->second;
}

std::uint32_t QuadPlanner::share_fill(GradientFill fill) {
    std::uint64_t hash = 0;
    for (const std::uint64_t part :
         {static_cast<std::uint64_t>(fill.type), static_cast<std::uint64_t>(fill.spread),
          std::bit_cast<std::uint64_t>(fill.focus), static_cast<std::uint64_t>(fill.premultiplied)})
        hash = hash_combine(hash, part);
    for (const auto& [offset, color] : fill.stops)
        hash = hash_combine(hash_combine(hash, std::bit_cast<std::uint64_t>(offset)),
                            std::bit_cast<std::uint32_t>(color));
    const auto [found, is_new] = gradient_fills_.try_emplace(hash);
    if (is_new) found->second = add_fill(std::move(fill));
    return found->second;
}

std::optional<std::uint32_t> QuadPlanner::share_fill(const ArtworkFill& fill) {
    constexpr std::size_t most_to_try = 32;
    const auto triangles_of = [](const ArtworkFill& each) {
        return estimate_triangles(*each.source.artist, each.pattern.size());
    };
    for (const std::uint32_t index : sharp_fills_ | std::views::reverse | std::views::take(most_to_try)) {
        auto& earlier = std::get<ArtworkFill>(list_.fills[index]);
        const std::optional<ArtworkFill> both = joined_artwork(earlier, fill);
        if (!both || !spend_triangles(triangles_of(*both) - triangles_of(earlier))) continue;
        earlier = *both;
        return index;
    }
    if (!spend_triangles(triangles_of(fill))) return std::nullopt;
    const std::uint32_t index = add_fill(fill);
    // The direct path is the measure of drawing each surface by itself.
    if (fill.source.style_fill != QuadList::flat_fill) sharp_fills_.push_back(index);
    return index;
}

std::uint32_t QuadPlanner::add_nested(ArtworkFill fill) {
    // No other picture then comes between its quads and its edges, which might have it painted twice.
    end_edge_batch();
    return add_fill(std::move(fill));
}

Quad QuadPlanner::add_sprite(PlacedSprite sprite, const ImageRef& image, const IntRect& region) {
    const std::uint64_t key = content_key(*image, region);
    const auto [found, is_new] =
        pictures_.try_emplace(key, static_cast<std::uint32_t>(list_.pictures.size()));
    if (is_new) list_.pictures.push_back({key, image, region});
    sprite.picture = found->second;
    list_.pictures[sprite.picture].sample_at(sprite.sampled_size);
    list_.sprites.push_back(sprite);
    if (!atlas_fill_) atlas_fill_ = add_fill(AtlasFill{});
    return {.fill = *atlas_fill_, .sprite = static_cast<std::uint32_t>(list_.sprites.size() - 1)};
}

std::uint32_t QuadPlanner::add_orientation(const OrientedBox& box) {
    list_.boxes.push_back(box);
    return static_cast<std::uint32_t>(list_.boxes.size() - 1);
}

void QuadPlanner::add_in_pieces(Quad quad, std::span<const IntRect> pieces) {
    quad.first_piece = static_cast<std::uint32_t>(list_.pieces.size());
    quad.piece_count = static_cast<std::uint32_t>(pieces.size());
    list_.pieces.insert(list_.pieces.end(), pieces.begin(), pieces.end());
    append(quad);
    edges_.veil(quad.pixels);
}

void QuadPlanner::prepare_to_blit(Quad& quad) {
    if (quad.sprite != PlacedSprite::none) return;
    const auto* style = std::get_if<StyleFill>(&list_.fills[quad.fill]);
    // All the blits of a run have one colour.
    quad.blits =
        style && shade_ == white && !style->varied && style->repeats_down && quad.box == Quad::upright;
    if (blitting_ != QuadBlitting::split) return;

    const std::size_t first = list_.pieces.size();
    coverage_.list_open(quad.pixels, list_.pieces);
    const std::size_t count = list_.pieces.size() - first;
    // Behind a curve each row is a piece, and it is cheaper to be drawn over.
    constexpr double pixels_worth_a_piece = 600;
    constexpr std::size_t few_pieces = 8;
    quad.exposed =
        count <= few_pieces || static_cast<double>(count) * pixels_worth_a_piece < quad.pixels.area();
    if (!quad.exposed) return list_.pieces.resize(first);
    quad.first_piece = static_cast<std::uint32_t>(first);
    quad.piece_count = static_cast<std::uint32_t>(count);
}

void QuadPlanner::add_oriented(Quad quad, const OrientedBox& box) {
    // Just which pixels it covers is left to the shader, so the edges behind it need the depth test.
    edges_.veil(quad.pixels);
    has_hard_edges_ = true;
    add_inner(quad, box);
}

void QuadPlanner::add_inner(Quad quad, const OrientedBox& box) {
    quad.box = add_orientation(box);
    quad.cut = true;
    append(quad);
    if (!quad.opaque) return;
    for (int row = quad.pixels.min.y; row < quad.pixels.max.y; ++row) {
        const double y = row + 0.5;
        glm::dvec2 span{quad.pixels.min.x, quad.pixels.max.x};
        narrow_span(span, box.x_normal.x, box.x_normal.y * y, box.edges.min.x, box.edges.max.x);
        narrow_span(span, box.y_normal.x, box.y_normal.y * y, box.edges.min.y, box.edges.max.y);
        if (span.x >= span.y) continue;
        coverage_.cover({{static_cast<int>(std::ceil(span.x - 0.5)), row},
                         {static_cast<int>(std::floor(span.y + 0.5)), row + 1}});
    }
}

void QuadPlanner::add_edge(glm::ivec2 block, EdgeBlock edge, const Quad& like) {
    if (is_shaded(like)) edge.color = multiplied(edge.color, shade_);
    if (edges_.empty() || edges_.is_veiled(block)) add_layer(EdgeDraw{});
    edges_.add(block, edge, like.fill, like.opaque);
    workload_ += {block_pixels, 1};
    depends_on_view_ = depends_on_view_ || like.fill == QuadList::marker_fill;
}

void QuadPlanner::add_layer(decltype(LayerDraw::draw) draw) {
    end_edge_batch();
    layers_.push_back({list_.quads.size(), std::move(draw)});
}

std::vector<LayerDraw> QuadPlanner::take_layers() {
    end_edge_batch();
    return std::move(layers_);
}

void QuadPlanner::end_edge_batch() {
    if (!edges_.empty()) layers_.back().draw = EdgeDraw{edges_.take(), has_hard_edges_};
}

void QuadPlanner::add_marker(const Rect& world, const Viewport& viewport) {
    const IntRect open = coverage_.open_part(viewport.pixels_in(world));
    if (!open.empty()) add({.pixels = open, .color = white, .fill = QuadList::marker_fill});
}

bool QuadPlanner::spend_triangles(double count) {
    depends_on_view_ = depends_on_view_ || count > triangles_left_;
    if (count > triangles_left_) return false;
    triangles_left_ -= count;
    return true;
}

glm::vec2 within_one_repeat(glm::dvec2 repeats) {
    // A hair below a whole number counts as it, or rounding errors would choose between 0 and 1.
    const auto fraction = [](double count) { return std::max(count - std::floor(count + 1e-11), 0.0); };
    return {fraction(repeats.x), fraction(repeats.y)};
}

}  // namespace scenery
