// A corner of an upright rectangle of a texture.
uniform vec3 target;  // Width, height and depth.

layout(location = 0) in vec4 pixel_and_uv;

out vec2 uv;

void main() {
    gl_Position = clip_position(pixel_and_uv.xy, target.xy, target.z);
    uv = pixel_and_uv.zw;
}
