// Every texture here is premultiplied and has one level, and every picture in it a border.

in vec2 uv;
#ifdef COLORED
flat in float alpha;
#endif
#ifdef FLAT
flat in vec4 flat_color;
#endif

uniform sampler2D tiles;
uniform vec4 place;  // Of a repeated picture in its atlas.
uniform vec4 color;
uniform float lighten;

out vec4 result;

void main() {
#if defined(FLAT)
    result = flat_color;
#elif defined(REPEATED)
    result = texture(tiles, place.xy + fract(uv) * place.zw);
#else
    result = texture(tiles, uv);
#endif
#ifdef COLORED
    // Tiled tints a picture laid on white, and then gives it its alpha back, which lightens what is translucent.
    result.rgb = mix(result.rgb, (result.rgb + 1.0 - result.a) * result.a, lighten);
    result *= color * alpha;
#endif
}
