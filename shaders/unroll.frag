// Copies a part of one mip level, repeated or clamped, inside a border that continues it.
uniform sampler2D picture;
uniform int level;
uniform vec4 part;  // Its corner and its size.
uniform bvec2 repeats;
uniform float border;

out vec4 result;

void main() {
    vec2 texel = gl_FragCoord.xy - border;
    texel = mix(clamp(texel, vec2(0.5), part.zw - 0.5), mod(texel, part.zw), repeats);
    result = texelFetch(picture, ivec2(part.xy + texel), level);
}
