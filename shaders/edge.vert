// A block of 4 x 4 pixels at the edge of a shape, as one point.

uniform vec2 target_size;
uniform vec2 target_origin;
uniform float depth;
uniform vec4 fill_color;
uniform vec2 repeats_per_pixel;
uniform vec2 picture_corner;

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 block_color;
layout(location = 2) in uvec4 block_opacities;
layout(location = 3) in vec2 aligned;
layout(location = 4) in vec4 block_normals;

flat out vec4 color;
flat out vec4 uv_mapping;
flat out vec4 normals;
flat out uvec4 opacities;
flat out vec2 window_corner;

void main() {
    gl_Position = block_position(corner, target_size, depth);
    gl_PointSize = 4.0;
    color = block_color * fill_color;
    uv_mapping = vec4((aligned - picture_corner) * repeats_per_pixel, repeats_per_pixel);
    normals = block_normals;
    opacities = block_opacities;
    window_corner = target_origin + vec2(corner.x, target_size.y - corner.y);
}
