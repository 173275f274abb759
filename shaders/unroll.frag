// Copies a part of one mip level, repeated or clamped, so that it starts at texel (1, 1).
uniform sampler2D picture;
uniform int level;
uniform vec4 part;  // Its corner and its size.
uniform bvec2 repeats;

out vec4 result;

void main() {
    vec2 texel = gl_FragCoord.xy - 1.0;
    texel = mix(clamp(texel, vec2(0.5), part.zw - 0.5), mod(texel, part.zw), repeats);
    result = texelFetch(picture, ivec2(part.xy + texel), level);
}
