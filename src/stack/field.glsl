out vec4 fragment;

vec4 paint(vec2 at);

void main() {
  vec2 place = viewportPixel(), offset = place - .5 * uViewport.zw;
  vec4 color = fromLab(paint(offset.x * uAxis + offset.y * vec2(uAxis.y, -uAxis.x)));
  fragment = vec4(clamp(dithered(toSrgb(color.rgb), place), 0., 1.), 1) * clamp(color.a, 0., 1.);
}
