// A corner of a tile in a chunk's mesh. Where the tile lies in its atlas comes from a lookup, which is all
// that animation changes.

layout(location = 0) in vec4 vertex;  // See TileVertex.

uniform sampler2D lookup;
uniform vec2 offset;  // Of the mesh from the anchor.
uniform vec2 anchor;  // In pixels.
uniform vec2 x_axis;
uniform vec2 y_axis;
uniform vec2 target_size;
uniform float depth;

out vec2 uv;
#ifdef COLORED
flat out float alpha;
#endif

void main() {
    int tile = int(vertex.z);
    vec4 place = texelFetch(lookup, ivec2((tile >> 2) & 255, tile >> 10), 0);
    uv = place.xy + place.zw * vec2(tile & 1, (tile >> 1) & 1);
#ifdef COLORED
    alpha = vertex.w;
#endif
    vec2 position = vertex.xy + offset;
    gl_Position = clip_position(anchor + x_axis * position.x + y_axis * position.y, target_size, depth);
}
