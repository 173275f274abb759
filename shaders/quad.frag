// A quad that is TEXTURED, COLORED or both. The texture coordinate comes from the pixel's own place and not
// from the quad's corners, so a surface gives the same pixels however it is cut up or clipped.
// INTERPOLATED gives that up, to within a colour level, for less work a quad.

uniform sampler2D picture;
uniform bool picture_turns;

noperspective in vec2 place;
noperspective in vec2 uv;
flat in vec4 color;
flat in vec4 uv_mapping;
flat in vec4 normals;
flat in vec4 edges;

out vec4 result;

void main() {
    vec2 pixel = pixel_center(place);
#ifdef TURNED
    vec2 turned = vec2(dot(pixel, normals.xy), dot(pixel, normals.zw));
    if (picture_turns) pixel = turned;
#endif
    result = vec4(1.0);
#if defined(INTERPOLATED)
    result *= texture(picture, uv);
#elif defined(TEXTURED)
    result *= texture(picture, uv_mapping.xy + pixel * uv_mapping.zw);
#endif
#ifdef COLORED
    result *= color;
#endif
#ifdef TURNED
    if (any(lessThan(turned, edges.xy)) || any(greaterThanEqual(turned, edges.zw))) discard;
#endif
}
