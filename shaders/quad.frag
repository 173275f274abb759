// A quad that is TEXTURED or a GRADIENT, COLORED or both. The texture coordinate comes from the pixel's own
// place and not from the quad's corners, so a surface gives the same pixels however it is cut up or clipped.
// INTERPOLATED gives that up, to within a colour level, for less work a quad.
// An ORIENTED pattern is turned or slanted. A CUT quad ends at its edges. An EDGE is a block from edge.vert.
// A VARIED style goes through variation.glsl. A FADING picture is artwork that is taking over from its style.
// A WHITENED one is laid on white, to be multiplied with. A NEAREST one is sampled at the middles of its
// texels, since a sampler may round a coordinate to 1/256 of one.

uniform sampler2D picture;
uniform bool picture_turns;

per_quad in vec4 color;
per_quad in vec4 uv_mapping;
per_quad in vec4 normals;
#ifdef EDGE
flat in uvec4 opacities;
flat in vec2 window_corner;
#else
noperspective in vec2 place;
noperspective in vec2 uv;
flat in vec4 edges;
#endif

out vec4 result;

#ifdef VARIED
#define style_texture varied_texture
#else
#define style_texture texture
#endif

#ifdef FADING
uniform sampler2D style;
uniform mat3x2 to_style;
uniform float style_share;
uniform vec4 picture_tint;

vec4 picture_at(vec2 point) {
    vec4 baked = style_texture(style, to_style * vec3(point, 1.0));
    return mix(texture(picture, point) * picture_tint, baked, style_share);
}
#else
vec4 picture_at(vec2 point) {
#ifdef NEAREST
    vec2 texels = vec2(textureSize(picture, 0));
#ifdef VARIED
    texels *= VARIED_PERIODS;
#endif
    point = (floor(point * texels) + 0.5) / texels;
#endif
    return style_texture(picture, point);
}
#endif

#ifdef GRADIENT
uniform bool is_radial;
uniform int stop_count;
uniform vec4 stop_changes[MAX_STOPS];  // The first colour, and then what each adds. Premultiplied.
uniform vec2 stop_ramps[MAX_STOPS];    // Where that starts, and how fast it goes.
uniform vec2 noise_origin;

vec4 stops_at(float offset) {
    vec4 sum = stop_changes[0];
    for (int stop = 1; stop < stop_count; ++stop)
        sum += stop_changes[stop] * clamp((offset - stop_ramps[stop].x) * stop_ramps[stop].y, 0.0, 1.0);
    return sum;
}

#ifdef ELABORATE
uniform int spread;  // Pad, reflect or repeat.
uniform vec2 focus;
uniform bool is_premultiplied;  // Whether `stop_changes` is.

vec4 gradient_at(vec2 point) {
    float offset = point.x;
    if (is_radial) {
        // The largest of the circles between the focus and the unit circle that passes through the point.
        vec2 way = point - focus;
        float room = 1.0 - dot(focus, focus);
        float along = -dot(way, focus);
        float square = along * along + room * dot(way, way);
        if (room <= 0.0 && (square < 0.0 || along <= 0.0)) return vec4(0.0);
        offset = room < 0.0 ? (along + sqrt(square)) / -room : dot(way, way) / max(along + sqrt(square), 1e-12);
    }
    if (spread != 0) offset = spread == 1 ? 1.0 - abs(mod(offset, 2.0) - 1.0) : fract(offset);
    vec4 mixed = stops_at(offset);
    return is_premultiplied ? mixed : vec4(mixed.rgb * mixed.a, mixed.a);
}
#else
vec4 gradient_at(vec2 point) {
    return stops_at(is_radial ? length(point) : point.x);
}
#endif

// Just under half a level either way, spread evenly over any few pixels.
float dither() {
    vec2 pixel = mod(floor(gl_FragCoord.xy) - noise_origin, 256.0);
    return (fract(dot(pixel, vec2(193.0, 147.0) / 256.0)) - 0.498) * (0.98 / 255.0);
}
#endif

void main() {
#ifdef EDGE
    vec2 pixel = pixel_center((gl_FragCoord.xy - window_corner) * vec2(1.0, -1.0));
    float opacity = opacity_in_block(pixel, opacities);
#else
    vec2 pixel = pixel_center(place);
#endif
#ifdef ORIENTED
    vec2 aligned = vec2(dot(pixel, normals.xy), dot(pixel, normals.zw));
#ifdef CUT
    if (picture_turns)
#endif
    pixel = aligned;
#endif
    result = vec4(1.0);
#if defined(INTERPOLATED)
    result *= picture_at(uv);
#elif defined(TEXTURED)
    result *= picture_at(uv_mapping.xy + pixel * uv_mapping.zw);
#elif defined(GRADIENT)
    result *= gradient_at(uv_mapping.xy + pixel);
#endif
#ifdef COLORED
    result *= color;
#endif
#ifdef EDGE
    result *= opacity;
#endif
#ifdef GRADIENT
    result += dither();
#endif
#ifdef WHITENED
    result.rgb += 1.0 - result.a;
#endif
#ifdef CUT
    if (any(lessThan(aligned, edges.xy)) || any(greaterThanEqual(aligned, edges.zw))) discard;
#endif
}
