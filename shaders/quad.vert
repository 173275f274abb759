// One corner of a quad. TURNED quads are drawn a little large, and quad.frag cuts them to their edges.

uniform vec2 target_size;
uniform vec4 fill_color;

layout(location = 0) in vec2 pixel;
layout(location = 1) in float depth;
layout(location = 2) in vec4 quad_color;
layout(location = 3) in vec2 quad_uv_origin;

flat out vec4 color;
flat out vec2 uv_origin;

#ifdef TURNED
layout(location = 4) in vec2 quad_axis;
layout(location = 5) in vec4 quad_edges;
flat out vec2 axis;
flat out vec4 edges;
#endif

// The depth pass and the colour pass must agree exactly.
invariant gl_Position;

void main() {
    gl_Position = clip_position(pixel, target_size, depth);
    color = quad_color * fill_color;
    uv_origin = quad_uv_origin;
#ifdef TURNED
    axis = quad_axis;
    edges = quad_edges;
#endif
}
