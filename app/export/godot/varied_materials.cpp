#include "app/export/godot/varied_materials.h"

#include <fmt/core.h>

#include "materials/color.h"
#include "materials/variation.h"
#include "renderer/base/text.h"

// These follow shaders/variation.glsl, and must agree with it.

namespace scenery {
namespace {

/// Its fields: the number of periods, what `vertex` adds, the variety's own declarations, texels to a pixel,
/// and the variety's own code.
constexpr const char* varied_shader = R"(shader_type canvas_item;
// Scenery's "vary": it moves pieces of the texture about, so that it never visibly repeats.
uniform sampler2D table;
uniform float density;
uniform vec2 cells;
varying vec4 tint;
varying float zoom;
const float PERIODS = {}.0;

void vertex() {{
	tint = COLOR;
	zoom = {};
}}

float number_in(vec4 texel) {{
	return floor(texel.r * 255.0 + 0.5) * 256.0 + floor(texel.g * 255.0 + 0.5) - 32768.0;
}}
{}
void fragment() {{
	float octave = max(log2({}), 0.0);
	float level = floor(octave) + max(fract(octave) * 4.0 - 3.0, 0.0);
	vec2 place = fract(UV / PERIODS);
{}}}
)";

constexpr const char* jointed_declarations = "uniform float cell_width;\n";
constexpr const char* jointed_code = R"(	vec2 all_cells = cells * PERIODS;
	vec2 table_size = all_cells + vec2(1.0, 0.0);
	float down = place.y * all_cells.y;
	float shift = number_in(textureLod(table, vec2(all_cells.x + 0.5, floor(down) + 0.5) / table_size, 0.0));
	vec2 cell = vec2(fract(place.x - shift / (cell_width * all_cells.x)) * all_cells.x, down);
	vec4 source = textureLod(table, (floor(cell) + 0.5) / table_size, 0.0);
	vec2 corner = vec2(number_in(source) / cell_width, floor(source.b * 255.0 + 0.5));
	COLOR = tint * textureLod(TEXTURE, (corner + fract(cell)) / cells, level);
)";

constexpr const char* banded_declarations = R"(uniform float seam_width;
uniform vec4 mean_color;

float swing(float turns) {
	float phase = fract(turns) * 2.0 - 1.0;
	return 4.0 * phase * (1.0 - abs(phase));
}

vec2 move_of(float band) {
	float column = fract((band + 0.5) / PERIODS);
	float across = number_in(textureLod(table, vec2(column, 0.25), 0.0));
	return vec2(across, number_in(textureLod(table, vec2(column, 0.75), 0.0))) / cells;
}
)";
constexpr const char* banded_code =
    R"(	float height = dot(place, vec2(64.0, 128.0)) + 0.7 * swing(place.y * 11.0);
	height += 0.2 * swing(dot(place, vec2(71.0, -55.0))) + 0.07 * swing(dot(place, vec2(-189.0, 131.0)));
	float seam = floor(height + 0.5);
	vec4 before = textureLod(TEXTURE, place * PERIODS + move_of(seam - 1.0), level);
	vec4 after = textureLod(TEXTURE, place * PERIODS + move_of(seam), level);
	float boldness = dot(abs(after - mean_color) - abs(before - mean_color), vec4(6.0, 12.0, 2.0, 10.0));
	float side = (height - seam) / seam_width + clamp(boldness, -0.8, 0.8);
	COLOR = tint * mix(before, after, clamp(side * 4.0 + 0.5, 0.0, 1.0));
)";

/// As `number_in` reads it.
Color number_texel(double number, int blue = 0) {
    const int biased = static_cast<int>(number) + 32768;
    return {static_cast<std::uint8_t>(biased >> 8), static_cast<std::uint8_t>(biased),
            static_cast<std::uint8_t>(blue)};
}

/// Where in the period each cell comes from, and in a last column how far right each row lies.
Bitmap table_of_cells(const Artist& artist) {
    const glm::ivec2 count = artist.cells * varied_periods;
    Bitmap table(count + glm::ivec2(1, 0));
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            const CellSource source = shuffled_cell({x, y}, artist.cells, artist.bond);
            const double shift = artist.bond.shift_of(source.cell.y);
            table.at(x, y) = number_texel(source.cell.x * artist.cell_size.x + shift, source.cell.y);
            table.at(count.x, y) = number_texel(source.shift + shift);
        }
    }
    return table;
}

/// By how many motifs each band is moved: across in the first row, and down in the second.
Bitmap table_of_bands(glm::ivec2 motifs) {
    Bitmap table({varied_periods, 2});
    for (int band = 0; band < varied_periods; ++band) {
        for (int axis = 0; axis < 2; ++axis)
            table.at(band, axis) = number_texel(move_of_band(band, motifs)[axis]);
    }
    return table;
}

}  // namespace

const std::string& VariedMaterials::shader(bool has_joints) {
    std::string& reference = shaders_[has_joints];
    if (!reference.empty()) return reference;
    // The mip level cannot follow from coordinates that jump, and GLES2 has no derivatives.
    const std::string code =
        fmt::format(varied_shader, varied_periods,
                    file_.pick("length((WORLD_MATRIX * vec4(1.0, 0.0, 0.0, 0.0)).xy)", "1.0"),
                    has_joints ? jointed_declarations : banded_declarations,
                    file_.pick("density / zoom", "length(dFdx(UV) / TEXTURE_PIXEL_SIZE)"),
                    has_joints ? jointed_code : banded_code);
    return reference = file_.add_resource("Shader", {{"code", json_string(code)}});
}

const std::string& VariedMaterials::of(const Finish& finish, Color tint, double density) {
    tint = with_alpha(tint, 255);
    std::string& reference = materials_[{finish.name, to_hex(tint), density}];
    if (!reference.empty()) return reference;
    const Artist* artist = finish.artist();
    const bool has_joints = artist && artist->bond.has_joints();
    const glm::ivec2 cells = has_joints ? artist->cells
                             : artist   ? artist->cells / artist->motif_cells
                                        : finish.bitmap_size();
    std::string& table = tables_[finish.name];
    if (table.empty())
        table =
            textures_.add(finish.name + " vary", has_joints ? table_of_cells(*artist) : table_of_bands(cells))
                .reference;

    GodotSettings settings{{"shader", shader(has_joints)}};
    const auto set = [&](const char* name, const std::string& value) {
        settings.emplace_back(file_.pick("shader_param/", "shader_parameter/") + name, value);
    };
    set("table", table);
    set("density", fmt::format("{:#.7g}", density));
    set("cells", godot_vector(cells));
    if (has_joints) {
        set("cell_width", fmt::format("{}.0", artist->cell_size.x));
    } else {
        set("seam_width", artist ? "0.025" : "0.1");
        set("mean_color", godot_color(multiplied(finish.mean(), tint)));
    }
    return reference = file_.add_resource("ShaderMaterial", settings);
}

}  // namespace scenery
