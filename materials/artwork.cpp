#include "materials/artwork.h"

#include "materials/art/sheet.h"

namespace scenery {

Artwork make_artwork(const Artist& artist, Color tint, glm::dvec2 corner, glm::dvec2 size, bool varied) {
    Artwork artwork;
    const auto room = static_cast<std::size_t>(estimate_triangles(artist, size) * 1.1);
    artwork.vertices.reserve(room);
    artwork.indices.reserve(3 * room);
    art::Sheet sheet(artwork, artist, corner, size, varied);
    artist.draw(sheet, {tint.r, tint.g, tint.b});
    return artwork;
}

double estimate_triangles(const Artist& artist, glm::dvec2 size) {
    const glm::dvec2 cells = (size + artist.shape_size) / glm::dvec2(artist.cell_size);
    return cells.x * cells.y * artist.triangles_per_cell;
}

}  // namespace scenery
