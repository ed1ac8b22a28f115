// The colours in a row, as sRGB with straight alpha.
uniform Colors colors;
out vec4 fragment;

void main() {
  vec4 color = rampAt(colors, floor(viewportPixel().x) / (uViewport.z - 1.));
  fragment = vec4(toSrgb(color.rgb), color.a);
}
