// Samples a baked period so that it does not repeat. materials/variation.cpp does the same to vector artwork,
// and the two must agree. A `place` is in VARIED_PERIODS. The sampler chooses the mip level.

vec2 roll_for(int column, int row) {
    uint bits = uint(column + (row << 14) + 1) * 0x2d9b6e35u;
    bits = (bits ^ (bits >> 15)) * 0x5c6f2e97u;
    return (vec2(ivec2(bits >> 21, (bits >> 10) & 2047u)) + 0.5) / 2048.0;
}

#ifdef ROW_SHIFTS
// Each of the period's CELLS ends in joints. These are constants, which a software renderer reads far faster
// than uniforms. ROW_SHIFTS are in cells, and STRAY in world units.
float shift_of(float row) {
    const float shifts[] = float[](ROW_SHIFTS);
    float in_turn = fract((row + 0.5) / float(shifts.length())) * float(shifts.length());
    float shift = shifts[0];
    for (int each = 1; each < shifts.length(); ++each) shift = in_turn > float(each) ? shifts[each] : shift;
    return shift;
}

vec4 varied_texture(sampler2D period, vec2 place) {
    const vec2 all_cells = CELLS * VARIED_PERIODS;
    // Off the round numbers that pixels fall on, where rounding would choose the cell.
    const float nudge = 0.00071;
    float down = fract(place.y + nudge / all_cells.y) * all_cells.y;
    float row = floor(down);
    float shift = shift_of(row) + floor((roll_for(-1, int(row)).x * 2.0 - 1.0) * STRAY) / CELL_WIDTH;
    float across = fract(place.x - (shift - nudge) / all_cells.x) * all_cells.x;
    float column = floor(across);
    vec2 source = floor(roll_for(int(column), int(row)) * CELLS);
    vec2 inside = vec2(across - column + shift_of(source.y), down - row) - nudge;
    return textureLod(period, (source + inside) / CELLS, 0.0);
}
#else
uniform vec2 motifs;          // In a period. A band is moved by whole ones.
uniform bool has_hard_texels;  // Each is then a motif, and a band ends between two.
uniform float seam_width;     // Either side of where two bands meet, in bands.

float swing(float turns) {
    float phase = fract(turns) * 2.0 - 1.0;
    return 4.0 * phase * (1.0 - abs(phase));
}

vec2 move_of(float band) {
    return floor(roll_for(int(band) & int(VARIED_PERIODS - 1.0), 0) * motifs) / motifs;
}

vec4 varied_texture(sampler2D period, vec2 place) {
    place = fract(place);
    vec2 uv = place * VARIED_PERIODS;
    if (has_hard_texels) place = (floor(uv * motifs) + 0.5) / (motifs * VARIED_PERIODS);
    float height = dot(place, vec2(64.0, 128.0)) + 0.7 * swing(place.y * 11.0) +
                   0.2 * swing(dot(place, vec2(71.0, -55.0))) + 0.07 * swing(dot(place, vec2(-189.0, 131.0)));
    float seam = round(height);
    vec4 before = textureLod(period, uv + move_of(seam - 1.0), 0.0);
    vec4 after = textureLod(period, uv + move_of(seam), 0.0);
    // Near a seam the brighter of the two wins, so the cut goes round shapes, and nothing is blurred.
    float lead = clamp(dot(after.rgb - before.rgb, vec3(3.0, 6.0, 1.0)), -0.8, 0.8);
    float side = (height - seam) / seam_width + lead;
    return mix(before, after, has_hard_texels ? step(0.0, side) : clamp(side * 2.5 + 0.5, 0.0, 1.0));
}
#endif
