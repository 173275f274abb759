// A flat or TEXTURED quad. The texture coordinate comes from the pixel's own place and not from the
// quad's corners, so a surface gives the same pixels however it is cut up or clipped.

uniform vec2 top_left;  // In gl_FragCoord's terms.
uniform sampler2D picture;
uniform vec2 repeats_per_pixel;
uniform vec2 picture_corner;  // The pixel where uv_origin holds.
uniform bool picture_turns;

flat in vec4 color;
flat in vec2 uv_origin;

#ifdef TURNED
flat in vec2 axis;
flat in vec4 edges;
#endif

out vec4 result;

void main() {
    vec2 pixel = pixel_from(gl_FragCoord.xy, top_left);
#ifdef TURNED
    vec2 turned = vec2(dot(pixel, axis), dot(pixel, vec2(-axis.y, axis.x)));
    if (picture_turns) pixel = turned;
#endif
    result = color;
#ifdef TEXTURED
    result *= texture(picture, uv_origin + (pixel - picture_corner) * repeats_per_pixel);
#endif
#ifdef TURNED
    if (any(lessThan(turned, edges.xy)) || any(greaterThanEqual(turned, edges.zw))) discard;
#endif
}
