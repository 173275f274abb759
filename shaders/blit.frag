// One fetch at a smooth input, and at most a product: llvmpipe's linear rasteriser takes nothing more.
uniform sampler2D picture;
uniform vec4 tint;

in vec2 uv;

out vec4 result;

void main() {
    result = texture(picture, uv);
#ifdef TINTED
    result *= tint;
#endif
}
