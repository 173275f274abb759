// The benchmark's yardstick: the plainest way to fill the screen with a texture.

layout(location = 0) in vec4 position_and_uv;

out vec2 uv;

void main() {
    gl_Position = vec4(position_and_uv.xy, 0.0, 1.0);
    uv = position_and_uv.zw;
}
