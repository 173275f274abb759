// A corner of a tile map's picture, repeating image or outline, already in pixels.

layout(location = 0) in vec2 pixel;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_color;

uniform vec2 target_size;
uniform float depth;

out vec2 uv;
#ifdef COLORED
flat out float alpha;
#endif
#ifdef FLAT
flat out vec4 flat_color;
#endif
#ifdef NEAREST
uniform vec2 quad_first_pixel;
uniform vec4 quad_texel_steps;
uniform vec4 quad_texel_box;

noperspective out vec2 own_pixel;
flat out vec2 first_pixel;
flat out vec4 texel_steps;
flat out vec4 texel_box;
#endif

void main() {
    uv = corner_uv;
#ifdef COLORED
    alpha = 1.0;
#endif
#ifdef FLAT
    flat_color = corner_color;
#endif
#ifdef NEAREST
    own_pixel = pixel;
    first_pixel = quad_first_pixel;
    texel_steps = quad_texel_steps;
    texel_box = quad_texel_box;
#endif
    gl_Position = clip_position(pixel, target_size, depth);
}
