// Samples a baked period so that it does not repeat. materials/variation.cpp does the same to vector artwork,
// and the two must agree. A `place` is in VARIED_PERIODS. The sampler chooses the mip level.

// Two numbers, each below its `limits`. A software renderer waits for every step here, so they are few.
ivec2 roll_for(int column, int row, ivec2 limits) {
    uint bits = uint(column) * 0x2d9b6e35u + uint(row + 1) * 0x6b43a9b5u;
    bits = (bits ^ (bits >> 15)) * 0x5c6f2e97u;
    return ivec2(uvec2((bits >> 6) & 8191u, bits >> 19) * uvec2(limits) >> 13);
}

#ifdef ROW_SHIFTS
// Each of the period's CELLS ends in joints. CELL_WIDTH, ROW_SHIFTS and STRAY are in world units. All are
// constants, which a software renderer reads far faster than uniforms.
const int row_shifts[] = int[](ROW_SHIFTS);

int shift_in_period(int row) {
    uint in_turn = uint(row) % uint(row_shifts.length());
    int shift = row_shifts[0];
    for (int each = 1; each < row_shifts.length(); ++each) shift = in_turn == uint(each) ? row_shifts[each] : shift;
    return shift;
}

int varied_shift(int row) {
    uint bits = uint(row) * (uint(row) * 0x2d9b6e35u + 0x6b43a9b5u);
    return shift_in_period(row & 1) + int((bits >> 19) * uint(2 * STRAY) >> 13) - STRAY;
}

vec4 varied_texture(sampler2D period, vec2 place) {
    const vec2 all_cells = vec2(CELLS) * VARIED_PERIODS;
    // In cells. Off the round numbers that pixels fall on, where rounding would choose the cell.
    const float nudge = 0.00071;
    place += nudge / all_cells;
    float down = fract(place.y) * all_cells.y;
    int row = int(down);
    float across = fract(place.x - float(varied_shift(row)) / (CELL_WIDTH * all_cells.x)) * all_cells.x;
    ivec2 source = roll_for(int(across), row, CELLS);
    vec2 inside = fract(vec2(across, down)) - nudge;
    vec2 corner = vec2(source.x * int(CELL_WIDTH) + shift_in_period(source.y), source.y);
    return textureLod(period, inside / vec2(CELLS) + corner / (vec2(CELLS) * vec2(CELL_WIDTH, 1.0)), 0.0);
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
    return vec2(roll_for(int(band) & int(VARIED_PERIODS - 1.0), 0, ivec2(motifs))) / motifs;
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
