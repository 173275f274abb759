// Pages arrive shaded. Coordinates come from whole pixels, not from interpolation, so that a pixel is the
// same however its patch was cropped.

uniform sampler2D page;
uniform vec2 anchor;   // A pixel's centre, in gl_FragCoord's terms.
uniform vec4 mapping;  // The texture coordinates there, and their change from pixel to pixel.
uniform float opacity;

out vec4 color;

void main() {
#ifdef BLANK
    color = vec4(0.12, 0.13, 0.14, 0.25) * opacity;
#else
    color = texture(page, mapping.xy + (gl_FragCoord.xy - anchor) * mapping.zw) * opacity;
#endif
}
