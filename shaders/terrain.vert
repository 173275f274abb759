// One patch of terrain: a strip of four corners, with no vertex data.

uniform vec3 target;   // Width, height and depth.
uniform ivec4 pixels;  // Left, top, right and bottom.

void main() {
    ivec2 corner = ivec2((gl_VertexID & 1) == 0 ? pixels.x : pixels.z, gl_VertexID < 2 ? pixels.y : pixels.w);
    gl_Position = clip_position(vec2(corner), target.xy, target.z);
}
