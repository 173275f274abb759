// Samples a baked period so that it does not repeat. materials/variation.cpp does the same to vector artwork,
// and the two must agree. A `place` is in VARIED_PERIODS. The sampler chooses the mip level.
// Each operation here costs a software renderer about 1% of a frame, so they are few.

uint seed_of(int row) {
    return uint(row) * (uint(row) * 0x2d9b6e35u + 0x6b43a9b5u);
}

// Two numbers, each below its `limits`.
ivec2 roll_for(int column, uint seed, ivec2 limits) {
    uint bits = uint(column) * 0x2d9b6e35u + seed;
    bits = (bits ^ (bits >> 15)) * 0x5c6f2e97u;
    return ivec2(uvec2((bits >> 6) & 8191u, bits >> 19) * uvec2(limits) >> 13);
}

#ifdef ROW_SHIFTS
// Each of the period's CELLS ends in joints. CELL_WIDTH, ROW_SHIFTS and STRAY are in world units. All are
// constants, which a software renderer reads far faster than uniforms.
const int row_shifts[] = int[](ROW_SHIFTS);
const int odd_row_shift = row_shifts[1 % row_shifts.length()];

int shift_in_period(int row) {
    if (row_shifts.length() <= 2) return (row & 1) * odd_row_shift;
    int shift = 0;
    for (int each = 1; each < row_shifts.length(); ++each) shift = row == each ? row_shifts[each] : shift;
    return shift;
}

vec4 varied_texture(sampler2D period, vec2 place) {
    const vec2 all_cells = vec2(CELLS) * VARIED_PERIODS;
    float down = fract(place.y) * all_cells.y;
    int row = int(down);
    uint seed = seed_of(row);
    int shift = (row & 1) * odd_row_shift + int((seed >> 19) * uint(2 * STRAY) >> 13) - STRAY;
    float across = fract(place.x - float(shift) / (float(CELL_WIDTH) * all_cells.x)) * all_cells.x;
    ivec2 source = roll_for(int(across), seed, CELLS);
    vec2 corner = vec2(source) + vec2(float(shift_in_period(source.y)) / float(CELL_WIDTH), 0.0);
    return textureLod(period, (corner + fract(vec2(across, down))) / vec2(CELLS), 0.0);
}
#else
uniform vec2 motifs;           // In a period. A band is moved by whole ones.
uniform bool has_hard_texels;  // Each is then a motif, and a band ends between two.
uniform float seam_width;      // Either side of where two bands meet, in bands.
uniform vec4 mean_color;

float swing(float turns) {
    float phase = fract(turns) * 2.0 - 1.0;
    return 4.0 * phase * (1.0 - abs(phase));
}

vec2 move_of(float band) {
    return vec2(roll_for(int(band) & int(VARIED_PERIODS - 1.0), seed_of(1), ivec2(motifs))) / motifs;
}

float boldness_of(vec4 color) {
    return dot(abs(color - mean_color), vec4(6.0, 12.0, 2.0, 10.0));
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
    // Near a seam, what stands out more wins: so the cut goes round shapes, and nothing is blurred.
    float side = (height - seam) / seam_width + clamp(boldness_of(after) - boldness_of(before), -0.8, 0.8);
    return mix(before, after, has_hard_texels ? step(0.0, side) : clamp(side * 4.0 + 0.5, 0.0, 1.0));
}
#endif
