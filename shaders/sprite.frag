// A picture in the atlas. No sample goes past the middles of its outermost texels, so no neighbour bleeds in.
// sprite.vert explains the inputs.

uniform sampler2D atlas;

flat in vec4 color;
flat in vec4 steps;
flat in vec4 origin_mode;
flat in vec4 centres;
flat in vec4 slopes_and_scale;
#ifdef EDGE
flat in uvec4 opacities;
flat in vec2 window_corner;
#else
flat in vec4 edges;
#endif

out vec4 result;

void main() {
    vec2 pixel = pixel_center(gl_FragCoord.xy);
    vec2 texel = origin_mode.xy + pixel.x * steps.xy + pixel.y * steps.zw;
#ifdef EDGE
    float opacity = opacity_in_block((pixel - window_corner) * vec2(1.0, -1.0), opacities);
#else
    vec2 along = texel * slopes_and_scale.xy;
    vec2 thickness = min(edges.xy + edges.zw - 1.0, 1.0);
    vec2 within = clamp(min(edges.xy + along, edges.zw - along), vec2(0.0), thickness);
    float opacity = within.x * within.y;
#endif
    texel = clamp(origin_mode.z == 1.0 ? floor(texel + 0.5) : texel, vec2(0.0), centres.zw);
    vec4 sampled = texture(atlas, (centres.xy + texel) * slopes_and_scale.zw);
    result = max(sampled, origin_mode.w) * color * opacity;
}
