// One corner of a sprite's quad, or an EDGE block of it as one point.
// Texels count from the middle of the first one of its picture.

uniform vec2 target_size;
uniform vec2 target_origin;
uniform vec2 atlas_size;

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 sprite_color;
layout(location = 2) in vec4 texel_steps;      // For a pixel to the right, and for one down.
layout(location = 3) in vec4 origin_and_mode;  // The texel at pixel (0, 0); 1 for nearest; 1 for no picture.
layout(location = 4) in vec4 texel_centres;    // The first one's place in the atlas, and the last texel.
layout(location = 5) in vec4 sprite_edges;     // How far texel (0, 0) is within each side, in coverage.
layout(location = 6) in vec2 edge_slopes;      // What a texel adds to that.
layout(location = 7) in uvec4 block_opacities;

flat out vec4 color;
flat out vec4 steps;
flat out vec4 origin_mode;
flat out vec4 centres;
flat out vec4 slopes_and_scale;
#ifdef EDGE
flat out uvec4 opacities;
flat out vec2 window_corner;
#else
flat out vec4 edges;
#endif

// The depth pass and the colour pass must agree exactly.
invariant gl_Position;

void main() {
#ifdef EDGE
    gl_Position = block_position(place.xy, target_size, place.z);
    gl_PointSize = 4.0;
    opacities = block_opacities;
    window_corner = target_origin + vec2(place.x, target_size.y - place.y);
#else
    gl_Position = clip_position(place.xy, target_size, place.z);
    edges = sprite_edges;
#endif
    color = sprite_color;
    // From here on, pixels are gl_FragCoord's.
    vec2 shift = texel_steps.zw * (target_origin.y + target_size.y) - texel_steps.xy * target_origin.x;
    steps = vec4(texel_steps.xy, -texel_steps.zw);
    origin_mode = origin_and_mode + vec4(shift, 0.0, 0.0);
    centres = texel_centres;
    slopes_and_scale = vec4(edge_slopes, 1.0 / atlas_size);
}
