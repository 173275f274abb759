// One corner of a quad. CUT quads are drawn a little large, and quad.frag cuts them to their edges.

uniform vec2 target_size;
uniform vec4 fill_color;
uniform vec2 repeats_per_pixel;
uniform vec2 picture_corner;  // The pixel where uv_origin holds.

layout(location = 0) in vec2 corner;
layout(location = 1) in float depth;
layout(location = 2) in vec4 quad_color;
layout(location = 3) in vec2 uv_origin;
layout(location = 4) in vec4 quad_normals;
layout(location = 5) in vec4 quad_edges;

noperspective out vec2 place;
noperspective out vec2 uv;
per_quad out vec4 color;
// The texture coordinate at pixel (0, 0), and its step. A software renderer reads this faster than uniforms.
per_quad out vec4 uv_mapping;
per_quad out vec4 normals;
flat out vec4 edges;

// The depth pass and the colour pass must agree exactly.
invariant gl_Position;

void main() {
    gl_Position = clip_position(corner, target_size, depth);
    place = corner;
    color = quad_color * fill_color;
    uv_mapping = vec4(uv_origin - picture_corner * repeats_per_pixel, repeats_per_pixel);
    uv = uv_mapping.xy + corner * uv_mapping.zw;
    normals = quad_normals;
    edges = quad_edges;
}
