// Comes before every shader.

// Pixels count from the top left of a target that is `size` large.
vec4 clip_position(vec2 pixel, vec2 size, float depth) {
    return vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0), depth, 1.0);
}

// The inverse, for gl_FragCoord and the target's top left corner in its terms.
vec2 pixel_from(vec2 fragment, vec2 top_left) {
    return (fragment - top_left) * vec2(1.0, -1.0);
}
