// Comes before every shader.

// Pixels count from the top left of a target that is `size` large.
vec4 clip_position(vec2 pixel, vec2 size, float depth) {
    return vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0), depth, 1.0);
}

// The middle of the pixel that holds `place`, free of the rounding that interpolation brings.
vec2 pixel_center(vec2 place) {
    return floor(place) + 0.5;
}
