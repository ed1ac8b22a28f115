uniform float time;
out vec4 fragment;
vec2 resolution;

vec4 paint(vec2 uv);

void main() {
  resolution = uViewport.zw;
  vec2 up = viewportPixel() / resolution;
  vec4 color = paint(vec2(up.x, 1. - up.y));
  fragment = vec4(toSrgb(color.rgb), 1) * clamp(color.a, 0., 1.);
}
