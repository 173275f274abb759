#include "renderer/draw/variation_shader.h"

#include <fmt/format.h>

#include "materials/color.h"
#include "renderer/gl/vertex_stream.h"

#include <glm/vec4.hpp>

namespace scenery {

std::string variation_source(const Finish& finish) {
    std::string source = fmt::format("#define VARIED_PERIODS {}.0\n", varied_periods);
    if (const Artist* artist = finish.artist(); artist && artist->bond.has_joints()) {
        source += fmt::format(
            "#define CELLS ivec2({}, {})\n#define CELL_WIDTH {}\n#define STRAY {}\n#define ROW_SHIFTS "
            "{:.0f}\n",
            artist->cells.x, artist->cells.y, artist->cell_size.x, artist->bond.stray,
            fmt::join(artist->bond.row_shifts, ", "));
    }
    return source.append(shader_text("variation.glsl"));
}

void set_variation_uniforms(const Gl& gl, const Program& program, const StyleFill& fill) {
    const Artist* artist = fill.style.finish.artist();
    const glm::vec2 motifs = artist ? artist->cells / artist->motif_cells : fill.style.finish.bitmap_size();
    gl.Uniform2f(program.uniform("motifs"), motifs.x, motifs.y);
    gl.Uniform1i(program.uniform("has_hard_texels"), fill.filter == Filter::nearest ? 1 : 0);
    // An image's shapes may be far larger than an artist's.
    gl.Uniform1f(program.uniform("seam_width"), artist ? 0.025F : 0.1F);
    const glm::vec4 mean = to_fractions(premultiplied(fill.base_color));
    gl.Uniform4fv(program.uniform("mean_color"), 1, &mean.x);
}

}  // namespace scenery
