// Comes before every shader.

// For what is the same at all corners of a quad. llvmpipe takes two triangles for a rectangle, which it fills
// faster, only if no input is flat; and it interpolates a constant exactly.
#ifdef RECTANGLES
#define per_quad noperspective
#else
#define per_quad flat
#endif

// Pixels count from the top left of a target that is `size` large.
vec4 clip_position(vec2 pixel, vec2 size, float depth) {
    return vec4((pixel / size * 2.0 - 1.0) * vec2(1.0, -1.0), depth, 1.0);
}

// The middle of the pixel that holds `place`, free of the rounding that interpolation brings.
vec2 pixel_center(vec2 place) {
    return floor(place) + 0.5;
}

// Of the point that draws a block of 4 x 4 pixels. A point whose middle is off the target is not drawn.
vec4 block_position(vec2 corner, vec2 size, float depth) {
    return clip_position(min(corner + 2.0, size - 0.25), size, depth);
}

// `pixel` counts from the block's top left corner. A row of `opacities` has a byte a pixel.
float opacity_in_block(vec2 pixel, uvec4 opacities) {
    uint row = pixel.y < 2.0 ? (pixel.y < 1.0 ? opacities.x : opacities.y)
                             : (pixel.y < 3.0 ? opacities.z : opacities.w);
    return min(pixel.x, pixel.y) < 0.0 ? 0.0 : float(int(row >> ((int(pixel.x) & 3) * 8)) & 255) / 255.0;
}
