// A region of a sheet, wrapped here because the sheet itself is clamped. Each pixel is the mean of a box
// on one mip level, taken only from texels that lie wholly inside the region: so no neighbour bleeds in
// at any zoom. A box one texel wide is bilinear filtering, and one of no width is nearest.
// All lengths are in that level's texels.

uniform sampler2D picture;
uniform int level;
uniform vec2 region_start;
uniform vec2 region_size;
uniform vec4 inner_texels;  // The first and the last.
uniform vec2 box;
uniform bvec2 repeats;

noperspective in vec2 place;
flat in vec4 color;
flat in vec4 uv_mapping;

out vec4 result;

// The texel at `along` on one axis, and how far it goes on. The outermost reach to the region's edge.
vec2 texel_run(float along, float start, float size, float first, float last) {
    float at = start + (along >= size ? along - size : along);
    float texel = clamp(floor(at), first, last);
    return vec2(texel, max((texel == last ? start + size : texel + 1.0) - at, 0.002));
}

void main() {
    vec2 uv = uv_mapping.xy + pixel_center(place) * uv_mapping.zw;
    vec2 corner = uv * region_size - box / 2.0;
    vec2 inside = clamp(corner, vec2(0.0), region_size - max(box, 0.002));
    vec2 from = mix(inside, mod(corner, region_size), repeats);
    vec2 to = from + box;

#ifdef SOFTPIPE
    // Its texelFetch goes astray in a loop that a neighbouring pixel has left.
    vec2 level_size = vec2(textureSize(picture, level));
#define texelFetch(picture, texel, level) textureLod(picture, (vec2(texel) + 0.5) / level_size, float(level))
#endif
    vec4 sum = vec4(0.0);
    float area = 0.0;
    float y = from.y;
    do {
        vec2 row = texel_run(y, region_start.y, region_size.y, inner_texels.y, inner_texels.w);
        float x = from.x;
        do {
            vec2 column = texel_run(x, region_start.x, region_size.x, inner_texels.x, inner_texels.z);
            vec2 shared_part = max(min(vec2(column.y, row.y), to - vec2(x, y)), 1e-6);
            sum += shared_part.x * shared_part.y * texelFetch(picture, ivec2(column.x, row.x), level);
            area += shared_part.x * shared_part.y;
            x += column.y;
        } while (x < to.x);
        y += row.y;
    } while (y < to.y);
    result = color * sum / area;
}
