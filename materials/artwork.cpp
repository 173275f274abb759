#include "materials/artwork.h"

#include <array>

#include "materials/art/sheet.h"

namespace scenery {
namespace {

struct Artist {
    void (*draw)(art::Sheet&, Color tint);
    double triangles_per_cell;
    glm::dvec2 shape_size;  ///< Of a typical shape: those that only touch a region are made whole.
};

/// In the order of `Finish`.
constexpr std::array<Artist, 6> artists{{
    {art::draw_brick, 1170, {30, 10}},
    {art::draw_wood, 4900, {140, 10}},
    {art::draw_grass, 365, {12, 18}},
    {art::draw_carpet, 400, {6, 10}},
    {art::draw_concrete, 3950, {16, 12}},
    {[](art::Sheet& sheet, Color tint) { sheet.canvas().set_ground(tint); }, 0, {0, 0}},
}};

const Artist& artist_of(Finish finish) {
    return artists[static_cast<std::size_t>(finish)];
}

}  // namespace

Artwork make_artwork(Finish finish, Color tint, glm::dvec2 corner, glm::dvec2 size) {
    Artwork artwork;
    const auto room = static_cast<std::size_t>(estimate_triangles(finish, size) * 1.1);
    artwork.vertices.reserve(room);
    artwork.indices.reserve(3 * room);
    art::Sheet sheet(artwork, spec_of(finish), corner, size);
    artist_of(finish).draw(sheet, {tint.r, tint.g, tint.b});
    return artwork;
}

double estimate_triangles(Finish finish, glm::dvec2 size) {
    const Artist& artist = artist_of(finish);
    const glm::dvec2 cells = (size + artist.shape_size) / glm::dvec2(spec_of(finish).cell_size);
    return cells.x * cells.y * artist.triangles_per_cell;
}

}  // namespace scenery
