// As tile_mesh.vert, for tiles that are NEAREST. A tile is one instance, so each corner knows the others, and
// tells tile.frag exactly where the texels lie.

layout(location = 0) in vec4 first;  // Each a TileVertex, in order round the tile.
layout(location = 1) in vec4 second;
layout(location = 2) in vec4 third;
layout(location = 3) in vec4 fourth;

uniform sampler2D tiles;
uniform sampler2D lookup;
uniform vec2 offset;
uniform vec2 anchor;
uniform vec2 x_axis;
uniform vec2 y_axis;
uniform vec2 target_size;
uniform float depth;

noperspective out vec2 own_pixel;
flat out vec2 first_pixel;
flat out vec4 texel_steps;
flat out vec4 texel_box;
flat out float alpha;

vec2 pixel_of(vec4 vertex) {
    vec2 position = vertex.xy + offset;
    return anchor + x_axis * position.x + y_axis * position.y;
}

void main() {
    int tile = int(first.z);
    vec4 place = texelFetch(lookup, ivec2((tile >> 2) & 255, tile >> 10), 0);
    texel_box = round(place * vec2(textureSize(tiles, 0)).xyxy);
    alpha = first.w;

    mat2 sides = mat2(x_axis, y_axis) * mat2(second.xy - first.xy, fourth.xy - first.xy);
    mat2 to_unit = inverse(sides);
    texel_steps = vec4(to_unit[0], to_unit[1]) * texel_box.zwzw;
    first_pixel = pixel_of(first);

    own_pixel = pixel_of(gl_VertexID < 2 ? (gl_VertexID == 0 ? first : second) : (gl_VertexID == 2 ? third : fourth));
    // An upright tile ends between two pixels, as its texels do, however coarsely the driver rounds corners.
    float slant = min(abs(sides[0].x), abs(sides[0].y)) + min(abs(sides[1].x), abs(sides[1].y));
    if (slant < 1e-4) own_pixel = ceil(own_pixel - 0.5);
    gl_Position = clip_position(own_pixel, target_size, depth);
}
