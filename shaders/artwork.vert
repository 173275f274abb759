// Vector artwork. Row 0 of the target is the top, as it is in a texture.

uniform mat3x2 to_clip;
uniform float fringe_width;  // World units.

layout(location = 0) in vec2 position;
layout(location = 1) in vec2 fringe;
layout(location = 2) in vec4 vertex_color;

out vec4 color;

void main() {
    gl_Position = vec4(to_clip * vec3(position + fringe * fringe_width, 1.0), 0.0, 1.0);
    color = vec4(vertex_color.rgb * vertex_color.a, vertex_color.a);
}
