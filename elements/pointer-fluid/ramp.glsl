// `colors` as a row of premultiplied sRGB, so that showing the dye takes one read for its colour.
uniform Colors colors;
out vec4 fragment;

void main() {
  vec4 color = rampAt(colors, floor(viewportPixel().x) / (uViewport.z - 1.));
  fragment = vec4(toSrgb(color.rgb), 1) * color.a;
}
