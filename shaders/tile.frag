// Every texture here is premultiplied and has one level, and every picture in it a border.
// If it is NEAREST, the texel follows from the pixel's own place, and from no interpolation or sampler.

#ifdef NEAREST
noperspective in vec2 own_pixel;
flat in vec2 first_pixel;  // Where the first texel begins.
flat in vec4 texel_steps;  // For a pixel to the right, and for one down.
flat in vec4 texel_box;    // The picture's corner and size in its texture.
#else
in vec2 uv;
#endif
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
#elif defined(NEAREST)
    vec2 texel = floor(mat2(texel_steps.xy, texel_steps.zw) * (pixel_center(own_pixel) - first_pixel)) + 0.5;
#ifdef REPEATED
    texel = mod(texel, texel_box.zw);
#endif
    result = texelFetch(tiles, ivec2(texel_box.xy + clamp(texel, vec2(0.5), texel_box.zw - 0.5)), 0);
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
